#include <string>
#include <utility>
#include <vector>

#include "tokens.h"

// Gathers a permutation of 1 to `size` token by token, and throws at the first that cannot belong.
class PermutationReader {
 public:
  // `item_noun` is what messages call an item.
  PermutationReader(int size, std::string item_noun) : seen(size), noun(std::move(item_noun)) {}

  void take(const Tokens& tokens) {
    const int item = tokens.value() - 1;
    if (items.size() == seen.size()) throw tokens.unexpected("nothing after " + all_items());
    if (item < 0 || item >= static_cast<int>(seen.size())) {
      throw tokens.unexpected("a " + noun + " from 1 to " + std::to_string(seen.size()));
    }
    if (seen[item]) throw tokens.fault("each " + noun + " once", std::to_string(item + 1) + " again");
    seen[item] = true;
    items.push_back(item);
  }

  // The permutation, numbered from 0.
  const std::vector<int>& finish(const Tokens& tokens) const {
    if (items.size() < seen.size()) throw tokens.fault(all_items(), std::to_string(items.size()));
    return items;
  }

 private:
  std::vector<int> items;
  std::vector<bool> seen;
  std::string noun;

  std::string all_items() const {
    return std::to_string(seen.size()) + " " + noun + (seen.size() == 1 ? "" : "s");
  }
};
