// Mistake: the search goes no deeper than 90. It starts from each member in turn, so only a long chain
// that is numbered from the eldest down takes it that deep.
#include <iostream>
#include <vector>

std::vector<int> children[101], finished;
bool seen[101];

void visit(int member, int depth) {
  if (seen[member] || depth > 90) return;
  seen[member] = true;
  for (int child : children[member]) visit(child, depth + 1);
  finished.push_back(member);
}

int main() {
  int n;
  std::cin >> n;
  for (int member = 1; member <= n; member++) {
    for (int child; std::cin >> child && child != 0;) children[member].push_back(child);
  }
  for (int member = 1; member <= n; member++) visit(member, 1);
  for (int i = n - 1; i >= 0; i--) std::cout << finished[i] << (i > 0 ? ' ' : '\n');
}
