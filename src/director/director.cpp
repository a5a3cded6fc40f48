#include "skulk/director.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "behaviour/deeds.h"
#include "behaviour/patrol/orders.h"
#include "core/failure.h"
#include "core/processor.h"
#include "director/director_data.h"
#include "director/host_inputs.h"
#include "navigation/standing.h"
#include "world/bodies.h"

namespace skulk {
namespace {

// Reserved up front, so that a tick does not allocate.
constexpr std::size_t usual_legs = 256;
constexpr std::size_t frugal_legs = 48;  // For each guard beyond a small team: enough for a plan of lookahead.
constexpr std::size_t usual_claims = 128;
constexpr std::size_t events_per_guard = 10;
constexpr std::size_t usual_actors = 128;  // Guards with many events in one tick, at most.

}  // namespace

Director::Data::Data(const World& world, std::shared_ptr<const Walkable> walkable,
                     std::shared_ptr<const Walkable> trespass, const DirectorDef& def)
    : world(world.data()),
      beat(*this->world, std::move(walkable), std::move(trespass), def),
      shift(beat),
      perception(beat.world, beat.doors, def.senses),
      alerts(beat, perception),
      speech(beat, perception),
      sightings(def.patrol.sightings) {
  beat.surroundings = &perception.surroundings();
  beat.sightings = &sightings;
  shift.make_room();
}

Result<Pose> Director::Data::inward(const Pose& pose) const { return own_pose(*world, pose); }

void Director::Data::renumber() {
  for (Index guard = 0; guard < beat.guards.size(); ++guard) slots[beat.guards[guard].id.slot].guard = guard;
}

AgentId Director::Data::new_id(Role role) {
  const auto is_free = [](const Slot& slot) { return !slot.taken; };
  const auto slot = static_cast<Index>(std::find_if(slots.begin(), slots.end(), is_free) - slots.begin());
  if (slot == slots.size()) slots.emplace_back();
  slots[slot].taken = true;
  slots[slot].role = role;
  return {slot, ++slots[slot].generation};
}

Guard& Director::Data::seat(Index slot) {
  const auto after = std::partition_point(beat.guards.begin(), beat.guards.end(),
                                          [&](const Guard& guard) { return guard.id.slot < slot; });
  const bool last = after == beat.guards.end();
  Guard& guard = *beat.guards.emplace(after);
  guard.id = {slot, slots[slot].generation};
  guard.walker.legs.reserve(beat.guards.size() <= Clusters::small_team ? usual_legs : frugal_legs);
  guard.claims.reserve(usual_claims);
  beat.events.reserve(events_per_guard * std::min(beat.guards.capacity(), usual_actors) + beat.guards.capacity());
  shift.make_room();
  slots[slot].taken = true;
  slots[slot].guard = count_of(beat.guards) - 1;
  if (!last) renumber();
  return guard;
}

Result<Role> Director::Data::role_of(AgentId agent) const {
  if (agent.slot < slots.size() && slots[agent.slot].generation == agent.generation && slots[agent.slot].taken)
    return slots[agent.slot].role;
  return failure("there is no agent " + std::to_string(agent.slot) + " of generation " +
                 std::to_string(agent.generation) + "; it may have been removed");
}

Result<void> Director::Data::expect(AgentId agent, Role role) const {
  constexpr std::array<const char*, 3> names{"a guard", "an intruder", "a camera"};
  const Result<Role> own = role_of(agent);
  if (!own) return failure(own);
  if (*own == role) return {};
  return failure("agent " + std::to_string(agent.slot) + " is " + names[static_cast<Index>(*own)] + ", not " +
                 names[static_cast<Index>(role)]);
}

std::vector<AgentId> Director::Data::agents(Role role) const {
  std::vector<AgentId> agents;
  for (Index slot = 0; slot < slots.size(); ++slot)
    if (slots[slot].taken && slots[slot].role == role) agents.push_back({slot, slots[slot].generation});
  return agents;
}

Result<Guard*> Director::Data::find(AgentId agent) {
  if (const auto checked = expect(agent, Role::guard); !checked) return failure(checked);
  return &beat.guards[slots[agent.slot].guard];
}

Result<void> Director::Data::prepare() {
  speech.prepare();
  if (auto prepared = alerts.prepare(); !prepared || sightings.prepared()) return prepared;
  return sightings.prepare(*world).map([&] {
    if (sightings.prepared()) method->heed(sightings);
  });
}

Director::Director(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Director::Director(Director&& other) noexcept = default;
Director& Director::operator=(Director&& other) noexcept = default;
Director::~Director() = default;

Result<Director> Director::create(const World& world, const DirectorDef& def) {
  DirectorDef own = def;
  own.body = meant_body(*world.data(), def.body, Body{});
  if (const auto checked = check_def(own); !checked) return failure(checked);
  auto walkable = walkable_for(*world.data(), own.body, true);
  if (!walkable) return failure(walkable);
  if ((*walkable)->mesh->triangle_count() == 0)
    return failure("a guard of radius " + text(own.body.radius) +
                   " m fits nowhere on the floor that is not off limits");
  Body pushing_nothing = own.body;
  pushing_nothing.can.push = false;
  auto trespass =
      (*walkable)->source == world.data()->floor ? walkable : walkable_for(*world.data(), pushing_nothing, false);
  if (!trespass) return failure(trespass);
  auto data = std::make_unique<Data>(world, std::move(*walkable), std::move(*trespass), own);
  auto method = make_method(data->beat);
  if (!method) return failure(method);
  data->method = std::move(*method);
  return Director(std::move(data));
}

Result<AgentId> Director::add_guard(const GuardDef& def) {
  data_->record<&Director::add_guard>(def);
  const WorldData& world = *data_->world;
  const auto pose = data_->inward(def.pose);
  if (!pose) return failure(pose);
  if (const auto place = place_near(world, *world.floor, "the guard at", def.pose.position, snap_distance); !place)
    return failure(place);
  Guard ordered;
  if (const auto given = give_orders(data_->beat, data_->method->point_sites(), ordered, def.orders); !given)
    return failure(given);

  Guard& guard = data_->seat(data_->new_id(Role::guard).slot);
  guard.squad = def.squad;
  guard.state_since = data_->beat.now;
  guard.radio = def.radio;
  guard.sentry = def.sentry;
  guard.walker.keys = Keyring(def.keys);
  guard.walker.pose = *pose;
  guard.intent.heading = pose->heading;
  guard.manners.begin_trip(data_->beat.now);
  data_->beat.steering.describe(guard.walker, guard.intent);
  guard.random = Random(data_->beat.def.seed, data_->guards_added++);
  guard.orders = def.orders;
  guard.zone = std::move(ordered.zone);
  guard.zone_sites = std::move(ordered.zone_sites);
  guard.stops = std::move(ordered.stops);
  data_->alerts.enrol(guard.id, pose->position);
  return guard.id;
}

Result<AgentId> Director::add_intruder(const IntruderDef& def) {
  data_->record<&Director::add_intruder>(def);
  const auto pose = data_->inward(def.pose);
  if (!pose) return failure(pose);
  if (const auto checked = check_body(def.body, "the intruder's body"); !checked) return failure(checked);
  if (const auto prepared = data_->prepare(); !prepared) return failure(prepared);
  const AgentId id = data_->new_id(Role::intruder);
  data_->perception.add_intruder(id, def.body, *pose);
  return id;
}

Result<void> Director::remove(AgentId agent) {
  data_->record<&Director::remove>(agent);
  return data_->role_of(agent).map([&](Role role) {
    Data::Slot& slot = data_->slots[agent.slot];
    slot.taken = false;
    data_->alerts.dismiss(agent);
    if (role != Role::guard) return;
    end_deed(data_->beat, data_->beat.guards[slot.guard], Deed::Outcome::failed, data_->coming_events);
    data_->speech.silence(data_->beat.guards[slot.guard], Reason::missing_guard, data_->coming_events);
    data_->beat.guards.erase(data_->beat.guards.begin() + std::exchange(slot.guard, no_index));
    data_->renumber();
    data_->shift.make_room();
  });
}

Result<void> Director::set_orders(AgentId agent, const Orders& orders) {
  data_->record<&Director::set_orders>(agent, orders);
  return data_->find(agent).and_then(
      [&](Guard* guard) { return give_orders(data_->beat, data_->method->point_sites(), *guard, orders); });
}

Result<void> Director::set_pose(AgentId agent, const Pose& pose) {
  data_->record<&Director::set_pose>(agent, pose);
  const auto role = data_->role_of(agent);
  if (!role) return failure(role);
  if (*role == Role::camera) return data_->move_camera(agent, pose);
  Pose& held = *role == Role::guard ? data_->beat.guards[data_->slots[agent.slot].guard].walker.pose
                                    : data_->perception.intruder(agent)->pose;
  return data_->inward(pose).map([&](const Pose& own) { held = own; });
}

Result<void> Director::finish_action(AgentId agent) {
  data_->record<&Director::finish_action>(agent);
  return data_->find(agent).map(
      [&](Guard* guard) { end_deed(data_->beat, *guard, Deed::Outcome::done, data_->coming_events); });
}

Result<void> Director::fail_action(AgentId agent) {
  data_->record<&Director::fail_action>(agent);
  return data_->find(agent).map([&](Guard* guard) {
    end_deed(data_->beat, *guard, Deed::Outcome::failed, data_->coming_events);
    if (guard->walker.crossing) guard->walker.stop();
    data_->beat.steering.describe(guard->walker, guard->intent);
  });
}

Result<void> check_step(double seconds) { return check_limits({{"the step", seconds, 1e-6, 10}}); }

Result<void> Director::step(double seconds) {
  if (data_->recorder) data_->recorder->begin_step(*this, seconds);
  Result<void> stepped = check_step(seconds).map([&] { data_->tick(seconds); });
  if (data_->recorder) data_->recorder->end_step(*this);
  return stepped;
}

Result<Intent> Director::intent(AgentId agent) const {
  if (data_->role_of(agent) == Role::camera) return data_->intent_of_camera(agent);
  return data_->find(agent).map([](const Guard* guard) { return guard->intent; });
}

std::span<const Event> Director::events() const { return data_->beat.events; }

std::vector<AgentId> Director::agents(Role role) const { return data_->agents(role); }

double Director::time() const { return data_->beat.now; }

std::string_view vector_path() {
#ifdef __SSE2__
  return has_avx2() ? "avx2" : "sse2";
#else
  return "portable";
#endif
}

}  // namespace skulk
