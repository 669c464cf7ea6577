#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

#include "exit_codes.h"

// Thrown with the reason why an output is wrong.
struct WrongAnswer {
  std::string reason;
};

// Thrown when the test file, not the output, is at fault.
struct BadTest {};

// Reads a number in [low, high] from a test file.
inline int read_test_number(std::istream& test, int low, int high) {
  int value = 0;
  if (!(test >> value) || value < low || value > high) throw BadTest();
  return value;
}

// The whole of `main`: `validator input answer feedback_dir < output`. `judge` gets the test file, and
// returns only if the output is right. It decides from the test alone, so the answer file is not read.
inline int run_validator(int argc, char** argv, void (*judge)(std::istream& test)) {
  if (argc < 4) {
    std::cerr << "usage: " << argv[0] << " input answer feedback_dir < output\n";
    return EXIT_FAILURE;
  }
  std::ios::sync_with_stdio(false);
  std::ifstream test(argv[1]);
  try {
    judge(test);
    return ACCEPTED;
  } catch (const WrongAnswer& wrong) {
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << wrong.reason << '\n';
    return REJECTED;
  } catch (const BadTest&) {
    std::cerr << argv[1] << " is not a test file of this problem\n";
    return EXIT_FAILURE;
  }
}
