#pragma once

#include <array>
#include <span>
#include <vector>

#include "navigation/planning/doors.h"

namespace skulk::planning {

/// An obstacle that can be pushed, in the world's own coordinates.
struct Crate {
  Vec3 base;           ///< The middle of it.
  Vec2 axis{1, 0};     ///< The unit vector of its own x.
  Vec2 half;           ///< Metres from the middle to its faces.
  double height = 0;   ///< Metres.
  Index obstacle = 0;  ///< Among the level's.

  Vec2 local(Vec2 point) const { return {dot(point - plan(base), axis), cross(axis, point - plan(base))}; }
  /// The unit vector out of one of its four sides, and the metres from its middle to that side.
  Vec2 normal(Index face) const { return (face % 2 == 0 ? axis : left_of(axis)) * (face < 2 ? 1 : -1); }
  double reach(Index face) const { return face % 2 == 0 ? half.x : half.y; }
  /// Anticlockwise, with `margin` metres added on every side.
  std::array<Vec2, 4> corners(double margin) const;
};

/// A crate that a path has moved. Each names the push before it, so that one index stands for all on the way.
struct Push {
  Index crate = 0;
  Vec3 base;  ///< Where it ends up.
  Place end;  ///< Where the body does.
  Index before = no_index;
  Index variant = 0;  ///< The same whenever this crate is pushed this far from this side.
};

/// The crates that are missing from the mesh of a body that can push. For any other body there are none.
class Crates {
 public:
  Crates(const Terrain& terrain, Doors& doors);

  std::span<const Crate> all() const { return crates_; }
  /// Whether a crate on any floor may be near an area, after the pushes up to `last`.
  bool any_near(const Box& area, Index last) const;
  /// Whether a crate is in the way of a straight move, after the pushes up to `last`.
  bool block(Vec3 from, Vec3 to, Index last);
  /// Whether a body that came down at a point would be in a crate.
  bool holds(Vec3 point, Index last) { return block(point, point, last); }
  /// Where the body stands to push a side, and where it passes a corner; invalid if it cannot.
  Place at_face(Index crate, Index face) const;
  Place at_corner(Index crate, Index corner) const;

  /// Forgets all pushes.
  void begin() { pushes_.clear(); }
  /// Adds the pushes from a side that there is room for and that are worth trying, and gives the first one's index.
  Index add_pushes(Index crate, Index face, Place from, Index last);
  std::span<const Push> pushes() const { return pushes_; }
  /// Whether a point is near enough to a push that what can be reached from it may have changed.
  bool affects(Index push, Vec2 point) const;

 private:
  bool moved(Index crate, Index last) const;
  bool blocks(const Crate& crate, Vec3 from, Vec3 to) const;
  /// Whether `box`, which the crate sweeps, is clear of walls, doors and the other crates.
  bool has_room(Index crate, const Crate& box, Index last);

  const Terrain& terrain_;
  Doors& doors_;
  std::vector<Crate> crates_;
  Buckets buckets_;
  std::vector<Push> pushes_;
  std::vector<Index> near_;
  std::vector<const Facet*> facets_;
  std::vector<std::array<Vec3, 4>> faces_;
};

}  // namespace skulk::planning
