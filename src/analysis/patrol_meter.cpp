#include "analysis/patrol_meter.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/clearance.h"
#include "geometry/locate.h"
#include "navigation/circuits.h"
#include "navigation/standing.h"
#include "world/eye.h"
#include "world/grid_cells.h"
#include "world/world_data.h"

namespace skulk {
namespace {

bool any_pair_within(std::span<const Pose> guards, double metres) {
  for (std::size_t first = 0; first < guards.size(); ++first)
    for (std::size_t second = 0; second < first; ++second)
      if (distance(guards[first].position, guards[second].position) < metres) return true;
  return false;
}

void add_flat_cells(const WorldData& world, double clearance, MeasureCells& cells) {
  const Mesh& floor = *world.floor;
  const double needed = clearance - 1e-4;  // Metres; a cell exactly that far from a wall counts.
  const PointSites grid = make_grid_cells(floor, cells.size, 0).value();
  std::vector<Beam> pending;
  grid.each([&](Index site) {
    const Vec3 centre = grid.position(site);
    const Place place = locate(floor, plan(centre), centre.z);
    if (place.valid() && find_clearance(floor, place, needed, pending).distance >= needed &&
        (world.guard_floor == world.floor || locate(*world.guard_floor, place.point, centre.z).valid()))
      cells.centres.push_back(world.frame.outward(centre));
  });
}

void add_uneven_cells(const WorldData& world, const Mesh& mesh, const Circuits& circuits, std::span<const Pose> starts,
                      MeasureCells& cells) {
  std::vector<bool> measured(circuits.areas().size(), false);
  measured[circuits.largest()] = true;
  for (const Pose& start : starts)
    if (const Place place = stand_near(world, mesh, world.frame.inward(start.position), snap_distance); place.valid())
      measured[circuits.of(place)] = true;
  for (const Place place : grid_places(mesh, world.floor->buckets.box().low, cells.size))
    if (measured[circuits.of(place)]) cells.centres.push_back(world.frame.outward(mesh.position(place)));
}

}  // namespace

MeasureCells find_measure_cells(const World& world, const Body& body, std::span<const Pose> starts) {
  const WorldData& data = *world.data();
  const auto sum = [](const std::vector<double>& areas) { return std::accumulate(areas.begin(), areas.end(), 0.0); };
  MeasureCells cells;
  cells.size *= std::ceil(std::sqrt(data.floor->total_area() / squared(cells.size) / 4e6));
  if (data.flat()) add_flat_cells(data, 0.5, cells);
  cells.narrow = data.flat() && cells.centres.empty();
  if (cells.narrow) add_flat_cells(data, std::min(body.radius, 0.25), cells);
  if (const auto walkable = walkable_for(data, body, true); walkable && (*walkable)->mesh->triangle_count() > 0) {
    const Circuits circuits(**walkable);
    cells.floor_share = circuits.areas()[circuits.largest()] / sum(circuits.areas());
    if (!data.flat()) add_uneven_cells(data, *(*walkable)->mesh, circuits, starts, cells);
  }
  cells.buckets = Buckets(count_of(cells.centres), count_of(cells.centres) / 6.0,
                          [&](Index cell) { return std::array{plan(data.frame.turned(cells.centres[cell]))}; });
  return cells;
}

PatrolMeter::PatrolMeter(World world, const MeasureCells& cells, const Body& body, double tick, const Doorways* doors)
    : world_(std::move(world)), cells_(cells), body_(body), doors_(doors), tick_(tick), records_(cells.centres.size()) {
  if (world_.data()->flat() || !body.can.crouch) return;
  if (const auto walkable = walkable_for(*world_.data(), body, true)) crouching_floor_ = (*walkable)->mesh;
}

/// A cell's idleness is summed when it is seen again, so that unseen cells cost nothing per tick.
void PatrolMeter::close_gap(CellRecord& record, double ticks_unseen) const {
  record.idleness += ticks_unseen * (ticks_unseen + 1) / 2 * squared(tick_);
  record.longest = std::max(record.longest, ticks_unseen * tick_);
}

void PatrolMeter::note_seen(Index cell) {
  CellRecord& record = records_[cell];
  if (record.last_seen == ticks_) return;
  close_gap(record, ticks_ - record.last_seen - 1);
  record.last_seen = ticks_;
  record.watched += tick_;
}

void PatrolMeter::look_by_rays(const Pose& guard) {
  const WorldData& world = *world_.data();
  const Vec3 feet = world.frame.inward(guard.position);
  const Place under = crouching_floor_ ? snap(*crouching_floor_, feet, same_floor, same_floor) : Place{};
  const Stance stance = under.valid() && crouching_floor_->ground(under).low ? Stance::crouching : Stance::standing;
  Eye eye = eye_at(world, feet, body_.eye_height(stance), {});
  eye.doors = doors_;
  const Cone cone = Cone::of(guard.heading, body_.view_angle, body_.view_range);
  const Box reach = cone.bounds();
  const Vec2 at = plan(world.frame.turned(guard.position));
  cells_.buckets.within({at + reach.low, at + reach.high}, [&](Index cell) {
    if (records_[cell].last_seen != ticks_ && sees_floor(world, eye, cone, world.frame.inward(cells_.centres[cell])))
      note_seen(cell);
  });
}

void PatrolMeter::look(const Pose& guard) {
  if (sees_by_rays(*world_.data())) {
    look_by_rays(guard);
    return;
  }
  // Heights matter on a flat level only where something is low enough to see over.
  const WorldData& world = *world_.data();
  const Vec3 up = world.frame.turned({0, 0, world.level->obstacles.empty() ? 0.0 : 1.0});
  const Vec3 target_rise = up * sighting_height(world);
  const View view{guard.position + up * std::min(body_.eye_height(Stance::standing), 0.9 * eye_headroom), guard.heading,
                  body_.view_angle, body_.view_range};
  SeenArea area;
  if (!world_.seen_area(view, area)) return;  // In the middle of a link.
  Box box;
  for (const Vec3 point : area.outline) box.add(plan(world.frame.turned(point)));
  near_.clear();
  points_.clear();
  cells_.buckets.within(box.grown(0.002 * view.range), [&](Index cell) {  // The margin covers the chords.
    near_.push_back(cell);
    points_.push_back(cells_.centres[cell] + target_rise);
  });
  if (!world_.seen_points(view, points_, seen_)) return;
  const Vec3 eye = world.frame.inward(view.eye);
  for (const std::uint32_t index : seen_)
    if (doors_ == nullptr || !doors_->blocks_sight(eye, world.frame.inward(points_[index]))) note_seen(near_[index]);
}

void PatrolMeter::add(std::span<const Pose> guards) {
  if (++ticks_ > 0) {
    for (std::size_t guard = 0; guard < guards.size(); ++guard) {
      look(guards[guard]);
      turned_ += std::abs(wrapped(guards[guard].heading - before_[guard].heading));
    }
    if (any_pair_within(guards, 1)) crowded_ += tick_;
  }
  before_.assign(guards.begin(), guards.end());
}

PatrolMeasures PatrolMeter::finish() {
  PatrolMeasures measures{.seconds = ticks_ * tick_, .floor_share = cells_.floor_share};
  const double seconds = std::max(measures.seconds, tick_);
  measures.crowding = crowded_ / seconds;
  measures.mean_turn_rate = turned_ / seconds / std::max(count_of(before_), 1U);
  double least = infinity;
  double most = 0;
  for (const CellRecord& record : records_) {
    least = std::min(least, record.watched);
    most = std::max(most, record.watched);
  }
  const double share = 1.0 / std::max(count_of(records_), 1U);
  for (CellRecord& record : records_) {
    close_gap(record, ticks_ - record.last_seen);
    if (most > least) measures.coverage += share * (record.watched - least) / (most - least);
    if (record.watched > 0) measures.seen_share += share;
    measures.mean_idleness += share * record.idleness / seconds;
    measures.worst_idleness = std::max(measures.worst_idleness, record.longest);
  }
  return measures;
}

}  // namespace skulk
