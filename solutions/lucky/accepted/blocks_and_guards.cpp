// Shuffles the positions, counts the fours in blocks, then reads single characters until the known
// fours in front and the known sevens behind cover the worst that any block can do.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <vector>

using Order = std::vector<int>;

struct Group {
  int fours = 0;
  Order positions;
  int sevens() const { return static_cast<int>(positions.size()) - fours; }
};

constexpr int UNREAD = -1;

int n, blockSize, ringBits;
Order layout;            // the shuffled positions; all other indices are places in it
long long baseReply;
std::vector<int> blockFours, isFour;

void say(char kind, const Order& order) {
  std::string line(1, kind);
  for (int position : order) (line += ' ') += std::to_string(position);
  std::cout << line << std::endl;
}

// How far the fours moved in all, from the layout to this order.
long long ask(const Order& order) {
  say('?', order);
  long long reply;
  if (!(std::cin >> reply)) std::exit(0);
  return reply - baseReply;
}

// Rotating left by k moves x fours forward by 2n - k and the others back by k.
int foursBefore(int k) {
  if (k >= 2 * n) return n;
  Order order = layout;
  std::rotate(order.begin(), order.begin() + k, order.end());
  return (ask(order) + 1LL * n * k) / (2 * n);
}

// Moves the characters of a ring forward by 1, 2, 4, ... places and the last one back to the start.
void readRing(int start) {
  const int span = (1 << ringBits) - 1;
  Order order = layout;
  for (int bit = 0; bit < ringBits; bit++) order[start + (2 << bit) - 1] = layout[start + (1 << bit) - 1];
  order[start] = layout[start + span];
  const long long moved = ask(order);
  bool lastIsFour = moved < 0;
  if (moved == 0) {  // all alike: compare one of them with place 0, which is known
    order = layout;
    std::swap(order[0], order[start + span]);
    lastIsFour = (ask(order) == 0) == isFour[0];
  }
  const long long bits = moved + (lastIsFour ? span : 0);
  for (int bit = 0; bit < ringBits; bit++) isFour[start + (1 << bit) - 1] = bits >> bit & 1;
  isFour[start + span] = lastIsFour;
}

// Groups with no deficit by rising sevens, then the rest by falling fours.
std::vector<Group> bestLineUp() {
  std::vector<Group> groups;
  for (int fours : blockFours) groups.push_back({fours, {}});
  for (int place = 0; place < 2 * n; place++) {
    if (isFour[place] == UNREAD) {
      groups[place / blockSize].positions.push_back(layout[place]);
    } else {
      groups[place / blockSize].fours -= isFour[place];
      groups.push_back({isFour[place], {layout[place]}});
    }
  }
  auto rank = [](const Group& g) { return g.fours >= g.sevens() ? g.sevens() : 3 * n - g.fours; };
  std::stable_sort(groups.begin(), groups.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
  return groups;
}

// The line-up's positions if they are balanced however each group is ordered inside, or else nothing.
Order certain(const std::vector<Group>& groups) {
  Order order;
  int surplus = 0;
  for (const Group& group : groups) {
    if (surplus < group.sevens()) return {};
    surplus += group.fours - group.sevens();
    order.insert(order.end(), group.positions.begin(), group.positions.end());
  }
  return order;
}

int main() {
  std::cin >> n;
  while ((2 << ringBits) - 1 <= n) ringBits++;
  blockSize = std::sqrt(2.0 * n * ringBits);
  std::mt19937 random(47);
  layout.resize(2 * n);
  std::iota(layout.begin(), layout.end(), 1);
  for (int i = 1; i < 2 * n; i++) std::swap(layout[i], layout[random() % (i + 1)]);

  baseReply = ask(layout);
  isFour.assign(2 * n, UNREAD);
  isFour[0] = foursBefore(1);
  for (int start = 0, counted = 0; start < 2 * n; start += blockSize) {
    blockFours.push_back(foursBefore(start + blockSize) - counted);
    counted += blockFours.back();
  }
  Order answer;
  while ((answer = certain(bestLineUp())).empty()) {
    int place = 0;
    while (isFour[place] != UNREAD) place = random() % (2 * n);
    readRing(place < n ? place : place - (1 << ringBits) + 1);
  }
  say('!', answer);
}
