// Mistake: lets a member speak once all of the children have, which gives the reverse order.
#include <bitset>
#include <cstdio>

int main() {
  int n;
  if (std::scanf("%d", &n) != 1) return 0;
  std::bitset<101> children[101], spoken;
  for (int member = 1; member <= n; member++) {
    for (int child; std::scanf("%d", &child) == 1 && child != 0;) children[member].set(child);
  }
  for (int round = 0; round < n; round++) {
    for (int member = 1; member <= n; member++) {
      if (spoken[member] || (children[member] & ~spoken).any()) continue;
      spoken.set(member);
      std::printf("%d ", member);
    }
  }
  std::puts("");
}
