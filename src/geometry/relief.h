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
  Index stride = 1;  ///< Cells between the samples that are enough to follow it; more than 1 only where it is smooth.
  float lowest = 0;
  float highest = 0;
  std::vector<float> corners;   ///< Heights, row by row, with one more each way than cells. Empty if all are the same.
  std::vector<Ground> grounds;  ///< By cell, or one for all.

  /// A point in cells from the origin.
  struct Spot {
    float x;
    float y;
  };

  double height(Vec2 point) const { return corners.empty() ? lowest : height(spot_of(point)); }
  Ground ground(Vec2 point) const { return grounds.size() == 1 ? grounds.front() : ground(spot_of(point)); }

  /// The spot may be outside the grid by less than a cell.
  float height(Spot spot) const {
    if (corners.empty()) return lowest;
    const int column = std::min(static_cast<int>(spot.x), static_cast<int>(columns) - 1);
    const int row = std::min(static_cast<int>(spot.y), static_cast<int>(rows) - 1);
    const float* near = &corners[row * (columns + 1) + column];
    const float* far = near + columns + 1;
    const float across = spot.x - static_cast<float>(column);
    const float first = near[0] + (near[1] - near[0]) * across;
    return first + (far[0] + (far[1] - far[0]) * across - first) * (spot.y - static_cast<float>(row));
  }
  Ground ground(Spot spot) const {
    if (grounds.size() == 1) return grounds.front();
    return grounds[std::min<Index>(static_cast<int>(spot.y), rows - 1) * columns +
                   std::min<Index>(static_cast<int>(spot.x), columns - 1)];
  }
  Spot spot_of(Vec2 point) const {
    return {static_cast<float>(std::clamp<double>((point.x - origin.x) / cell, 0, columns)),
            static_cast<float>(std::clamp<double>((point.y - origin.y) / cell, 0, rows))};
  }
};

}  // namespace skulk
