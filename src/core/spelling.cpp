#include "core/spelling.h"

#include <algorithm>
#include <vector>

namespace skulk {

std::size_t edits_between(std::string_view first, std::string_view second) {
  const auto small = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  const auto same = [&](std::size_t row, std::size_t column) { return small(first[row]) == small(second[column]); };
  const std::size_t width = second.size() + 1;
  std::vector<std::size_t> table((first.size() + 1) * width);
  for (std::size_t at = 0; at < table.size(); ++at) {
    const std::size_t row = at / width;
    const std::size_t column = at % width;
    table[at] = row + column;
    if (row == 0 || column == 0) continue;
    const std::size_t changed = table[at - width - 1] + (same(row - 1, column - 1) ? 0 : 1);
    table[at] = std::min({changed, table[at - width] + 1, table[at - 1] + 1});
    if (row > 1 && column > 1 && same(row - 1, column - 2) && same(row - 2, column - 1))
      table[at] = std::min(table[at], table[at - 2 * width - 2] + 1);
  }
  return table.back();
}

std::optional<std::string_view> closest_word(std::string_view word, std::span<const std::string_view> choices) {
  word = word.substr(0, 100);
  std::optional<std::string_view> best;
  std::size_t fewest = word.size() > 4 ? 3 : 2;
  for (const std::string_view choice : choices) {
    if (std::max(word.size(), choice.size()) - std::min(word.size(), choice.size()) >= fewest) continue;
    const std::size_t edits = edits_between(word, choice);
    if (edits >= fewest) continue;
    fewest = edits;
    best = choice;
  }
  return best;
}

}  // namespace skulk
