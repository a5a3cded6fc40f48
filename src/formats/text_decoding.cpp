// Files may be hundreds of megabytes, so plain ASCII is passed over in words, and text is copied at most once.
#include <array>
#include <cstdint>
#include <cstring>

#include "formats/text.h"

namespace skulk {
namespace {

constexpr char32_t replacement = 0xFFFD;

char32_t code_at(std::string_view bytes, std::size_t index) { return static_cast<unsigned char>(bytes[index]); }

/// The first byte from `index` on that is not ASCII, or the end.
std::size_t past_ascii(std::string_view bytes, std::size_t index) {
  for (std::uint64_t word = 0; index + sizeof word <= bytes.size(); index += sizeof word) {
    std::memcpy(&word, &bytes[index], sizeof word);
    if ((word & 0x8080808080808080U) != 0) break;
  }
  while (index < bytes.size() && code_at(bytes, index) < 0x80) ++index;
  return index;
}

void append_utf8(char32_t code, std::string& text) {
  const unsigned extra = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  static constexpr std::array<char32_t, 4> leads = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(leads[extra] | code >> (6 * extra));
  for (unsigned left = extra; left > 0; --left) text += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3FU));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t index) -> char32_t {
    return code_at(bytes, index + (big_endian ? 0 : 1)) << 8U | code_at(bytes, index + (big_endian ? 1 : 0));
  };
  std::string text;
  text.reserve(bytes.size());  // Pages that stay unused cost nothing, and growing would copy.
  for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
    char32_t code = unit(index);
    if (code < 0x80) {
      text += static_cast<char>(code);
      continue;
    }
    if (code >> 10U == 0x36 && index + 3 < bytes.size() && unit(index + 2) >> 10U == 0x37) {
      index += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(index) & 0x3FFU));
    }
    append_utf8(code >> 11U == 0x1B ? replacement : code, text);
  }
  return text;
}

bool is_utf8(std::string_view bytes) {
  for (std::size_t index = past_ascii(bytes, 0); index < bytes.size(); index = past_ascii(bytes, index)) {
    const char32_t lead = code_at(bytes, index++);
    if (lead < 0xC2 || lead > 0xF4) return false;
    for (int owed = 1 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0); owed > 0; --owed, ++index)
      if (index == bytes.size() || code_at(bytes, index) >> 6U != 2) return false;
  }
  return true;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  text.reserve(bytes.size() + bytes.size() / 8);
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const std::size_t end = past_ascii(bytes, index);
    text.append(bytes.substr(index, end - index));
    index = end;
    if (index == bytes.size()) break;
    const char32_t byte = code_at(bytes, index);
    append_utf8(byte >> 5U == 4 ? from_0x80[byte - 0x80] : byte, text);
  }
  return text;
}

std::string_view to_utf8(std::string_view bytes, std::string& storage) {
  if (const std::string_view mark = utf16_mark(bytes); !mark.empty()) {
    storage = from_utf16(bytes, mark[0] == '\xFE');
  } else if (!is_utf8(bytes)) {
    storage = from_windows_1252(bytes);
  } else {
    return bytes;
  }
  return storage;
}

/// `text` may be a part of `storage`, as writing never overtakes reading.
std::string_view with_line_feeds(std::string_view text, std::string& storage) {
  if (storage.empty()) storage.resize(text.size());
  char* const start = storage.data();
  char* end = start;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] != '\r') {
      *end++ = text[index];
      continue;
    }
    const std::size_t next = index + (index + 1 < text.size() && text[index + 1] == '\r' ? 2 : 1);
    if (next >= text.size() || text[next] != '\n') *end++ = '\n';
  }
  return {start, static_cast<std::size_t>(end - start)};
}

}  // namespace

std::string_view utf16_mark(std::string_view bytes) {
  const bool bare = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
  if (bare ? bytes[0] == '\0' : bytes.starts_with("\xFE\xFF")) return "\xFE\xFF";
  return bare || bytes.starts_with("\xFF\xFE") ? "\xFF\xFE" : "";
}

std::string_view decode_text(std::string_view bytes, std::string& storage) {
  storage.clear();
  std::string_view text = to_utf8(bytes, storage);
  while (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (text.ends_with('\x1A')) text.remove_suffix(1);  // The end-of-file mark of DOS.
  return text.find('\r') == std::string_view::npos ? text : with_line_feeds(text, storage);
}

std::string decode_text(std::string_view bytes) {
  std::string storage;
  return std::string(decode_text(bytes, storage));
}

}  // namespace skulk
