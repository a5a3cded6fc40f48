#include "formats/text_stream.h"

#include <utility>

#include "core/failure.h"
#include "formats/text.h"
#include "formats/text_file.h"

namespace skulk {
namespace {

constexpr std::size_t streamed_block = std::size_t{1} << 18U;  // Bytes. It stays in the cache.

}  // namespace

Result<TextStream> TextStream::open(const TextSource& source) {
  TextStream stream;
  stream.source_ = source;
  if (!source.bytes) {
    auto file = InputFile::open(source.path);
    if (!file) return failure(file);
    stream.file_ = std::move(*file);
  }
  if (const auto filled = stream.fill(); !filled) return failure(filled);
  if (const auto text = text_of_file(stream.bytes_, stream.storage_); !text)
    return failure(source.path + ": " + text.error().message);
  stream.ended_ = false;  // Until what was read has been handed out.
  stream.mark_ = utf16_mark(stream.bytes_);
  stream.bytes_.insert(0, stream.mark_);
  return stream;
}

std::optional<std::uintmax_t> TextStream::size() const {
  return file_ ? file_->size() : source_.bytes.value_or("").size();
}

Result<void> TextStream::fill() {
  const std::size_t before = bytes_.size();
  if (!file_) {
    bytes_.append(source_.bytes.value_or("").substr(static_cast<std::size_t>(bytes_read_), streamed_block));
  } else if (const auto count = file_->read(bytes_, streamed_block); !count) {
    return failure(count);
  }
  bytes_read_ += bytes_.size() - before;
  ended_ = bytes_.size() - before < streamed_block;
  return {};
}

/// Bytes. A carriage return ends a line only once it is known that no line feed belongs to it.
std::size_t TextStream::whole_lines() const {
  const std::size_t unit = mark_.empty() ? 1 : 2;
  const std::size_t low = mark_.starts_with('\xFE') ? 1 : 0;
  bool before_text = false;
  for (std::size_t end = bytes_.size() / unit * unit; end > 0; end -= unit) {
    const char letter = unit == 2 && bytes_[end - 1 - low] != '\0' ? '?' : bytes_[end - unit + low];
    if (letter == '\n' || (letter == '\r' && before_text)) return end;
    before_text = letter != '\r';
  }
  return 0;
}

Result<void> TextStream::read(std::string& text) {
  std::size_t whole = 0;
  while (whole == 0 && !ended_) {
    if (bytes_.size() > longest_streamed_line)
      return failure(source_.path + ": a line is longer than the limit of 1 MiB");
    if (auto filled = fill(); !filled) return filled;
    whole = ended_ ? bytes_.size() : whole_lines();
  }
  text.append(decode_text(std::string_view(bytes_).substr(0, whole), storage_));
  bytes_.replace(0, whole, mark_);
  return {};
}

}  // namespace skulk
