#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/files.h"

namespace skulk {

inline constexpr std::size_t longest_streamed_line = std::size_t{1} << 20U;  ///< Bytes.

/// A file to stream.
struct TextSource {
  std::string path;
  std::optional<std::string_view> bytes{};  ///< If it is in memory, and `path` is only its name in errors.
};

/// What `text_of_file` gives, some whole lines at a time, so that a file of any size needs little memory.
class TextStream {
 public:
  static Result<TextStream> open(const TextSource& source);

  /// Adds the next lines to `text`. Call it until `ended`. Errors start with the path.
  Result<void> read(std::string& text);
  bool ended() const { return ended_; }
  /// Bytes. A pipe has no size.
  std::optional<std::uintmax_t> size() const;
  std::uintmax_t bytes_read() const { return bytes_read_; }

 private:
  Result<void> fill();
  std::size_t whole_lines() const;

  TextSource source_;
  std::optional<InputFile> file_;
  std::string bytes_;      // Not yet decoded.
  std::string storage_;    // For decoding.
  std::string_view mark_;  // Of the byte order, if it is UTF-16. Each block is given one.
  std::uintmax_t bytes_read_ = 0;
  bool ended_ = false;
};

}  // namespace skulk
