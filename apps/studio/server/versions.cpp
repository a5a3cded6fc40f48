#include "server/versions.h"

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "core/digest.h"
#include "formats/files.h"

namespace skulk::studio {

std::string fingerprint(std::string_view bytes) {
  Digest digest;
  digest.add_bits(bytes.size());
  for (std::size_t start = 0; start < bytes.size(); start += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[start], std::min(sizeof word, bytes.size() - start));
    digest.add_bits(word);
  }
  constexpr std::string_view hexadecimal = "0123456789abcdef";
  std::string digits;
  for (unsigned shift = 0; shift < 64; shift += 4) digits += hexadecimal[(digest.value >> shift) & 15U];
  return digits;
}

std::string file_version(const std::string& path) {
  constexpr std::uintmax_t largest_read = std::uintmax_t{4} << 20U;  // Bytes.
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return std::string(missing_version);
  if (size <= largest_read) return read_file(path).map(fingerprint).value_or("unreadable");
  const auto date = static_cast<std::int64_t>(std::filesystem::last_write_time(path, error).time_since_epoch().count());
  return fingerprint(std::to_string(size) + " " + std::to_string(date));
}

}  // namespace skulk::studio
