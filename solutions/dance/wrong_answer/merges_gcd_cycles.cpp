// Mistake: merges gcd(L, K) cycles of length L. The merged cycle is longer, so it may share more with K.
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  long long n, k;
  std::cin >> n >> k;
  std::vector<int> next(n + 1), answer(n + 1);
  for (int i = 1; i <= n; i++) std::cin >> next[i];
  std::vector<std::vector<int>> starts(n + 1);
  std::vector<char> visited(n + 1);
  for (int start = 1; start <= n; start++) {
    int length = 0;
    for (int at = start; !visited[at]; at = next[at], length++) visited[at] = 1;
    if (length > 0) starts[length].push_back(start);
  }
  for (long long length = 1; length <= n; length++) {
    const size_t merged = std::gcd(length, k), size = merged * length;
    if (starts[length].size() % merged != 0) return std::cout << "Impossible\n", 0;
    while (!starts[length].empty()) {
      std::vector<int> ring(size);
      for (size_t offset = 0; offset < merged; offset++, starts[length].pop_back()) {
        int at = starts[length].back();
        for (long long step = 0; step < length; step++, at = next[at]) ring[(offset + step * k) % size] = at;
      }
      for (size_t i = 0; i < size; i++) answer[ring[i]] = ring[(i + 1) % size];
    }
  }
  for (int i = 1; i <= n; i++) std::cout << answer[i] << " \n"[i == n];
}
