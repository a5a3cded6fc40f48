#include "formats/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

namespace skulk {
namespace {

constexpr char32_t replacement = 0xFFFD;

char32_t byte_at(std::string_view bytes, std::size_t index) { return static_cast<unsigned char>(bytes[index]); }

void append_utf8(char32_t code, std::string& text) {
  const unsigned extra = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  constexpr std::array<char32_t, 4> leads = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(leads[extra] | code >> (6 * extra));
  for (unsigned left = extra; left > 0; --left) text += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3FU));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t index) -> char32_t {
    return byte_at(bytes, index + (big_endian ? 0 : 1)) << 8U | byte_at(bytes, index + (big_endian ? 1 : 0));
  };
  std::string text;
  for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
    char32_t code = unit(index);
    if (code >> 10U == 0x36 && index + 3 < bytes.size() && unit(index + 2) >> 10U == 0x37) {
      index += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(index) & 0x3FFU));
    }
    append_utf8(code >> 11U == 0x1B ? replacement : code, text);
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  int owed = 0;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const char32_t byte = byte_at(bytes, index);
    if ((byte >> 6U == 2) != (owed > 0) || byte == 0xC0 || byte == 0xC1 || byte > 0xF4) return false;
    owed = owed > 0 ? owed - 1 : (byte >= 0xC0 ? 1 : 0) + (byte >= 0xE0 ? 1 : 0) + (byte >= 0xF0 ? 1 : 0);
  }
  return owed == 0;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const char32_t byte = byte_at(bytes, index);
    append_utf8(byte >> 5U == 4 ? from_0x80[byte - 0x80] : byte, text);
  }
  return text;
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) return from_utf16(bytes, bytes[0] == '\0');
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, bytes[0] == '\xFE');
  return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

/// The fewest letters to add, drop, change or swap with the next.
std::size_t edits_between(std::string_view first, std::string_view second) {
  const std::size_t width = second.size() + 1;
  std::vector<std::size_t> table((first.size() + 1) * width);
  for (std::size_t at = 0; at < table.size(); ++at) {
    const std::size_t row = at / width;
    const std::size_t column = at % width;
    table[at] = row + column;
    if (row == 0 || column == 0) continue;
    const std::size_t changed = table[at - width - 1] + (first[row - 1] == second[column - 1] ? 0 : 1);
    table[at] = std::min({changed, table[at - width] + 1, table[at - 1] + 1});
    if (row > 1 && column > 1 && first[row - 1] == second[column - 2] && first[row - 2] == second[column - 1])
      table[at] = std::min(table[at], table[at - 2 * width - 2] + 1);
  }
  return table.back();
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const std::string utf8 = to_utf8(bytes);
  std::string_view rest = utf8;
  while (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
  if (rest.ends_with('\x1A')) rest.remove_suffix(1);  // The end-of-file mark of DOS.
  std::string text;
  text.reserve(rest.size());
  for (std::size_t index = 0; index < rest.size(); ++index) {
    if (rest[index] != '\r') {
      text += rest[index];
    } else if (!rest.substr(index + 1).starts_with('\n') && !rest.substr(index + 1).starts_with("\r\n")) {
      text += '\n';
    }
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size() && !text.empty();) {
    before = text.size();
    for (const std::string_view space : {" ", "\t", "\n", "\r", "\xC2\xA0", "\xE2\x80\x8B"}) {
      while (text.starts_with(space)) text.remove_prefix(space.size());
      while (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string joined(std::span<const std::string_view> words, std::string_view separator) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

std::optional<double> parse_number(std::string_view text) {
  text = trimmed(text);
  double sign = 1;
  for (const std::string_view mark : {"+", "-", "\xE2\x88\x92"}) {  // The last is the typographer's minus.
    if (!text.starts_with(mark)) continue;
    sign = mark == "+" ? 1 : -1;
    text.remove_prefix(mark.size());
    break;
  }
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::invalid_argument || end != text.data() + text.size() || text.starts_with('-'))
    return std::nullopt;
  if (error == std::errc::result_out_of_range) number = std::strtod(std::string(text).c_str(), nullptr);
  return sign * number;
}

std::string_view clipped(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && byte_at(text, bytes) >> 6U == 2) --bytes;
  return text.substr(0, bytes);
}

std::string in_quotes(std::string_view text) {
  const std::size_t kept = clipped(text, 60).size();
  std::string shown = "\"";
  for (std::size_t index = 0; index < kept; ++index) shown += byte_at(text, index) < ' ' ? '?' : text[index];
  return shown + (kept < text.size() ? "...\"" : "\"");
}

std::optional<std::string_view> likely_meant(std::string_view word, std::span<const std::string_view> choices) {
  const std::string lower = lower_case(trimmed(word).substr(0, 100));
  std::optional<std::string_view> best;
  std::size_t fewest = lower.size() > 4 ? 3 : 2;
  for (const std::string_view choice : choices) {
    const std::size_t edits = edits_between(lower, choice);
    if (edits >= fewest) continue;
    fewest = edits;
    best = choice;
  }
  return best;
}

}  // namespace skulk
