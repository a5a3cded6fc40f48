// Carries a director over to a rebaked world, or to new settings.
#include <utility>

#include "behaviour/deeds.h"
#include "behaviour/patrol/orders.h"
#include "core/failure.h"
#include "director/director_access.h"
#include "director/host_inputs.h"
#include "navigation/moved_walker.h"

namespace skulk {
namespace {

/// One that takes over from `director`, which is left empty; or an error, with `director` as it was.
Result<Director> remade(const Director& director, const World& world, const DirectorDef& def) {
  const Frame& frame = world.data()->frame;
  auto made = Director::create(world, def);
  if (!made) return made;
  DirectorAccess::Data& old = DirectorAccess::data(director);
  DirectorAccess::Data& data = DirectorAccess::data(*made);
  const bool same_method = def.patrol.method == old.beat.def.patrol.method;
  if (auto prepared = old.alerts.prepared() ? data.prepare() : Result<void>(); !prepared) return failure(prepared);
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
  if (same_method) data.method->inherit(*old.method, shift);
  if (data.sightings.prepared()) {
    data.sightings.inherit(old.sightings, shift);
    data.method->heed(data.sightings);
  }
  for (Guard& guard : data.beat.guards) {
    move_walker(old.beat, data.beat, shift, guard.walker);
    data.beat.steering.describe(guard.walker, guard.intent);
    inherit_deed(old.beat, data.beat, shift, guard, data.coming_events);
    guard.manners.last_point = guard.manners.last_point + plan(shift);
    guard.held_at = guard.held_at + shift;
    guard.eye = {};
    guard.drop_plan();
    if (!same_method) guard.planned_gain = 0;
    if (guard.rationale) *guard.rationale = {};
    if (!guard.at_stop) guard.think_at = 0;
    if (const auto lost = renew_orders(data.beat, data.method->point_sites(), guard))
      data.coming_events.push_back({EventKind::blocked, guard.id, frame.outward(*lost)});
    if (guard.stop >= guard.stops.size()) guard.stop = no_index;
  }
  data.alerts.inherit(old.alerts, shift);
  data.recorder = std::move(old.recorder);
  return made;
}

Result<void> remake(Director& director, const World& world, const DirectorDef& def) {
  return remade(director, world, def).map([&](Director&& made) { director = std::move(made); });
}

template <typename Edit>
Result<void> redefine(Director& director, const Edit& edit) {
  const DirectorAccess::Data& data = DirectorAccess::data(director);
  DirectorDef def = data.beat.def;
  edit(def);
  return remake(director, World(data.world), def);
}

}  // namespace

Result<void> Director::set_world(const World& world) {
  if (world.data() == data_->world) return {};
  if (data_->recorder) data_->recorder->change_world(world);
  if (auto checked = check_same_up(*data_->world, *world.data()); !checked) return checked;
  return remake(*this, world, data_->beat.def);
}

Result<void> Director::set_patrol(const PatrolDef& def) {
  data_->record<&Director::set_patrol>(def);
  return redefine(*this, [&](DirectorDef& whole) { whole.patrol = def; });
}

Result<void> Director::set_search(const SearchDef& def) {
  data_->record<&Director::set_search>(def);
  return redefine(*this, [&](DirectorDef& whole) { whole.search = def; });
}

Result<void> Director::set_senses(const SensesDef& def) {
  data_->record<&Director::set_senses>(def);
  return redefine(*this, [&](DirectorDef& whole) { whole.senses = def; });
}

Result<void> Director::set_view(double range, double angle) {
  data_->record<&Director::set_view>(range, angle);
  return redefine(*this, [&](DirectorDef& whole) {
    whole.body.view_range = range;
    whole.body.view_angle = angle;
  });
}

}  // namespace skulk
