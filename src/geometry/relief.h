#pragma once

#include <cstdint>
#include <vector>

#include "core/index.h"
#include "core/vectors.h"

namespace skulk {

/// What the floor is like at a place.
struct Ground {
  std::uint16_t surface = 0;  ///< Among the world's surfaces.
  bool low = false;           ///< The body that the mesh is for must crouch here.
  bool tight = false;         ///< It has no room to rise off the floor.
  friend bool operator==(Ground, Ground) = default;
};

/// The heights and grounds of a sheet of floor, on a grid of square cells.
struct Relief {
  Vec2 origin;      ///< The low corner of the first cell.
  double cell = 1;  ///< Metres.
  Index columns = 1;
  Index rows = 1;
  float lowest = 0;
  float highest = 0;
  std::vector<float> corners;   ///< Heights, row by row, with one more each way than cells. Empty if all are the same.
  std::vector<Ground> grounds;  ///< By cell, or one for all.

  double height(Vec2 point) const {
    if (corners.empty()) return lowest;
    const Vec2 at = in_cells(point);
    const Index column = std::min(static_cast<Index>(at.x), columns - 1);
    const Index row = std::min(static_cast<Index>(at.y), rows - 1);
    const auto along_row = [&](Index first) {
      return corners[first] + (static_cast<double>(corners[first + 1]) - corners[first]) * (at.x - column);
    };
    const double near = along_row(row * (columns + 1) + column);
    return near + (along_row((row + 1) * (columns + 1) + column) - near) * (at.y - row);
  }

  Ground ground(Vec2 point) const {
    if (grounds.size() == 1) return grounds.front();
    const Vec2 at = in_cells(point);
    return grounds[std::min(static_cast<Index>(at.y), rows - 1) * columns +
                   std::min(static_cast<Index>(at.x), columns - 1)];
  }

 private:
  Vec2 in_cells(Vec2 point) const {
    return {std::clamp<double>((point.x - origin.x) / cell, 0, columns),
            std::clamp<double>((point.y - origin.y) / cell, 0, rows)};
  }
};

}  // namespace skulk
