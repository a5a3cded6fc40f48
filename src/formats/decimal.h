#pragma once

#include <optional>
#include <string>
#include <string_view>

// Doubles to text and back, alike with every standard library. That of WebAssembly has no <charconv> for them.
namespace skulk {

enum class Notation { fixed, scientific };

/// All of `text`, which has no sign. A number that is too large is infinite, and one that is too small is 0.
std::optional<double> read_decimal(std::string_view text);
/// The fewest digits that read back as `value`. It is finite and, for `fixed`, 0 or of a size from 1e-6 to 1e15.
std::string shortest_decimal(double value, Notation notation);

}  // namespace skulk
