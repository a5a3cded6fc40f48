#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "skulk/error.h"

namespace skulk {

inline constexpr std::size_t largest_file = std::size_t{256} << 20U;    ///< Bytes.
inline constexpr std::size_t largest_world = std::size_t{2047} << 20U;  ///< Of a .skw file, which holds every cell.

/// Whether the bytes start as a .skw file does.
inline bool is_world(std::string_view bytes) { return bytes.starts_with("SKULKWLD"); }

/// A file or a pipe, read a block at a time. Errors start with the path.
class InputFile {
 public:
  static Result<InputFile> open(const std::string& path);

  /// Adds `count` bytes to `bytes`, or fewer at the end, and returns how many.
  Result<std::size_t> read(std::string& bytes, std::size_t count);
  /// Bytes. A pipe has no size.
  std::optional<std::uintmax_t> size() const { return size_; }

 private:
  InputFile(std::string path, std::FILE* file);

  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::optional<std::uintmax_t> size_;
};

/// The bytes of a file. The error starts with the path.
Result<std::string> read_file(const std::string& path);

/// Whether it is there, and is not a folder, a pipe or a device.
bool is_plain_file(const std::string& path);
std::string with_extension(const std::string& path, const std::string& extension);
/// As `with_extension`, but in the letter case of the file that is there, if one is. Two such files are an error.
Result<std::string> companion_file(const std::string& path, const std::string& extension);
/// The path of the plain file that the file `holder` calls `name`, with either kind of slash and, as on Windows, in any
/// letter case. With no holder, an error.
Result<std::string> named_file(const std::optional<std::string>& holder, std::string name);

/// Whether two paths name one file, whether or not it exists yet.
bool same_file(const std::string& first, const std::string& second);

/// A file that appears whole or not at all: it is written under another name and renamed by `commit`.
class OutputFile {
 public:
  static Result<OutputFile> open(const std::string& path);

  /// A failure is reported by `commit`.
  void write(std::string_view text);
  Result<void> commit();
  /// Whether it is a pipe or a device, which is written directly.
  bool is_stream() const { return target_.empty(); }

 private:
  /// Closes the file, and removes it unless it was renamed.
  struct Discard {
    std::filesystem::path draft;
    void operator()(std::FILE* file) const;
  };

  OutputFile(std::string path, std::filesystem::path target, std::unique_ptr<std::FILE, Discard> file);

  std::string path_;
  std::filesystem::path target_;
  std::unique_ptr<std::FILE, Discard> file_;
  int error_ = 0;
};

/// Fails as writing would, but leaves nothing behind.
Result<void> check_writable(const std::string& path);
Result<void> write_file(const std::string& path, std::string_view text);

}  // namespace skulk
