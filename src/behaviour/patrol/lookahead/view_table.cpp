#include "behaviour/patrol/lookahead/view_table.h"

#include <algorithm>
#include <utility>

#include "navigation/costly_floor.h"

namespace skulk {
namespace {

constexpr double most_cost = 4;  // That a plan gives floor, so that what lies beyond the worst is still patrolled.

bool same_arcs(const Graph& first, const Graph& second) {
  const auto same = [](const Arc& a, const Arc& b) { return a.to == b.to && a.length == b.length; };
  for (Index node = 0; node < first.size(); ++node)
    if (!std::is_permutation(first[node].begin(), first[node].end(), second[node].begin(), second[node].end(), same))
      return false;
  return true;
}

void add_moves(const Beat& beat, ViewTable& table) {
  const Waypoints& waypoints = beat.waypoints;
  std::vector<Move> moves;
  std::vector<std::pair<Index, Arc>> reversed;
  for (Index from = 0; from < waypoints.size(); ++from) {
    moves.clear();
    for (Index number = 0; number < waypoints.graph[from].size(); ++number) {
      Arc arc = waypoints.graph[from][number];
      if (beat.costly_floor)
        arc.length = std::min(beat.costly_floor->graph()[from][number].length, most_cost * arc.length);
      const double course = bearing(plan(waypoints.positions[arc.to] - waypoints.positions[from]));

      moves.push_back({arc.to, static_cast<float>(arc.length / beat.def.body.speed), static_cast<float>(course),
                       nearest_heading(course)});
      reversed.push_back({arc.to, {from, arc.length}});
    }
    table.moves.add_list(moves);
  }
  table.moves.shrink();
  table.backwards = Graph(waypoints.size(), reversed);
  if (same_arcs(*table.backwards, waypoints.graph)) table.backwards.reset();
}

ViewPart part_of(Index block, SiteMask mask) {
  return {static_cast<std::uint32_t>(mask), static_cast<std::uint32_t>(mask >> 32U), block};
}

ViewTable::Outlook outlook_on(const ViewTable& table, const Gaze& gaze, const PointSites& cells, Index block,
                              SiteMask seen) {
  ViewTable::Outlook outlook{part_of(block, seen), gaze.offset_of(cells.blocks[block])};
  for (Index heading = 0; heading < heading_count; ++heading) {
    const SiteMask mask = seen & gaze.within(table.cones[heading], cells.blocks[block], outlook.offset);
    if (mask != 0) outlook.some |= 1U << heading;
    if (mask == seen) outlook.all |= 1U << heading;
  }
  return outlook;
}

/// How good a lookout is; less is better. First comes the negated area of its circuit, since in 3D the nearest may be
/// on a table or a ledge that no guard gets to. Then comes its squared distance.
using Rank = std::pair<float, float>;

/// Makes the waypoint the lookout of each cell that it sees better than any before. `ranks` is by cell.
void note_lookout(const Beat& beat, const PointSites& cells, const Gaze& gaze, Index waypoint, std::vector<Rank>& ranks,
                  ViewTable& table) {
  const Vec3 position = beat.waypoints.positions[waypoint];
  const double area = beat.world.flat() ? 0 : beat.circuits.areas()[beat.circuits.of(beat.waypoints.places[waypoint])];
  std::array<CutView, heading_count> views;
  for (Index heading = 0; heading < heading_count; ++heading)
    views[heading] = table.cut(waypoint * heading_count + heading, cells, gaze);
  for (const ViewTable::Outlook& outlook : table.outlooks[waypoint]) {
    const Index block = outlook.cells.block;
    SiteMask seen = 0;
    for (const CutView& view : views)
      for (const ViewPart& part : view.parts) seen |= part.block == block ? mask_of(part) : 0;
    table.seeable[block] |= seen;
    each_slot(seen, [&](Index slot) {
      const Index cell = block * block_size + slot;
      const Rank rank{static_cast<float>(-area), static_cast<float>(squared(cells.position(cell) - position))};
      if (rank >= ranks[cell]) return;
      ranks[cell] = rank;
      table.lookouts[cell] = waypoint;
    });
  }
}

}  // namespace

CutView ViewTable::cut(Index view, const PointSites& cells, const Gaze& gaze) const {
  const Index heading = view % heading_count;
  CutView kept{view};
  std::array<std::uint64_t, view_blocks> ranks{};  // More cells first, and then the lower block.
  for (const Outlook& outlook : outlooks[view / heading_count]) {
    if ((outlook.some >> heading & 1U) == 0) continue;
    const Index block = outlook.cells.block;
    SiteMask mask = mask_of(outlook.cells);
    if ((outlook.all >> heading & 1U) == 0) mask &= gaze.within(cones[heading], cells.blocks[block], outlook.offset);
    std::uint64_t rank = static_cast<std::uint64_t>(std::popcount(mask)) << 32U | ~block;
    ViewPart part = part_of(block, mask);
    kept.count = std::min(kept.count + 1, view_blocks);
    for (Index place = 0; place < kept.count; ++place) {
      if (rank < ranks[place]) continue;
      std::swap(rank, ranks[place]);
      std::swap(part, kept.parts[place]);
    }
  }
  return kept;
}

ViewTable make_view_table(const Beat& beat, const PointSites& cells) {
  const Waypoints& waypoints = beat.waypoints;
  ViewTable table;
  add_moves(beat, table);
  table.seeable.resize(cells.blocks.size(), 0);
  table.lookouts.resize(cells.size(), no_index);
  std::vector<Rank> ranks(cells.size(), {1, 0});

  // A guard rounds its turns and is never quite where the plan has it, so plans count on a slightly shorter range.
  const double range = 0.96 * std::min(beat.def.body.view_range, beat.grain);
  for (Index heading = 0; heading < heading_count; ++heading)
    table.cones[heading] = Cone::of(heading * heading_step, std::max(beat.def.body.view_angle, heading_step), range);

  const Doorways shut = Doorways::all_shut(beat.world);
  Gaze gaze(beat.world);
  std::vector<ViewTable::Outlook> outlooks;
  for (Index waypoint = 0; waypoint < waypoints.size(); ++waypoint) {
    const Vec3 position = waypoints.positions[waypoint];
    const Stance stance = beat.steering.stance_at(waypoints.places[waypoint]);
    Eye eye = eye_at(beat.world, position, beat.def.body.eye_height(stance), {});
    eye.doors = &shut;
    outlooks.clear();
    if (eye.open) {
      gaze.aim(eye, {.range = range});
      gaze.each_seen(cells, [&](Index block, SiteMask all_round) {
        outlooks.push_back(outlook_on(table, gaze, cells, block, all_round));
      });
    }
    table.outlooks.add_list(outlooks);
    note_lookout(beat, cells, gaze, waypoint, ranks, table);
  }
  table.outlooks.shrink();
  return table;
}

}  // namespace skulk
