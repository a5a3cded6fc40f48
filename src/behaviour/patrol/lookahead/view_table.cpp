#include "behaviour/patrol/lookahead/view_table.h"

#include <algorithm>
#include <map>
#include <utility>

#include "navigation/costly_floor.h"
#include "world/gaze.h"

namespace skulk {
namespace {

constexpr double most_cost = 4;  // That a plan gives floor, so that what lies beyond the worst is still patrolled.

bool same_moves(const Lists<Move>& first, const Lists<Move>& second) {
  const auto same = [](const Move& a, const Move& b) { return a.to == b.to && a.seconds == b.seconds; };
  for (Index node = 0; node < first.size(); ++node)
    if (!std::is_permutation(first[node].begin(), first[node].end(), second[node].begin(), second[node].end(), same))
      return false;
  return true;
}

void add_moves(const Beat& beat, ViewTable& table) {
  const Waypoints& waypoints = beat.waypoints;
  std::vector<Move> moves;
  std::vector<std::pair<Index, Move>> reversed;
  for (Index from = 0; from < waypoints.size(); ++from) {
    moves.clear();
    for (Index number = 0; number < waypoints.graph[from].size(); ++number) {
      Arc arc = waypoints.graph[from][number];
      if (beat.costly_floor)
        arc.length = std::min(beat.costly_floor->graph()[from][number].length, most_cost * arc.length);
      const double course = bearing(plan(waypoints.positions[arc.to] - waypoints.positions[from]));

      moves.push_back({arc.to, static_cast<float>(arc.length / beat.def.body.speed), static_cast<float>(course),
                       nearest_heading(course)});
      reversed.push_back({arc.to, {from, moves.back().seconds}});
    }
    table.moves.add_list(moves);
  }
  table.moves.shrink();
  table.backwards = Lists<Move>(waypoints.size(), reversed);
  if (same_moves(*table.backwards, table.moves)) table.backwards.reset();
}

/// Makes each set of stencils when it is first needed.
class StencilMaker {
 public:
  StencilMaker(const Beat& beat, const PointSites& cells)
      : gaze_(beat.world), cell_size_(2 * cells.block_reach / block_side) {
    for (Index heading = 0; heading < heading_count; ++heading)
      cones_[heading] = Cone::of(heading * heading_step, std::max(beat.def.body.view_angle, heading_step), 1e3);
    lattice_.present = ~SiteMask{0};
    for (Index slot = 0; slot < block_size; ++slot) {
      const Index row = slot / block_side;
      lattice_.x[slot] = static_cast<float>(slot % block_side) - (block_side - 1) / 2.0F;
      lattice_.y[slot] = static_cast<float>(row) - (block_side - 1) / 2.0F;
    }
  }

  /// Where in `stencils` those for a block start. `offset` is metres from the eye to its centre.
  Index find(Vec2 offset, std::vector<SiteMask>& stencils) {
    const auto steps = [&](double metres) { return static_cast<float>(std::floor(metres / cell_size_ + 0.5)); };
    const auto [entry, is_new] = starts_.try_emplace({steps(offset.x), steps(offset.y)}, count_of(stencils));
    if (is_new)
      for (const Cone& cone : cones_) stencils.push_back(gaze_.within(cone, lattice_, entry->first));
    return entry->second;
  }

 private:
  Gaze gaze_;
  double cell_size_;
  // These are in cells, not metres.
  std::array<Cone, heading_count> cones_;
  SiteBlock lattice_;
  std::map<Gaze::Offset, Index> starts_;
};

/// How good a lookout is; less is better. First comes the negated area of its circuit, since in 3D the nearest may be
/// on a table or a ledge that no guard gets to. Then comes its squared distance.
using Rank = std::pair<float, float>;

/// Makes the waypoint the lookout of each cell that it sees better than any before. `ranks` is by cell.
void note_lookout(const Beat& beat, const PointSites& cells, Index waypoint, std::vector<Rank>& ranks,
                  ViewTable& table) {
  const Vec3 position = beat.waypoints.positions[waypoint];
  const double area = beat.world.flat() ? 0 : beat.circuits.areas()[beat.circuits.of(beat.waypoints.places[waypoint])];
  for (const BlockView& outlook : table.outlooks[waypoint]) {
    table.blocks[outlook.block].seeable |= outlook.cells;
    each_slot(outlook.cells, [&](Index slot) {
      const Index cell = outlook.block * block_size + slot;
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
  table.blocks.reserve(cells.blocks.size());
  for (const SiteBlock& block : cells.blocks) table.blocks.push_back({block.centre});
  table.lookouts.resize(cells.size(), no_index);
  std::vector<Rank> ranks(cells.size(), {1, 0});

  // A guard rounds its turns and is never quite where the plan has it, so plans count on a slightly shorter range.
  const double range = 0.96 * std::min(beat.def.body.view_range, beat.grain);
  StencilMaker maker(beat, cells);
  const Doorways shut = Doorways::all_shut(beat.world);
  Gaze gaze(beat.world);
  std::vector<BlockView> outlooks;
  for (Index waypoint = 0; waypoint < waypoints.size(); ++waypoint) {
    const Vec3 position = waypoints.positions[waypoint];
    const Stance stance = beat.steering.stance_at(waypoints.places[waypoint]);
    Eye eye = eye_at(beat.world, position, beat.def.body.eye_height(stance), {});
    eye.doors = &shut;
    outlooks.clear();
    if (eye.open) {
      gaze.aim(eye, {.range = range});
      gaze.each_seen(cells, [&](Index block, SiteMask all_round) {
        outlooks.push_back({all_round, block, maker.find(plan(cells.blocks[block].centre - position), table.stencils)});
      });
    }
    table.outlooks.add_list(outlooks);
    note_lookout(beat, cells, waypoint, ranks, table);
  }
  table.outlooks.shrink();
  table.stencils.shrink_to_fit();
  return table;
}

}  // namespace skulk
