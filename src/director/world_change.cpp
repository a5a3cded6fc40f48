// Carries a director over to a rebaked world.
#include <utility>

#include "behaviour/deeds.h"
#include "behaviour/patrol/orders.h"
#include "core/failure.h"
#include "director/director_data.h"
#include "director/host_inputs.h"
#include "navigation/moved_walker.h"

namespace skulk {
Result<void> Director::set_world(const World& world) {
  if (world.data() == data_->world) return {};
  if (data_->recorder) data_->recorder->change_world(world);
  const Frame& frame = world.data()->frame;
  if (auto checked = check_same_up(*data_->world, *world.data()); !checked) return checked;
  auto made = create(world, data_->beat.def);
  if (!made) return failure(made);
  Data& old = *data_;
  Data& data = *made->data_;
  if (auto prepared = old.alerts.prepared() ? data.prepare() : Result<void>(); !prepared) return prepared;
  const Vec3 shift = raised(old.world->frame.origin - frame.origin, 0);
  data.slots = std::move(old.slots);
  data.coming_events = std::move(old.coming_events);
  data.guards_added = old.guards_added;
  data.beat.now = old.beat.now;
  data.beat.events = std::move(old.beat.events);
  data.beat.guards = std::move(old.beat.guards);
  data.use_tasks(old.beat.team.lanes.hook(), old.beat.team.lanes.size());
  data.plans_made = old.plans_made;
  data.players = std::move(old.players);
  for (Vec3& player : data.players) player = player + shift;
  data.beat.team.astir.add_all();
  data.beat.doors.inherit(old.beat.doors);
  data.perception.inherit(old.perception, shift);
  data.speech.inherit(old.speech);
  data.method->inherit(*old.method, shift);
  data.sightings.inherit(old.sightings, shift);
  if (data.sightings.prepared()) data.method->heed(data.sightings);
  for (Guard& guard : data.beat.guards) {
    move_walker(old.beat, data.beat, shift, guard.walker);
    data.beat.steering.describe(guard.walker, guard.intent);
    inherit_deed(old.beat, data.beat, shift, guard, data.coming_events);
    guard.manners.last_point = guard.manners.last_point + plan(shift);
    guard.held_at = guard.held_at + shift;
    guard.eye = {};
    guard.drop_plan();
    if (!guard.at_stop) guard.think_at = 0;
    if (const auto lost = renew_orders(data.beat, data.method->point_sites(), guard))
      data.coming_events.push_back({EventKind::blocked, guard.id, frame.outward(*lost)});
    if (guard.stop >= guard.stops.size()) guard.stop = no_index;
  }
  data.alerts.inherit(old.alerts, shift);
  data.recorder = std::move(old.recorder);
  data_ = std::move(made->data_);
  return {};
}

}  // namespace skulk
