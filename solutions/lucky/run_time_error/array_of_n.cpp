// Mistake: makes room for n positions. The string has 2n.
#include <iostream>
#include <vector>

int main() {
  int n;
  std::cin >> n;
  std::vector<int> order(n);
  for (int i = 0; i < 2 * n; i++) order.at(i) = i + 1;
  std::cout << '!';
  for (int position : order) std::cout << ' ' << position;
  std::cout << std::endl;
}
