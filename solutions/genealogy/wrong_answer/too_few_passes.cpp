// Mistake: pushes children below their parents in 50 passes. A chain of 100 can need 99.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

int main() {
  int n;
  std::cin >> n;
  std::vector<std::pair<int, int>> links;
  for (int parent = 1, child; parent <= n && std::cin >> child;) {
    if (child == 0) parent++;
    else links.emplace_back(parent, child);
  }
  std::vector<int> depth(n + 1);
  for (int pass = 0; pass < 50; pass++) {
    for (auto [parent, child] : links) depth[child] = std::max(depth[child], depth[parent] + 1);
  }
  for (int level = 0; level < n; level++) {
    for (int member = 1; member <= n; member++) {
      if (depth[member] == level) std::cout << member << ' ';
    }
  }
  std::cout << '\n';
}
