// The peer for `solve dance`: buffered byte I/O and one walk a cycle. It trusts its input, and takes K
// below 2^64. Two arrays of N hold everything, and no step allocates.
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <map>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

constexpr size_t BUFFER_BYTES = 1 << 16;
constexpr size_t LONGEST_TOKEN = 32;

class Reader {
  char bytes[BUFFER_BYTES + 1];
  char *next = bytes, *end = bytes;

  void refill() {
    size_t kept = end - next;
    memmove(bytes, next, kept);
    next = bytes;
    end = bytes + kept + fread(bytes + kept, 1, BUFFER_BYTES - kept, stdin);
    *end = 0;
  }

 public:
  uint64_t number() {
    if (size_t(end - next) < LONGEST_TOKEN) refill();
    char *at = next;
    while (at < end && *at < '0') at++;
    uint64_t value = 0;
    while (*at >= '0') value = value * 10 + (*at++ - '0');
    next = at;
    return value;
  }
};

class Writer {
  char bytes[BUFFER_BYTES];
  char quads[10001][4];
  size_t length = 0;

  void leading(uint32_t value) {
    int zeros = (value < 10) + (value < 100) + (value < 1000);
    memcpy(bytes + length, reinterpret_cast<char *>(quads) + 4 * value + zeros, 4);
    length += 4 - zeros;
  }

 public:
  Writer() {
    for (int value = 0; value < 10000; value++)
      for (int place = 3, rest = value; place >= 0; place--, rest /= 10) quads[value][place] = '0' + rest % 10;
  }

  // For values below 10^8.
  void number(uint32_t value, char after) {
    if (length > BUFFER_BYTES - LONGEST_TOKEN) flush();
    if (value < 10000) {
      leading(value);
    } else {
      leading(value / 10000);
      memcpy(bytes + length, quads[value % 10000], 4);
      length += 4;
    }
    bytes[length++] = after;
  }

  void flush() { fwrite(bytes, 1, std::exchange(length, 0), stdout); }
};

// Lays the cycles end to end in `points`, and gives their starts by length. A visited point is marked in
// `images` itself, so a step touches one cache line.
static std::map<int, std::vector<int>> walk(int *images, int *points, int size) {
  std::map<int, std::vector<int>> starts;
  for (int first = 0, filled = 0; filled < size; first++) {
    if (images[first] < 0) continue;
    int start = filled, point = first;
    do {
      points[filled++] = point;
      point = std::exchange(images[point], -1);
    } while (point != first);
    starts[filled - start].push_back(start);
  }
  return starts;
}

static uint64_t leastGroup(uint64_t length, uint64_t k) {
  uint64_t rest = k;
  for (uint64_t shared; (shared = std::gcd(length, rest)) > 1;) rest /= shared;
  return k / rest;
}

static int inverse(int64_t value, int64_t modulus) {
  int64_t remainder = modulus, factor = 0, nextFactor = 1;
  while (value != 0) {
    int64_t quotient = remainder / value;
    remainder = std::exchange(value, remainder - quotient * value);
    factor = std::exchange(nextFactor, factor - quotient * nextFactor);
  }
  return (factor + modulus) % modulus;
}

static void link(int *arrows, const int *from, const int *to, int length, int turn) {
  for (int place = 0; place < length - turn; place++) arrows[from[place]] = to[place + turn];
  for (int place = length - turn; place < length; place++) arrows[from[place]] = to[place + turn - length];
}

int main() {
  static Reader reader;
  static Writer writer;
  int size = reader.number();
  uint64_t k = reader.number();
  std::unique_ptr<int[]> images(new int[size]), points(new int[size]);
  for (int point = 0; point < size; point++) images[point] = reader.number() - 1;

  int *arrows = images.get();
  for (const auto &[length, starts] : walk(images.get(), points.get(), size)) {
    uint64_t group = leastGroup(length, k);
    if (starts.size() % group != 0) return puts("Impossible") < 0;
    int turn = inverse(k / group % length, length);
    for (size_t first = 0; first < starts.size(); first += group) {
      size_t last = first + group - 1;
      for (size_t at = first; at < last; at++) link(arrows, &points[starts[at]], &points[starts[at + 1]], length, 0);
      link(arrows, &points[starts[last]], &points[starts[first]], length, turn);
    }
  }

  for (int point = 0; point < size; point++) writer.number(arrows[point] + 1, point + 1 < size ? ' ' : '\n');
  writer.flush();
}
