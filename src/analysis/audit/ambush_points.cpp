#include "analysis/audit/ambush_points.h"

#include <algorithm>
#include <tuple>

#include "analysis/audit/room_at.h"
#include "core/angles.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "world/world_data.h"

namespace skulk {

AmbushMeter::AmbushMeter(const WorldData& world, const MeasureCells& cells, const Doorways& doors, double tick)
    : world_(world),
      cells_(cells),
      doors_(doors),
      lull_(static_cast<int>(std::lround(5 / tick))),
      chances_(cells.centres.size(), 0),
      last_chances_(cells.centres.size(), -1) {}

void AmbushMeter::add(std::span<const Pose> guards, const std::vector<CellRecord>& records) {
  constexpr double reach = 2;  // Metres: two or three quick steps.
  const Mesh& floor = *world_.floor;
  ++ticks_;
  for (const Pose& guard : guards) {
    const Vec3 feet = world_.frame.inward(guard.position);
    const Place place = snap(floor, feet, same_floor, same_floor);
    if (!place.valid()) continue;  // On a link.
    const Vec2 facing = direction(guard.heading);
    cells_.buckets.within(box_around(plan(world_.frame.turned(guard.position)), reach), [&](Index cell) {
      const Vec3 point = world_.frame.inward(cells_.centres[cell]);
      if (ticks_ - records[cell].last_seen < lull_ || distance(point, feet) > reach ||
          dot(plan(point - feet), facing) >= 0)
        return;
      const Place reached = go_straight(floor, place, plan(point));
      if (!reached.valid() || std::abs(floor.height(reached) - point.z) > same_floor) return;
      if (const Index door = doors_.crossed(feet, point); door != no_index && doors_.shut(door)) return;
      if (ticks_ - last_chances_[cell] > lull_) ++chances_[cell];
      last_chances_[cell] = ticks_;
    });
  }
}

std::vector<AmbushPoint> find_ambush_points(const World& world, const PatrolSurvey& survey, std::size_t most) {
  const std::vector<Vec3>& centres = survey.record.cells.centres;
  if (centres.empty()) return {};
  std::vector<double> shares;
  shares.reserve(centres.size());
  for (Index cell = 0; cell < centres.size(); ++cell) shares.push_back(survey.watched(cell));
  const auto median = shares.begin() + count_of(shares) / 2;
  std::nth_element(shares.begin(), median, shares.end());

  std::vector<std::tuple<double, double, Index>> ranked;
  for (Index cell = 0; cell < centres.size(); ++cell)
    if (survey.chances[cell] >= 1 && survey.watched(cell) <= *median)
      ranked.emplace_back(-survey.chances[cell], survey.watched(cell), cell);
  std::sort(ranked.begin(), ranked.end());
  std::vector<AmbushPoint> points;
  for (const auto& [fewest, watched, cell] : ranked) {
    if (points.size() == most) break;
    const Vec3 position = centres[cell];
    const auto crowds = [&](const AmbushPoint& other) { return distance(other.position, position) < 4; };
    if (std::none_of(points.begin(), points.end(), crowds))
      points.push_back({position, room_name_at(world, position), -fewest * 60 / survey.record.mean.seconds, watched});
  }
  return points;
}

}  // namespace skulk
