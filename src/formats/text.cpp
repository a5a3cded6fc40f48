#include "formats/text.h"

#include <algorithm>

#include "core/spelling.h"
#include "formats/decimal.h"

namespace skulk {
namespace {

unsigned byte_at(std::string_view bytes, std::size_t index) { return static_cast<unsigned char>(bytes[index]); }

}  // namespace

std::string_view trimmed(std::string_view text) {
  const auto visible = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (text.empty() || (visible(text.front()) && visible(text.back()))) return text;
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
  const auto number = read_decimal(text);
  return number ? std::optional(sign * *number) : std::nullopt;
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
  return closest_word(trimmed(word), choices);
}

bool is_slip_for(std::string_view word, std::string_view meant) {
  word = trimmed(word);
  const std::size_t allowed = meant.size() > 8 ? 2 : meant.size() > 3 ? 1 : 0;
  return word.size() <= meant.size() + allowed && edits_between(word, meant) <= allowed;
}

}  // namespace skulk
