#include "formats/decimal.h"

#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>

namespace skulk {

#ifdef __cpp_lib_to_chars

std::optional<double> read_decimal(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::invalid_argument || end != text.data() + text.size() || text.starts_with('-'))
    return std::nullopt;
  return error == std::errc::result_out_of_range ? std::strtod(std::string(text).c_str(), nullptr) : number;
}

std::string shortest_decimal(double value, Notation notation) {
  std::array<char, 64> digits{};
  const auto format = notation == Notation::fixed ? std::chars_format::fixed : std::chars_format::scientific;
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, format).ptr};
}

#else

std::optional<double> read_decimal(std::string_view text) {
  // The C library would also take spaces, a sign and hexadecimal.
  if (text.find_first_of(".0123456789iInN") != 0 || text.find_first_of("xX") == 1) return std::nullopt;
  const std::string ended(text);
  char* end = nullptr;
  const double number = std::strtod(ended.c_str(), &end);
  return end == ended.c_str() + ended.size() ? std::optional(number) : std::nullopt;
}

std::string shortest_decimal(double value, Notation notation) {
  constexpr int most_places = 22;  // Seventeen digits, after the five zeros of the smallest fixed number.
  std::array<char, 64> digits{};
  for (int places = 0; places <= most_places; ++places) {
    std::snprintf(digits.data(), digits.size(), notation == Notation::fixed ? "%.*f" : "%.*e", places, value);
    if (std::strtod(digits.data(), nullptr) == value) break;
  }
  return digits.data();
}

#endif

}  // namespace skulk
