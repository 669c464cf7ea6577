// Depth-first search: a member is finished after all descendants, so the finishing order is reversed.
#include <iostream>
#include <vector>

std::vector<std::vector<int>> children;
std::vector<bool> seen;
std::vector<int> finished;

void visit(int member) {
  if (seen[member]) return;
  seen[member] = true;
  for (int child : children[member]) visit(child);
  finished.push_back(member);
}

int main() {
  int n;
  std::cin >> n;
  children.resize(n + 1);
  seen.resize(n + 1);
  for (int member = 1; member <= n; member++) {
    for (int child; std::cin >> child && child != 0;) children[member].push_back(child);
  }
  for (int member = 1; member <= n; member++) visit(member);
  for (int i = n - 1; i >= 0; i--) std::cout << finished[i] << (i > 0 ? ' ' : '\n');
}
