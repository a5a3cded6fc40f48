#pragma once

#include <span>
#include <string>
#include <vector>

#include "skulk/formats.h"
#include "world/world_data.h"

namespace skulk {

/// To the centimetre. A flat level's points have two numbers where that is enough.
std::string point_in_words(Vec3 point, const Level& level);
/// "a", "a and b", "a, b and c", or "a, b, c and 4 more".
std::string list_in_words(const std::vector<std::string>& names);

/// Says which object of a level's file is at a place. Each question takes one pass over the level, so it is asked for
/// many places at once. Points are the world's own.
class SourceObjects {
 public:
  /// Of a flat level: a wall that blocks movement, an obstacle's base, or else a floor.
  using Number = Index;

  SourceObjects(const WorldData& world, const ItemOrigins& origins);

  std::string door(std::size_t index) const;
  std::string marker(std::size_t index) const;
  /// Empty for `no_index`.
  std::string name(Number object) const;
  bool is_floor(Number object) const { return object >= outlines_.size() - level_.floors.size(); }

  /// For each point, the object with the nearest edge within `reach` metres on its storey, or `no_index`. Of two that
  /// are as near, a wall comes before a floor.
  std::vector<Number> bordering(std::span<const Vec3> points, double reach = 0) const;
  /// For each point, the wall or obstacle that it is in, on a flat or a 3D level. Empty if there is none.
  std::vector<std::string> enclosing(std::span<const Vec3> points) const;
  /// The one that a point of uneven floor is on, or null.
  const Facet* facet_under(Vec3 point) const;
  /// For each of the world's facets, the shape, obstacle or polygon that it is of. Empty for null.
  std::vector<std::string> owning(std::span<const Facet* const> facets) const;

 private:
  double storey_at(double height) const;
  std::vector<std::string> enclosing_shapes(std::span<const Vec3> points) const;

  const WorldData& world_;
  const Level& level_;
  const ItemOrigins& origins_;
  std::vector<Outline> bases_;            // By obstacle.
  std::vector<const Outline*> outlines_;  // By Number.
  std::vector<std::size_t> walls_;        // By Number: which of the level's it is.
};

}  // namespace skulk
