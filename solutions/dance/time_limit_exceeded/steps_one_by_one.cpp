// Mistake: finds each dancer's place on the merged cycle by taking the K steps one by one.
#include <cstdio>
#include <numeric>
#include <vector>

int target[10001], arrowFrom[10001], ringMark[10000];
bool placed[10001];
std::vector<int> leaders[10001];

void merge(const std::vector<int>& group, int size, int k) {
  for (size_t offset = 0; offset < group.size(); offset++) {
    volatile int place = offset;
    int mark = group[offset];
    do {
      ringMark[place] = mark;
      for (int signal = 0; signal < k; signal++) place = (place + 1) % size;
      mark = target[mark];
    } while (mark != group[offset]);
  }
  for (int i = 0; i < size; i++) arrowFrom[ringMark[i]] = ringMark[(i + 1) % size];
}

int main() {
  int n, k, arrows = 0;
  if (std::scanf("%d %d", &n, &k) != 2) return 0;
  for (int i = 1; i <= n && std::scanf("%d", target + i) == 1;) i++;
  for (int leader = 1; leader <= n; leader++) {
    if (placed[leader]) continue;
    int length = 0;
    for (int mark = leader; !placed[mark]; mark = target[mark]) placed[mark] = true, length++;
    leaders[length].push_back(leader);
    const int count = leaders[length].size();
    if (std::gcd(count * length, k) != count) continue;
    merge(leaders[length], count * length, k);
    leaders[length].clear();
    arrows += count * length;
  }
  if (arrows < n) std::printf("Impossible");
  for (int i = 1; arrows == n && i <= n; i++) std::printf("%d ", arrowFrom[i]);
  std::puts("");
}
