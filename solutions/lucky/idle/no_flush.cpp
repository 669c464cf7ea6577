// Mistake: never flushes, so the first query stays in the buffer while the program waits for its reply.
#include <cstdio>

int main() {
  int n, inversions;
  if (std::scanf("%d", &n) != 1) return 0;
  std::printf("?");
  for (int position = 1; position <= 2 * n; position++) std::printf(" %d", position);
  std::printf("\n");
  if (std::scanf("%d", &inversions) != 1) return 0;
  std::printf("!");
  for (int i = 1; i <= 2 * n; i++) std::printf(" %d", 2 * inversions < n * n ? i : 2 * n + 1 - i);
  std::printf("\n");
}
