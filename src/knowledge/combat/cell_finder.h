#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <vector>

#include "skulk/pheromones.h"
#include "world/world_data.h"

namespace skulk {

/// Finds a map's cell by its square and height alone. It is ten times as fast as `Pheromones::cell_at`, and unlike that
/// it may look through a thin wall, which does for the samples along a path. Points are the world's own.
class CellFinder {
 public:
  CellFinder(const Frame& frame, const Pheromones& map) : size_(map.def().cell_size) {
    for (const Vec3 cell : map.cells()) {
      const Vec3 point = frame.inward(cell);
      if (entries_.empty()) centre_ = plan(point);
      entries_.push_back({square_of(point), entries_.size(), point.z});
    }
    std::sort(entries_.begin(), entries_.end(),
              [](const Entry& a, const Entry& b) { return std::tie(a.square, a.cell) < std::tie(b.square, b.cell); });
  }

  std::optional<std::size_t> near(Vec3 point) const {
    const double square = square_of(point);
    auto entry = std::lower_bound(entries_.begin(), entries_.end(), square,
                                  [](const Entry& one, double sought) { return one.square < sought; });
    for (; entry != entries_.end() && entry->square == square; ++entry)
      if (std::abs(entry->height - point.z) < same_storey) return entry->cell;
    return std::nullopt;
  }

 private:
  static constexpr double same_storey = 1.5;  // Metres.
  struct Entry {
    double square = 0;  // A whole number.
    std::size_t cell = 0;
    double height = 0;
  };

  double square_of(Vec3 point) const {
    const Vec2 steps = (plan(point) - centre_) * (1 / size_);
    return std::floor(steps.y + 0.5) * 0x1p26 + std::floor(steps.x + 0.5);
  }

  double size_;
  Vec2 centre_;  // Of any one cell.
  std::vector<Entry> entries_;
};

}  // namespace skulk
