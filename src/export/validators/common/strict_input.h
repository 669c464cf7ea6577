#include <cstdlib>
#include <iostream>
#include <string>

#include "exit_codes.h"

// Reads a test file from standard input in the contest's exact format, and rejects it at the first fault.
class StrictInput {
 public:
  // Reads a number in [low, high] that has no sign and no leading zero.
  int number(const std::string& name, int low, int high) {
    const std::string expected = name + " from " + std::to_string(low) + " to " + std::to_string(high);
    if (!at_digit()) reject(expected, describe_next());
    long long value = std::cin.get() - '0';
    if (value == 0 && at_digit()) reject(expected, "a leading zero");
    while (value <= high && at_digit()) value = value * 10 + (std::cin.get() - '0');
    if (value < low || value > high) reject(expected, at_digit() ? "more" : std::to_string(value));
    return static_cast<int>(value);
  }

  // Reads one of the characters of `choices`.
  char character(const std::string& choices, const std::string& expected) {
    const int next = std::cin.peek();
    if (next == END || choices.find(static_cast<char>(next)) == std::string::npos) {
      reject(expected, describe_next());
    }
    return static_cast<char>(std::cin.get());
  }

  void space() { character(" ", "a space"); }

  void end_line() {
    character("\n", "the end of the line");
    line++;
  }

  void end_file() const {
    if (std::cin.peek() != END) reject("the end of the file", describe_next());
  }

  [[noreturn]] void reject(const std::string& expected, const std::string& found) const {
    reject_line(line, expected, found);
  }

  [[noreturn]] static void reject_line(int place, const std::string& expected, const std::string& found) {
    std::cerr << "line " << place << ": expected " << expected << ", found " << found << '\n';
    std::exit(REJECTED);
  }

 private:
  static constexpr int END = std::char_traits<char>::eof();
  int line = 1;

  static bool at_digit() { return std::cin.peek() >= '0' && std::cin.peek() <= '9'; }

  static std::string describe_next() {
    const int next = std::cin.peek();
    if (next == END) return "the end of the file";
    if (next == '\n') return "the end of the line";
    if (next == '\r') return "a carriage return";
    if (next == ' ') return "a space";
    if (next < ' ' || next > '~') return "the byte " + std::to_string(next);
    return std::string("\"") + static_cast<char>(next) + "\"";
  }
};
