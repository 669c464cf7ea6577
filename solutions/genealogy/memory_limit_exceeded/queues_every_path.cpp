// Mistake: queues a member again for every line of descent that reaches it, and keeps the last visit.
#include <cstdio>
#include <set>
#include <vector>

int main() {
  int n;
  if (std::scanf("%d", &n) != 1) return 0;
  std::vector<std::vector<int>> next(n + 1);
  std::vector<long long> queue;
  for (int member = 1, child; member <= n; member++) {
    queue.push_back(member);
    while (std::scanf("%d", &child) == 1 && child != 0) next[member].push_back(child);
  }
  std::vector<size_t> lastVisit(n + 1);
  for (size_t head = 0; head < queue.size(); head++) {
    lastVisit[queue[head]] = head;
    for (int child : next[queue[head]]) queue.push_back(child);
  }
  for (size_t visit : std::set<size_t>(lastVisit.begin() + 1, lastVisit.end())) {
    std::printf("%lld ", queue[visit]);
  }
  std::puts("");
}
