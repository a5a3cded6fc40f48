#pragma once

#include <array>
#include <optional>
#include <vector>

#include "behaviour/beat.h"
#include "behaviour/patrol/lookahead/gain_kernel.h"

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

/// What can be seen from every waypoint at every heading. It never changes, and so counts on no door being
/// open. A view's number is 16 times its waypoint's, plus its heading's.
struct ViewTable {
  /// Where a waypoint's views lie among the parts.
  struct Outlook {
    Index first = 0;
    std::array<std::uint8_t, heading_count + 1> starts{};  ///< By heading, from `first`.
  };

  Index view_count() const { return count_of(outlooks) * heading_count; }
  PlannedView view(Index number) const {
    const Outlook& outlook = outlooks[number / heading_count];
    const ViewPart* first = parts.data() + outlook.first;
    return {first + outlook.starts[number % heading_count], first + outlook.starts[number % heading_count + 1]};
  }
  /// Calls `visit(block, mask)` for each part of a view.
  template <typename Visit>
  void each_part(Index number, const Visit& visit) const {
    const auto [first, last] = view(number);
    for (const ViewPart& part : std::span(first, last)) visit(part.block, SiteMask{part.high} << 32U | part.low);
  }

  std::vector<Outlook> outlooks;  ///< By waypoint.
  std::vector<ViewPart> parts;
  Lists<Index> blocks;             ///< By waypoint: those that its views use.
  Lists<Move> moves;               ///< By waypoint.
  std::optional<Graph> backwards;  ///< The waypoint graph with its arcs reversed, unless that is the same graph.
  std::vector<SiteMask> seeable;   ///< By block: the cells that are in some view.
  std::vector<Index> lookouts;     ///< By seeable cell: the waypoint that it is best seen from.
};

ViewTable make_view_table(const Beat& beat, const PointSites& cells);

}  // namespace skulk
