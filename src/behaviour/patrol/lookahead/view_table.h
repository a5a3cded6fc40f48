#pragma once

#include <array>
#include <optional>
#include <vector>

#include "behaviour/beat.h"
#include "behaviour/patrol/lookahead/gain_kernel.h"
#include "world/gaze.h"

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

inline SiteMask mask_of(const ViewPart& part) { return SiteMask{part.high} << 32U | part.low; }

/// The parts of one view, largest first.
struct CutView {
  Index number = no_index;
  Index count = 0;
  std::array<ViewPart, view_blocks> parts{};
};

/// What can be seen from every waypoint. It never changes, and so counts on no door being open. A view's number is 16
/// times its waypoint's, plus its heading's.
struct ViewTable {
  /// What is seen of one block, all round.
  struct Outlook {
    ViewPart cells;
    Gaze::Offset offset;
    // One bit for each heading whose cone holds some of those cells, and all of them.
    std::uint16_t some = 0;
    std::uint16_t all = 0;
  };

  Index view_count() const { return outlooks.size() * heading_count; }
  CutView cut(Index view, const PointSites& cells, const Gaze& gaze) const;

  std::array<Cone, heading_count> cones;
  Lists<Outlook> outlooks;         ///< By waypoint.
  Lists<Move> moves;               ///< By waypoint.
  std::optional<Graph> backwards;  ///< The waypoint graph with its arcs reversed, unless that is the same graph.
  std::vector<SiteMask> seeable;   ///< By block: the cells that are in some view.
  std::vector<Index> lookouts;     ///< By seeable cell: the waypoint that it is best seen from.
};

ViewTable make_view_table(const Beat& beat, const PointSites& cells);

}  // namespace skulk
