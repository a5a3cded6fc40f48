#pragma once

#include <vector>

#include "skulk/level.h"

namespace skulk::dirty {

/// The floor of a flat level of one storey, worked out by brute force, with no code of the library's.
class SlowFloor {
 public:
  /// A crack between floors that is narrower than `crack` metres is not an edge of the floor.
  SlowFloor(const Level& level, double crack);

  /// Square metres.
  double area() const;
  /// Metres of all outlines, and of those edges that miss a point, or end short of an edge, by less than `miss` metres.
  double outline_length() const;
  double near_miss_length(double miss) const;

  bool holds(Vec2 point) const { return covers(point - origin_); }
  /// Whether the line keeps `clearance` metres from each edge of the floor.
  bool is_clear(Vec2 from, Vec2 to, double clearance) const {
    return keeps_off(from - origin_, to - origin_, clearance);
  }
  /// Metres along a way that keeps that clearance; infinite if there is none. It is shortest but for a few times the
  /// clearance at each corner.
  double path_length(Vec2 from, Vec2 to, double clearance) const;

 private:
  struct Edge {
    Vec2 from;
    Vec2 to;
    std::size_t outline = 0;  ///< Floors are numbered before walls.
  };

  bool covers(Vec2 point) const;
  bool in_crack(Vec2 point) const;
  bool is_floor(const std::vector<int>& windings) const;
  bool keeps_off(Vec2 from, Vec2 to, double clearance) const;
  void add_boundary_of(const Edge& edge);
  std::vector<Vec2> turning_points(double clearance) const;

  Vec2 origin_;  // Everything is kept relative to this, so that a far level loses no digits.
  double crack_;
  std::size_t floor_count_;
  std::size_t outline_count_ = 0;
  std::vector<Edge> edges_;
  std::vector<Edge> boundary_;
};

}  // namespace skulk::dirty
