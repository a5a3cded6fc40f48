#pragma once

#include <array>
#include <vector>

#include "bake/tiles/columns.h"
#include "world/world_data.h"

namespace skulk {

/// What decides where feet can go, whatever the body's width.
struct Gait {
  double step = 0;      ///< Metres.
  double upward = 1;    ///< The least z of a floor's unit normal.
  double headroom = 0;  ///< Metres.
  std::vector<std::string> named;
  bool keeps_limits = false;  ///< What is off limits is not floor.
  bool pushes = false;        ///< What can be pushed is not there.
  friend bool operator==(const Gait&, const Gait&) = default;
};

/// The four ways out of a cell, anticlockwise from +x.
inline constexpr std::array<int, 4> way_x{1, 0, -1, 0};
inline constexpr std::array<int, 4> way_y{0, 1, 0, -1};

/// A cell of floor.
struct Foothold {
  float low = 0;  ///< The range of the floor's heights in the cell.
  float high = 0;
  float ceiling = 0;  ///< A height; infinite under the sky.
  std::uint16_t surface = 0;
  std::uint16_t column = 0;
  std::uint16_t row = 0;
  std::array<Index, 4> next{no_index, no_index, no_index, no_index};  ///< By way: the foothold that a step leads to.
};

/// Those whose bounds overlap `area`.
Zone regions_off_limits(const WorldData& world, const Box& area);

/// All the floor of a tile and its margin.
struct Footholds {
  std::vector<Foothold> all;  ///< Cell by cell, and upwards in each.
  std::vector<Index> starts;  ///< By cell, and one more.

  Footholds(const WorldData& world, const TileGrid& grid, const Columns& columns, const Gait& gait);

  /// The foothold one way and then the next way anticlockwise, in either order; or `no_index`.
  Index diagonal(Index from, std::size_t way) const {
    const std::size_t other = (way + 1) % 4;
    const auto& next = all[from].next;
    if (next[way] != no_index && all[next[way]].next[other] != no_index) return all[next[way]].next[other];
    return next[other] == no_index ? no_index : all[next[other]].next[way];
  }
};

}  // namespace skulk
