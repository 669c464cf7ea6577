// d cycles of length L come from one cycle of the root exactly when gcd(dL, K) = d. The least such d
// divides every other, so the cycles of each length are merged d at a time, the last ones first.
#include <cstdio>
#include <map>
#include <numeric>
#include <vector>

using Cycle = std::vector<int>;

std::map<int, std::vector<Cycle>> cyclesByLength(const std::vector<int>& a) {
  std::map<int, std::vector<Cycle>> byLength;
  std::vector<bool> seen(a.size());
  for (int start = a.size() - 1; start >= 1; start--) {
    Cycle cycle;
    for (int mark = start; !seen[mark]; mark = a[mark]) {
      seen[mark] = true;
      cycle.push_back(mark);
    }
    if (!cycle.empty()) byLength[cycle.size()].push_back(cycle);
  }
  return byLength;
}

// The largest divisor of K whose primes all divide the length.
long long leastGroup(long long length, long long k) {
  long long group = 1;
  while (std::gcd(group * length, k) != group) group = std::gcd(group * length, k);
  return group;
}

int main() {
  int n;
  long long k;
  if (std::scanf("%d %lld", &n, &k) != 2) return 1;
  std::vector<int> a(n + 1), arrow(n + 1);
  for (int i = 1; i <= n; i++) {
    if (std::scanf("%d", &a[i]) != 1) return 1;
  }
  for (const auto& [length, cycles] : cyclesByLength(a)) {
    const long long group = leastGroup(length, k);
    if (cycles.size() % group != 0) {
      std::puts("Impossible");
      return 0;
    }
    // Neighbours in a cycle stand K places apart in the ring.
    Cycle ring(group * length);
    for (size_t first = 0; first < cycles.size(); first += group) {
      for (int j = 0; j < group; j++) {
        for (int step = 0; step < length; step++) ring[(j + step * k) % ring.size()] = cycles[first + j][step];
      }
      for (size_t i = 0; i < ring.size(); i++) arrow[ring[i]] = ring[(i + 1) % ring.size()];
    }
  }
  for (int i = 1; i <= n; i++) std::printf("%d%c", arrow[i], i < n ? ' ' : '\n');
}
