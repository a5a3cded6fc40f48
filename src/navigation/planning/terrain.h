#pragma once

#include <memory>
#include <span>
#include <vector>

#include "world/world_data.h"

namespace skulk::planning {

inline constexpr double crouch_pace = 2;  ///< How many times longer a metre takes when crouching,
inline constexpr double push_pace = 2;    ///< and when pushing.

/// A straight part of a walk, over one kind of ground.
struct Piece {
  Vec3 end;
  double speed = 0;  ///< Metres a second.
  bool low = false;  ///< The body crouches.
};

/// The floor as one body finds it: where it can stand, and how fast it moves there.
class Terrain {
 public:
  Terrain(std::shared_ptr<const WorldData> world, std::shared_ptr<const Walkable> walkable, Body body);

  const WorldData& world() const { return *world_; }
  const Walkable& walkable() const { return *walkable_; }
  const Mesh& mesh() const { return *walkable_->mesh; }
  const Body& body() const { return body_; }
  const std::shared_ptr<const WorldData>& shared_world() const { return world_; }
  const std::shared_ptr<const Walkable>& shared_walkable() const { return walkable_; }

  /// Where the body stands for a point of the level that is up to `headroom` metres in the air: an error if that is
  /// off the floor, and invalid if the body does not fit.
  Result<Place> stand(std::string_view name, Vec3 point, double headroom = snap_distance) const;
  /// The same for one of the level's markers; invalid in either case.
  Place stand_at_marker(Index marker) const;
  /// The place under a point of the level at which a move ends. It is not moved sideways, so it may be invalid.
  Place land(Vec3 point) const;
  /// The place on a straight walk at `point`, which rounding may have put a hair inside a wall.
  Place advance(Place from, Vec2 point) const;
  /// Cuts a straight walk where its slope or its ground changes. There is at least one piece. Valid until the next
  /// call.
  std::span<const Piece> pieces(Place from, Place to);
  /// That a jump or a hand-made link takes.
  double seconds(const PlacedLink& link) const;

  /// Metres between samples beside a wall.
  double spacing() const { return spacing_; }
  /// With 0, it picks one that suits the mesh.
  void set_spacing(double metres);

 private:
  void add_pieces(Vec3 from, Vec3 to, Ground first, Ground last);

  std::shared_ptr<const WorldData> world_;
  std::shared_ptr<const Walkable> walkable_;
  Body body_;
  double spacing_ = 0;
  std::vector<Index> costly_;  // The regions whose cost is not 1.
  Buckets costly_buckets_;     // Of their bounds.
  std::vector<Piece> pieces_;
  std::vector<Place> draped_;
  std::vector<Index> near_;
  std::vector<double> cuts_;
};

/// Overwrites `found` with the items of the buckets along a segment, in rising order and once each.
void gather_along(const Buckets& buckets, Vec2 from, Vec2 to, double margin, std::vector<Index>& found);

inline std::array<Vec2, 4> corners_of(const Box& box) {
  return {box.low, Vec2{box.high.x, box.low.y}, box.high, Vec2{box.low.x, box.high.y}};
}

}  // namespace skulk::planning
