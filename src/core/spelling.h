#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace skulk {

/// The fewest letters to add, drop, change or swap with the next. Letter case does not count.
std::size_t edits_between(std::string_view first, std::string_view second);
/// The choice that is fewest edits from `word`, if that is few enough for a slip.
std::optional<std::string_view> closest_word(std::string_view word, std::span<const std::string_view> choices);

}  // namespace skulk
