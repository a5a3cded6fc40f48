#include "behaviour/sneak/roadmap/trajectories.h"

#include "core/angles.h"

namespace skulk {
namespace {

constexpr double least_speed = 0.05;  // Metres a second. A slower guard is taken to be going the way that it faces.
constexpr Index most_marks = 1024;    // For one guard, so that a view as long as the level does not mark all of it.

}  // namespace

Trajectories::Trajectories(const Prowl& prowl, const SneakRoads& roads, NodeFinder& finder)
    : prowl_(prowl), roads_(roads), finder_(finder), search_(roads.nodes.size()), heat_(roads.nodes.size(), 0) {
  constexpr std::size_t usual_guards = 32;
  trajectories_.reserve(usual_guards);
  marks_.reserve(most_marks);
}

void Trajectories::project() {
  heat_.clear();
  marks_.clear();
  trajectories_.clear();
  const Body& guard = prowl_.def.guard;
  for (const Rival& rival : prowl_.rivals) {
    const double speed = rival.camera ? 0 : length(plan(rival.velocity));
    Trajectory trajectory{.eye = eye_at(prowl_.world, rival.pose.position, guard.eye_height(Stance::standing), {}),
                          .cone = Cone::of(rival.pose.heading, rival.view_angle, rival.view_range),
                          .speed = rival.camera ? 0 : std::max(speed, guard.speed),
                          .projection = projection_metres(rival.view_range, speed),
                          .first_mark = count_of(marks_)};
    if (trajectory.projection <= 0) continue;
    trajectory.eye.doors = &prowl_.doors;
    const Index node = rival.camera ? no_index : finder_.nearest(prowl_.stand(rival.pose.position));
    if (node != no_index) follow_roads(outset_of(rival, node), trajectory);
    mark_view(trajectory);
    trajectories_.push_back(trajectory);
  }
}

Trajectories::Outset Trajectories::outset_of(const Rival& rival, Index node) const {
  const std::vector<Vec3>& positions = roads_.nodes.positions;
  const Vec2 velocity = plan(rival.velocity);
  const Vec2 course = length(velocity) > least_speed ? velocity : direction(rival.pose.heading);
  Outset outset{positions[node], node, node};
  double least = infinity;
  for (const Arc& arc : roads_.nodes.graph[node]) {
    const Vec3 span = positions[arc.to] - positions[node];
    if (plan(span) == Vec2{} || std::abs(arc.length - length(span)) > roads_.nodes.spacing / 2) continue;  // No road.
    const Vec3 point = nearest_on_segment(rival.pose.position, positions[node], positions[arc.to]);
    const double along = dot(unit(plan(span)), unit(course));
    // Of the roads that meet at the nearest point, it takes the one that runs most nearly its way.
    const double rank = distance(point, rival.pose.position) - 1e-6 * along;
    if (rank >= least) continue;
    least = rank;
    outset = along >= 0 ? Outset{point, node, arc.to} : Outset{point, arc.to, node};
  }
  return outset;
}

/// Algorithm 8. A node that two branches reach is marked once, by the shorter.
void Trajectories::follow_roads(const Outset& outset, Trajectory& trajectory) {
  const Eye& ahead = roads_.eyes[outset.ahead];
  add_mark(eye_at(prowl_.world, outset.point, ahead.height, ahead), 0, trajectory);
  search_.clear();
  search_.offer(outset.ahead, distance(outset.point, ahead.feet), outset.behind);
  for (Index node = search_.take(); node != no_index && trajectory.mark_count < most_marks; node = search_.take()) {
    const auto [metres, parent] = search_[node];
    if (metres >= trajectory.projection) break;
    warm(node, add_mark(roads_.eyes[node], metres, trajectory));
    for (const Arc& arc : roads_.nodes.graph[node])
      if (arc.to != parent) search_.offer(arc.to, metres + arc.length, node);
  }
}

double Trajectories::add_mark(const Eye& eye, double metres, Trajectory& trajectory) {
  const bool in_view = sees_floor(prowl_.world, trajectory.eye, trajectory.cone, eye.feet);
  marks_.push_back({eye, metres, in_view ? 1 : 1 - metres / trajectory.projection});
  ++trajectory.mark_count;
  const Box range = box_around(plan(eye.feet), trajectory.cone.range);
  trajectory.reach.add(range.low);
  trajectory.reach.add(range.high);
  return marks_.back().risk;
}

void Trajectories::mark_view(const Trajectory& trajectory) {
  const Vec3 feet = trajectory.eye.feet;
  const Box view = trajectory.cone.bounds();
  roads_.nodes.buckets.within({plan(feet) + view.low, plan(feet) + view.high}, [&](Index node) {
    const Vec3 position = roads_.nodes.positions[node];
    if (sees_floor(prowl_.world, trajectory.eye, trajectory.cone, position))
      warm(node, 2 - distance(feet, position) / trajectory.projection);
  });
}

double Trajectories::risk_at(Vec3 point) const {
  double risk = 0;
  for (const Trajectory& trajectory : trajectories_) {
    if (sees_floor(prowl_.world, trajectory.eye, trajectory.cone, point)) return 1;
    if (!trajectory.reach.contains(plan(point))) continue;
    for (const Mark& mark : marks(trajectory))
      if (mark.risk > risk && has_line(prowl_, mark.eye, point, trajectory.cone.range)) risk = mark.risk;
  }
  return risk;
}

}  // namespace skulk
