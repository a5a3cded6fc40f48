#include "engine/run/live_meter.h"

#include <algorithm>
#include <cmath>

#include "director/director_access.h"

namespace skulk::studio {

void LiveMeter::after_step(Run& run, int tick) {
  constexpr double interval = 0.1;  // Seconds.
  constexpr int settling = 3;       // Samples before it starts, so that a wall that is being dragged costs nothing.
  const Director* director = run.director();
  if (!director || run.world().data()->floor->total_area() > largest_floor) return;
  const Beat& beat = DirectorAccess::data(*director).beat;
  if (!world_ || world_->data() != run.world().data() || guards_ != beat.guards.size()) {
    restart();
    world_ = run.world();
    guards_ = beat.guards.size();
  }
  for (const Event& event : director->events()) {
    spotted_ += event.kind == EventKind::spotted ? 1 : 0;
    caught_ += event.kind == EventKind::caught ? 1 : 0;
  }
  const double period = std::clamp(std::round(interval / run.tick_seconds()), 1.0, 1e6);
  if (tick % static_cast<int>(period) != 0 || ++samples_ < settling) return;

  std::vector<Pose> poses;
  poses.reserve(guards_);
  for (const Guard& guard : beat.guards)
    poses.push_back({beat.world.frame.outward(guard.walker.pose.position), guard.walker.pose.heading});
  if (!meter_) {
    ground_ = std::make_shared<Ground>(Ground{*world_, find_measure_cells(*world_, beat.def.body, poses), beat.doors});
    meter_.emplace(*world_, ground_->cells, beat.def.body, period * run.tick_seconds(), &ground_->doors);
  }
  for (Index door = 0; door < beat.doors.size(); ++door) ground_->doors.set(door, beat.doors.state(door));
  meter_->add(poses);
}

JsonText LiveMeter::text() const {
  JsonText text = JsonText::object();
  if (!meter_) return text;
  const PatrolMeasures measures = PatrolMeter(*meter_).finish();
  return text.set("seconds", JsonText::rounded(measures.seconds))
      .set("seen_share", JsonText::rounded(measures.seen_share))
      .set("coverage", JsonText::rounded(measures.coverage))
      .set("mean_idleness", JsonText::rounded(measures.mean_idleness))
      .set("worst_idleness", JsonText::rounded(measures.worst_idleness))
      .set("crowding", JsonText::rounded(measures.crowding))
      .set("spotted", JsonText::number(spotted_))
      .set("caught", JsonText::number(caught_));
}

}  // namespace skulk::studio
