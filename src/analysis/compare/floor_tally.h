#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "skulk/level.h"

namespace skulk {

inline constexpr std::size_t most_compared_cells = 2'000'000;  ///< That one side has been in.

enum class PlayMap : std::uint8_t { presence, low_health, kills, deaths };
inline constexpr auto play_map_names = std::to_array<std::string_view>({"presence", "low_health", "kills", "deaths"});

/// Counted from the origin along x, and along y or z, whichever is not up.
struct FloorSquare {
  std::int64_t column = 0;
  std::int64_t row = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that orderings are compared with for a pointer.
  auto operator<=>(const FloorSquare&) const = default;
};

/// Seconds or counts.
using SquareSums = std::map<FloorSquare, double>;

/// Jensen-Shannon, in bits, of the two as shares of their totals. It is nothing if either is empty.
std::optional<double> divergence_of(const SquareSums& first, const SquareSums& second);

/// Sums by square of floor. A pipe can be read only once, so while it is not known which way is up, it keeps both.
class FloorTally {
 public:
  FloorTally(double cell, std::optional<Up> up) : cell_(cell), up_(up) {}

  void add(PlayMap map, Vec3 position, double amount);
  /// Whether it met `most_compared_cells`, and left some out.
  bool overflowed(Up up) const { return overflowed_[static_cast<std::size_t>(up)]; }
  SquareSums sums(PlayMap map, Up up) const;

 private:
  struct Hash {
    std::size_t operator()(FloorSquare square) const noexcept {
      return static_cast<std::size_t>(square.column) * 0x9E3779B1U + static_cast<std::size_t>(square.row);
    }
  };

  double cell_;
  std::optional<Up> up_;
  std::array<std::unordered_map<FloorSquare, std::array<double, play_map_names.size()>, Hash>, 2> squares_;  // By Up.
  std::array<bool, 2> overflowed_{};
};

}  // namespace skulk
