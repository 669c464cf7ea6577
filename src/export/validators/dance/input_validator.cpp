// Input validator for dance: `input_validator < input` exits 42 for a legal test and 43 otherwise.
#include <string>
#include <vector>

#include "../common/strict_input.h"

constexpr int FEWEST_DANCERS = 2;
constexpr int MOST_DANCERS = 10'000;
constexpr int MOST_SIGNALS = 1'000'000'000;

int main() {
  StrictInput input;
  const int size = input.number("N", FEWEST_DANCERS, MOST_DANCERS);
  input.space();
  input.number("K", 1, MOST_SIGNALS);
  input.end_line();
  std::vector<bool> taken(size + 1);
  for (int dancer = 1; dancer <= size; dancer++) {
    if (dancer > 1) input.space();
    const int mark = input.number("a mark", 1, size);
    if (taken[mark]) input.reject("each mark once", std::to_string(mark) + " again");
    taken[mark] = true;
  }
  input.end_line();
  input.end_file();
  return ACCEPTED;
}
