// Mistake: spends a query on each character. It is right while 2n is at most 200.
#include <deque>
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  int n;
  std::cin >> n;
  std::deque<int> answer;
  long long first = 0, previous = 0;
  // Moving the front character to the back adds inversions exactly when it is a four.
  auto place = [&](int position, bool four) { four ? answer.push_front(position) : answer.push_back(position); };
  for (int shift = 0; shift < 2 * n; shift++) {
    std::cout << '?';
    for (int i = 0; i < 2 * n; i++) std::cout << ' ' << (shift + i) % (2 * n) + 1;
    std::cout << std::endl;
    long long reply;
    if (!(std::cin >> reply)) return 0;
    if (shift == 0) first = reply;
    else place(shift, reply > previous);
    previous = reply;
  }
  place(2 * n, first > previous);
  std::cout << '!';
  for (int position : answer) std::cout << ' ' << position;
  std::cout << std::endl;
}
