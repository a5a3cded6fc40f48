#pragma once

#include <string>
#include <vector>

#include "core/index.h"
#include "core/vectors.h"
#include "skulk/error.h"
#include "skulk/level.h"

namespace skulk {

/// Some of a level's regions, by number. Empty means everywhere.
using Zone = std::vector<Index>;

inline constexpr double region_depth = 0.5;  ///< Metres that a region of a 3D level reaches under its elevation.

/// Answers which named regions a point is in. Points are in metres from the world's origin.
class Regions {
 public:
  Regions() = default;
  Regions(std::vector<Region> regions, Vec2 origin, bool flat);

  /// In the level's own coordinates.
  const std::vector<Region>& all() const { return regions_; }
  /// Every region with one of the names. An unknown or off-limits name is an error.
  Result<Zone> zone_named(const std::vector<std::string>& names) const;
  bool contains(const Zone& zone, Vec3 point) const;
  bool contains(Index region, Vec3 point) const;
  /// A region's bounds, with a little to spare for rounding.
  Box box(Index region) const { return Box{boxes_[region].low - origin_, boxes_[region].high - origin_}.grown(0.01); }
  /// The centre of a region's bounds.
  Vec3 middle(Index region) const {
    return raised(between(boxes_[region].low, boxes_[region].high, 0.5) - origin_, regions_[region].outline.elevation);
  }
  double importance(Vec3 point) const;
  /// Whether any importance is not 1.
  bool weighted() const { return !weighted_.empty(); }

 private:
  std::vector<Region> regions_;
  std::vector<Box> boxes_;
  std::vector<Index> weighted_;  // Those whose importance is not 1, last first.
  Vec2 origin_;
  bool flat_ = true;
};

}  // namespace skulk
