// Mistake: finds each member's height without remembering it, so it walks every line of descent.
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

std::map<int, std::vector<int>> childrenOf;

int height(int member) {
  int tallest = 0;
  for (int child : childrenOf[member]) tallest = std::max(tallest, height(child) + 1);
  return tallest;
}

int main() {
  int n, child;
  std::cin >> n;
  for (int member = 1; member <= n; member++) {
    while (std::cin >> child && child != 0) childrenOf[member].push_back(child);
  }
  std::multimap<int, int> tallestFirst;
  for (int member = 1; member <= n; member++) tallestFirst.emplace(-height(member), member);
  for (auto entry : tallestFirst) std::cout << entry.second << ' ';
  std::cout << '\n';
}
