#include "analysis/patrol_meter.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/clearance.h"
#include "geometry/locate.h"
#include "world/cone.h"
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

}  // namespace

MeasureCells find_measure_cells(const World& world) {
  const WorldData& data = *world.data();
  const Mesh& floor = *data.floor;
  MeasureCells cells;
  const double area = std::accumulate(floor.island_areas.begin(), floor.island_areas.end(), 0.0);
  cells.size *= std::ceil(std::sqrt(area / squared(cells.size) / 4e6));
  const double needed = 0.5 - 1e-4;  // Metres; a cell exactly 0.5 m from a wall counts.
  const PointSites grid = make_grid_cells(floor, cells.size, 0).value();
  std::vector<Beam> pending;
  grid.each([&](Index site) {
    const Vec3 centre = grid.position(site);
    const Place place = locate(floor, plan(centre), centre.z);
    if (place.valid() && find_clearance(floor, place, needed, pending).distance >= needed &&
        (data.guard_floor == data.floor || locate(*data.guard_floor, place.point, centre.z).valid()))
      cells.centres.push_back(data.frame.outward(centre));
  });
  cells.buckets = Buckets(count_of(cells.centres), count_of(cells.centres) / 6.0,
                          [&](Index cell) { return std::array{plan(cells.centres[cell])}; });
  return cells;
}

PatrolMeter::PatrolMeter(World world, const MeasureCells& cells, const Body& body, double tick)
    : world_(std::move(world)), cells_(cells), body_(body), tick_(tick), records_(cells.centres.size()) {}

/// A cell's idleness is summed when it is seen again, so that unseen cells cost nothing per tick.
void PatrolMeter::close_gap(CellRecord& record, double ticks_unseen) const {
  record.idleness += ticks_unseen * (ticks_unseen + 1) / 2 * squared(tick_);
  record.longest = std::max(record.longest, ticks_unseen * tick_);
}

void PatrolMeter::look(const Pose& guard) {
  const View view{guard.position, guard.heading, body_.view_angle, body_.view_range};
  SeenArea area;
  if (!world_.seen_area(view, area)) return;  // In the middle of a link.
  Box box;
  for (const Vec3 point : area.outline) box.add(plan(point));
  near_.clear();
  points_.clear();
  cells_.buckets.within(box.grown(0.002 * view.range), [&](Index cell) {  // The margin covers the chords.
    near_.push_back(cell);
    points_.push_back(cells_.centres[cell]);
  });
  if (!world_.seen_points(view, points_, seen_)) return;
  for (const std::uint32_t index : seen_) {
    CellRecord& record = records_[near_[index]];
    if (record.last_seen == ticks_) continue;
    close_gap(record, ticks_ - record.last_seen - 1);
    record.last_seen = ticks_;
    record.watched += tick_;
  }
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
  PatrolMeasures measures{.seconds = ticks_ * tick_};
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
