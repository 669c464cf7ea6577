// Mistake: never marks a member as having spoken, so the first speakers go round for ever.
#include <iostream>
#include <set>
#include <string>

int main() {
  int n;
  std::cin >> n;
  std::set<int> hasParent;
  for (int child; std::cin >> child;) hasParent.insert(child);
  std::string ready;
  for (int member = 1; member <= n; member++) {
    if (!hasParent.count(member)) ready += std::to_string(member) + ' ';
  }
  while (!ready.empty() && std::cout << ready) {
  }
}
