#include "behaviour/patrol/lookahead/view_table.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "navigation/costly_floor.h"
#include "world/gaze.h"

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

struct Part {
  int cells;
  Index block;
  SiteMask mask;
};

void keep_largest(std::vector<Part>& parts, std::vector<ViewPart>& kept) {
  std::sort(parts.begin(), parts.end(),
            [](const Part& a, const Part& b) { return std::tie(b.cells, a.block) < std::tie(a.cells, b.block); });
  for (const Part& part : std::span(parts).first(std::min<std::size_t>(parts.size(), view_blocks)))
    kept.push_back({static_cast<std::uint32_t>(part.mask), static_cast<std::uint32_t>(part.mask >> 32U), part.block});
}

/// How good a lookout is; less is better. First comes the negated area of its circuit, since in 3D the nearest may be
/// on a table or a ledge that no guard gets to. Then comes its squared distance.
using Rank = std::pair<float, float>;

/// Makes the waypoint the lookout of each cell that it sees better than any before. `ranks` is by cell.
void note_lookout(const Beat& beat, const PointSites& cells, Index waypoint, std::vector<Rank>& ranks,
                  ViewTable& table) {
  const Vec3 position = beat.waypoints.positions[waypoint];
  const double area = beat.world.flat() ? 0 : beat.circuits.areas()[beat.circuits.of(beat.waypoints.places[waypoint])];
  for (const Index block : table.blocks[waypoint]) {
    SiteMask seen = 0;
    for (Index view = waypoint * heading_count; view < (waypoint + 1) * heading_count; ++view)
      table.each_part(view, [&](Index own, SiteMask mask) { seen |= own == block ? mask : 0; });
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

ViewTable make_view_table(const Beat& beat, const PointSites& cells) {
  const Waypoints& waypoints = beat.waypoints;
  ViewTable table;
  add_moves(beat, table);
  table.outlooks.resize(waypoints.size());
  table.seeable.resize(cells.blocks.size(), 0);
  table.lookouts.resize(cells.size(), no_index);
  std::vector<Rank> ranks(cells.size(), {1, 0});

  // A guard rounds its turns and is never quite where the plan has it, so plans count on a slightly shorter range.
  const double range = 0.96 * std::min(beat.def.body.view_range, beat.grain);
  std::array<Cone, heading_count> cones;
  for (Index heading = 0; heading < heading_count; ++heading)
    cones[heading] = Cone::of(heading * heading_step, std::max(beat.def.body.view_angle, heading_step), range);

  const Doorways shut = Doorways::all_shut(beat.world);
  Gaze gaze(beat.world);
  std::array<std::vector<Part>, heading_count> parts;
  std::vector<Index> blocks;
  for (Index waypoint = 0; waypoint < waypoints.size(); ++waypoint) {
    const Vec3 position = waypoints.positions[waypoint];
    const Stance stance = beat.steering.stance_at(waypoints.places[waypoint]);
    Eye eye = eye_at(beat.world, position, beat.def.body.eye_height(stance), {});
    eye.doors = &shut;
    for (auto& list : parts) list.clear();
    blocks.clear();
    if (eye.open) {
      gaze.aim(eye, {.range = range});
      gaze.each_seen(cells, [&](Index block, SiteMask all_round) {
        blocks.push_back(block);
        for (Index heading = 0; heading < heading_count; ++heading)
          if (const SiteMask mask = all_round & gaze.within(cones[heading], cells.blocks[block]); mask != 0)
            parts[heading].push_back({std::popcount(mask), block, mask});
      });
    }
    table.blocks.add_list(blocks);
    ViewTable::Outlook& outlook = table.outlooks[waypoint];
    outlook.first = count_of(table.parts);
    for (Index heading = 0; heading < heading_count; ++heading) {
      keep_largest(parts[heading], table.parts);
      outlook.starts[heading + 1] = static_cast<std::uint8_t>(table.parts.size() - outlook.first);
    }
    note_lookout(beat, cells, waypoint, ranks, table);
  }
  table.parts.shrink_to_fit();
  table.blocks.shrink();
  return table;
}

}  // namespace skulk
