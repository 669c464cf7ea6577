// Mistake: finds a dancer's place as step * K in 32 bits, which wraps round before it is reduced.
#include <cstdint>
#include <iostream>
#include <map>
#include <numeric>
#include <vector>

int main() {
  uint32_t n, k;
  std::cin >> n >> k;
  std::vector<uint32_t> to(n + 1), root(n + 1), done(n + 1);
  for (uint32_t i = 1; i <= n; i++) std::cin >> to[i];
  std::map<uint32_t, std::vector<uint32_t>> waiting;
  for (uint32_t first = 1; first <= n; first++) {
    uint32_t length = 0;
    for (uint32_t mark = first; !done[mark]++; mark = to[mark]) length++;
    if (length == 0) continue;
    auto& group = waiting[length];
    group.push_back(first);
    std::vector<uint32_t> ring(group.size() * length);
    if (std::gcd(ring.size(), k) != group.size()) continue;
    for (uint32_t j = 0; j < group.size(); j++) {
      uint32_t mark = group[j];
      for (uint32_t step = 0; step < length; step++, mark = to[mark]) ring[(j + step * k) % ring.size()] = mark;
    }
    for (size_t i = 1; i <= ring.size(); i++) root[ring[i - 1]] = ring[i % ring.size()];
    waiting.erase(length);
  }
  if (!waiting.empty()) std::cout << "Impossible";
  else for (uint32_t i = 1; i <= n; i++) std::cout << root[i] << ' ';
  std::cout << '\n';
}
