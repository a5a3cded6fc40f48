#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "skulk/error.h"
#include "skulk/level.h"
#include "skulk/vector.h"

namespace skulk {

struct WorldData;

/// Metres. A point this near the floor is taken to be on it; a point farther off is an error.
inline constexpr double snap_distance = 1;

struct Bounds {
  Vec3 low;
  Vec3 high;
};

/// The measures of a level. The last three describe its skeleton: the centre lines of the floor that guards may use.
struct LevelFigures {
  double area = 0;  ///< Square metres of floor.
  int islands = 0;  ///< Pieces of floor that a point cannot walk between without a link.
  int skeleton_edges = 0;
  double radius = 0;    ///< Metres from the most central node of the skeleton's largest part to its farthest node.
  double diameter = 0;  ///< Metres between the two nodes of that part that lie farthest apart.
};

struct Segment {
  Vec3 from;
  Vec3 to;
};

/// The narrowest place of a passage.
struct Gap {
  Vec3 position;
  double width = 0;  ///< Metres.
};

/// What an eye takes in. The cone is a wedge seen from above: it has no limit up or down.
struct View {
  Vec3 eye;
  double heading = 0;   ///< Degrees from +x towards +y (towards +z when y is up).
  double angle = 360;   ///< Degrees from one edge of the cone to the other; above 0, at most 360.
  double range = 1e12;  ///< Metres; above 0.
};

/// The floor that a View takes in. On a flat level it is exact and has an outline. In 3D, or with the host's own ray
/// cast, it is estimated from samples instead.
struct SeenArea {
  std::vector<Vec3> outline;  ///< Anticlockwise. Exact along walls; chords of at most 5° follow the range's arc.
  double area = 0;            ///< Square metres, as seen from above.
  std::vector<Vec3> samples;  ///< Points of the floor that are in view. They lie thicker near the eye.
};

/// A host's own ray cast: whether something hides one point from the other, in the level's coordinates.
using BlocksSight = std::function<bool(Vec3 eye, Vec3 target)>;

/// A baked level. It never changes, copies share one set of data, and any number of threads may use it at once.
class World {
 public:
  explicit World(std::shared_ptr<const WorldData> data);

  /// What it was baked from.
  const Level& level() const;
  /// The first body that it was baked for.
  const Body& body() const;

  Bounds bounds() const;
  LevelFigures figures() const;
  /// The edges of the floor, each with the floor on its left: outer rings run anticlockwise and holes clockwise.
  std::vector<Outline> outlines() const;
  std::vector<Segment> skeleton() const;
  const std::vector<Region>& regions() const;
  /// Passages narrower than `width` metres, narrowest first.
  std::vector<Gap> gaps(double width) const;

  /// The point of the floor under or nearest to `point`, if there is one within `snap_distance`.
  std::optional<Vec3> nearest_floor(Vec3 point) const;
  /// Metres from `point` to the nearest edge of the floor, but at most `limit`. Empty if it is not over the floor.
  std::optional<double> clearance(Vec3 point, double limit) const;

  /// Whether a straight line joins the two. It may run along a wall or end on one, but no seam lets it through. On a
  /// flat level both must be within `snap_distance` of the floor, and a target inside a wall is hidden.
  Result<bool> sees(Vec3 eye, Vec3 target) const;
  /// How much of a body the eye sees, from 0 to 1: the share of its head, shoulders, waist and knees.
  Result<double> seen_share(Vec3 eye, Vec3 feet, const Body& body, Stance stance = Stance::standing) const;
  /// The visibility polygon, or with a narrower View the view cone. `seen` is overwritten and keeps its capacity. On a
  /// flat level, obstacles lower than the eyes of `body()` cast no shadow in it.
  Result<void> seen_area(const View& view, SeenArea& seen) const;
  /// Overwrites `seen` with the indices of the `points` that are in view, in rising order.
  Result<void> seen_points(const View& view, std::span<const Vec3> points, std::vector<std::uint32_t>& seen) const;
  /// The same world, in which `blocks` decides every line of sight; an empty one hands that back to Skulk. It is
  /// called from each thread that uses the world, and runs repeat only if its answers do.
  World with_sight(BlocksSight blocks) const;

  /// For Skulk's own use.
  const std::shared_ptr<const WorldData>& data() const { return data_; }

 private:
  std::shared_ptr<const WorldData> data_;
};

}  // namespace skulk
