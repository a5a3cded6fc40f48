#pragma once

#include <string>
#include <string_view>

namespace skulk::studio {

/// Sixteen hexadecimal digits that differ if the bytes do.
std::string fingerprint(std::string_view bytes);

inline constexpr std::string_view missing_version = "missing";

/// A word that changes when the file does. Up to 4 MiB it goes by the contents, as two saves can share a date.
std::string file_version(const std::string& path);

}  // namespace skulk::studio
