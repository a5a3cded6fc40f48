#pragma once

#include <memory>
#include <vector>

#include "games/bare_sight.h"
#include "games/placer.h"
#include "navigation/ways.h"

namespace skulk {

/// What a thief needs of one world: its own floor, the doors as they stand, and the corners where things are put.
/// Nothing in it is saved. Points are in the level's coordinates.
class HeistGround {
 public:
  static Result<std::unique_ptr<HeistGround>> create(const World& world, const Body& guard, const Body& thief);
  HeistGround(World world, Placer placer, const std::shared_ptr<const Walkable>& walkable, const Body& guard,
              Body thief);

  const Body& body() const { return body_; }
  /// The body's radius, but never so small that a step could not be taken in parts of it.
  double girth() const { return std::max(body_.radius, 0.1); }
  const Ways& ways() const { return ways_; }
  const BareSight& sight() const { return sight_; }
  void set_door(Index door, DoorState state);

  Vec3 inward(Vec3 point) const { return world_.data()->frame.inward(point); }
  Vec3 outward(Vec3 point) const { return world_.data()->frame.outward(point); }
  Vec3 position(Place place) const { return outward(ways_.mesh().position(place)); }
  /// Where the body stands for a point, however far that is from the floor.
  Place stand(Vec3 point) const;
  /// Whether a straight walk leads there, through no shut door.
  bool is_clear(Place from, Place to) const;

  /// The corners of the largest part of the floor that needs no key. There is at least one.
  std::vector<Vec3> home_corners() const;
  /// Those that these keys lead to from a point, and back.
  std::vector<Vec3> corners_from(Vec3 point, const Keyring& keys) const;
  /// Of some corners, the one that is farthest by path from the nearest of the points.
  Vec3 farthest(std::vector<Vec3> corners, std::span<const Vec3> points);
  /// A step out from a corner, where a coin or a body is clear of the walls.
  Vec3 out_of_corner(Vec3 corner) const;

 private:
  World world_;
  Body body_;
  Placer placer_;
  std::vector<Vec3> corners_;
  Ways ways_;
  BareSight sight_;
};

/// The place of a body's mesh that is nearest to a point in the level's coordinates. The mesh must have a triangle.
Place nearest_footing(const WorldData& world, const Mesh& mesh, Vec3 point);

}  // namespace skulk
