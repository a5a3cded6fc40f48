#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skulk {

/// Makes UTF-8 with line feeds out of what editors save: UTF-8 or UTF-16 with or without a byte-order mark, or
/// Windows-1252, with any line ends.
std::string decode_text(std::string_view bytes);
/// The same, as a view of `bytes` if they need no change, and otherwise of `storage`.
std::string_view decode_text(std::string_view bytes, std::string& storage);
/// The byte-order mark that the bytes have or should have, if they are UTF-16.
std::string_view utf16_mark(std::string_view bytes);

/// Without white space at either end, no-break spaces included.
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(std::span<const std::string_view> words, std::string_view separator);

/// A whole text as a number, in any locale. Infinity and NaN are numbers here, so that the caller can name them.
std::optional<double> parse_number(std::string_view text);

/// At most the first `bytes`, with no character cut in two.
std::string_view clipped(std::string_view text, std::size_t bytes);
/// Users' text in quotes for a message: cut short, and without control characters.
std::string in_quotes(std::string_view text);

/// The choice that `word` is probably a slip for.
std::optional<std::string_view> likely_meant(std::string_view word, std::span<const std::string_view> choices);
/// Whether `word` is `meant` but for letter case and perhaps a letter or two. It is stricter than `likely_meant`, for
/// where a word may well mean something else.
bool is_slip_for(std::string_view word, std::string_view meant);

}  // namespace skulk
