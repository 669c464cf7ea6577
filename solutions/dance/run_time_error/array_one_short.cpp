// Mistake: keeps N lists of cycles, indexed by length, so a cycle of length N falls off the end.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

using Marks = std::vector<int>;

int main() {
  size_t n, k;
  std::cin >> n >> k;
  Marks image(n), result(n);
  for (int& mark : image) std::cin >> mark, mark--;
  std::vector<std::vector<Marks>> ofLength(n);
  for (size_t start = 0; start < n; start++) {
    Marks cycle;
    for (int at = start; image[at] >= 0; at = ~(image[at] = ~image[at])) cycle.push_back(at);
    if (cycle.empty()) continue;
    auto& batch = ofLength.at(cycle.size());
    batch.push_back(cycle);
    const size_t total = batch.size() * cycle.size();
    if (std::gcd(total, k) != batch.size()) continue;
    Marks merged(total);
    for (size_t i = 0; i < total; i++) {
      const size_t which = i % batch.size(), step = i / batch.size();
      merged[(which + step * k) % total] = batch[which][step];
    }
    for (size_t i = 0; i < total; i++) result[merged[i]] = merged[(i + 1) % total] + 1;
    batch.clear();
  }
  if (std::count(result.begin(), result.end(), 0) > 0) return std::cout << "Impossible\n", 0;
  for (int mark : result) std::cout << mark << ' ';
  std::cout << '\n';
}
