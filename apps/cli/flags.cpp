#include "flags.h"

#include <algorithm>
#include <cmath>

namespace skulk::cli {

std::size_t pick(const std::string& flag, std::string_view word, std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), word);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  const auto meant = likely_meant(word, names);
  throw std::invalid_argument(flag + " " + in_quotes(word) + " is unknown; " +
                              (meant ? "did you mean " + in_quotes(*meant) + "? It" : "it") + " is one of " +
                              joined(names, ", "));
}

double read_finite(const std::string& flag, std::string_view word) {
  const auto number = parse_number(word);
  if (number && std::isfinite(*number)) return *number;
  throw std::invalid_argument(flag + " is " + in_quotes(word) + ", which is not a finite number");
}

}  // namespace skulk::cli
