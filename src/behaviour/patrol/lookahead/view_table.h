#pragma once

#include <optional>
#include <vector>

#include "behaviour/beat.h"
#include "behaviour/patrol/lookahead/gain_kernel.h"
#include "world/point_sites.h"

namespace skulk {

inline constexpr Index heading_count = 16;
inline constexpr double heading_step = 360.0 / heading_count;  ///< Degrees.

/// The number of the heading nearest to an angle from -180 to 180 degrees.
inline Index nearest_heading(double degrees) {
  return static_cast<Index>(std::lround(degrees / heading_step) + heading_count) % heading_count;
}

/// An arc of the waypoint graph, as a plan needs it.
struct Move {
  Index to = 0;
  float seconds = 0;
  float course = 0;   ///< Degrees.
  Index heading = 0;  ///< The nearest to the course.
};

/// What can be seen from every waypoint. It never changes, and so counts on no door being open. A view's number is 16
/// times its waypoint's, plus its heading's.
struct ViewTable {
  /// What the choice of an errand reads of every block nearby, on one cache line.
  struct Block {
    Vec3 centre;
    SiteMask seeable = 0;  ///< The cells that are in some view.
  };

  Index view_count() const { return outlooks.size() * heading_count; }
  /// Calls `visit(block, mask)` for each block that the view's waypoint sees. The mask may be empty.
  template <typename Visit>
  void each_part(Index view, const Visit& visit) const {
    for (const BlockView& outlook : outlooks[view / heading_count])
      visit(outlook.block, outlook.cells & stencils[outlook.stencils + view % heading_count]);
  }

  /// The slots of a block that are in a cone: by where the block lies from the eye, to within half a cell, and
  /// then by heading. They are the same all over a level, so they stay in the cache.
  std::vector<SiteMask> stencils;
  Lists<BlockView> outlooks;             ///< By waypoint.
  Lists<Move> moves;                     ///< By waypoint.
  std::optional<Lists<Move>> backwards;  ///< The moves reversed, with no courses, unless they take the same times.
  std::vector<Block> blocks;
  std::vector<Index> lookouts;  ///< By seeable cell: the waypoint that it is best seen from.
};

ViewTable make_view_table(const Beat& beat, const PointSites& cells);

}  // namespace skulk
