// The director's calls about guards' memories, cameras, lockers and the alarm.
#include <algorithm>

#include "core/failure.h"
#include "director/alerts/parts.h"
#include "director/director_data.h"

namespace skulk {
namespace {

/// Of somebody whom the game says is near a point.
Result<Tip> tip_from_host(const Beat& beat, Vec3 position, Reason source) {
  constexpr double doubt = 1;  // Metres.
  const Mesh& floor = *beat.world.floor;
  return place_near(beat.world, floor, "the position", position, eye_headroom).map([&](Place place) {
    return Tip{{{}, floor.position(place), {}, beat.now, doubt, source}, {}, beat.now};
  });
}

}  // namespace

Result<AgentId> Director::add_camera(const CameraDef& def) {
  data_->record<&Director::add_camera>(def);
  auto camera =
      data_->inward(def.pose).and_then([&](const Pose& pose) { return make_camera(*data_->world, def, pose); });
  if (!camera) return failure(camera);
  if (const auto prepared = data_->prepare(); !prepared) return failure(prepared);
  camera->id = data_->new_id(Role::camera);
  camera->state_since = data_->beat.now;
  std::vector<Camera>& cameras = data_->alerts.guardroom().cameras;
  const auto before = [&](const Camera& other) { return other.id.slot < camera->id.slot; };
  cameras.insert(std::partition_point(cameras.begin(), cameras.end(), before), *camera);
  data_->alerts.enrol(camera->id, {});
  return camera->id;
}

Result<void> Director::Data::move_camera(AgentId id, const Pose& pose) {
  Camera& camera = *alerts.guardroom().camera(id);
  CameraDef def = camera.def;
  def.pose = pose;
  return inward(pose)
      .and_then([&](const Pose& own) { return make_camera(*world, def, own); })
      .map([&](const Camera& moved) {
        camera.def = moved.def;
        camera.height = moved.height;
        camera.eye = {};
      });
}

Intent Director::Data::intent_of_camera(AgentId id) const {
  Intent intent;
  intent.heading = alerts.guardroom().camera(id)->heading();
  intent.up = world->frame.turned({0, 0, 1});
  return intent;
}

Result<void> Director::set_camera(AgentId camera, bool on) {
  data_->record<&Director::set_camera>(camera, on);
  return data_->expect(camera, Role::camera).map([&] {
    Guardroom& guardroom = data_->alerts.guardroom();
    data_->between_steps([&] { switch_camera(guardroom, *guardroom.camera(camera), on); });
  });
}

Result<void> Director::enter_locker(AgentId intruder, std::size_t locker) {
  data_->record<&Director::enter_locker>(intruder, locker);
  return data_->expect(intruder, Role::intruder).and_then([&] {
    return hide_in_locker(data_->alerts.guardroom(), intruder, locker);
  });
}

Result<void> Director::leave_locker(AgentId intruder) {
  data_->record<&Director::leave_locker>(intruder);
  return data_->expect(intruder, Role::intruder).map([&] { come_out(data_->alerts.guardroom(), intruder); });
}

Result<void> Director::knock_out(AgentId guard) {
  data_->record<&Director::knock_out>(guard);
  return data_->find(guard).and_then([&](Guard* own) {
    return data_->prepare().map([&] {
      data_->speech.silence(*own, Reason::body, data_->coming_events);
      data_->between_steps([&] { fall(data_->alerts.guardroom(), *own); });
    });
  });
}

Result<void> Director::wake(AgentId guard) {
  data_->record<&Director::wake>(guard);
  return data_->find(guard).map(
      [&](Guard* own) { data_->between_steps([&] { come_round(data_->alerts.guardroom(), *own, Reason::host); }); });
}

Result<void> Director::interrupt(AgentId guard, const Script& script) {
  data_->record<&Director::interrupt>(guard, script);
  return data_->find(guard).and_then([&](Guard* own) {
    Result<void> begun;
    data_->between_steps([&] { begun = begin_script(data_->alerts.guardroom(), *own, script); });
    return begun;
  });
}

Result<void> Director::resume(AgentId guard) {
  data_->record<&Director::resume>(guard);
  return data_->find(guard).map(
      [&](Guard* own) { data_->between_steps([&] { end_script(data_->alerts.guardroom(), *own, Reason::host); }); });
}

Result<void> Director::alert(AgentId guard, Vec3 position) {
  data_->record<&Director::alert>(guard, position);
  const auto own = data_->find(guard);
  if (!own) return failure(own);
  return tip_from_host(data_->beat, position, Reason::host).and_then([&](const Tip& tip) {
    return data_->prepare().map([&] {
      if ((*own)->conscious()) data_->alerts.guardroom().memory(guard).pending = tip;
    });
  });
}

Result<void> Director::calm(AgentId guard) {
  data_->record<&Director::calm>(guard);
  return data_->find(guard).map(
      [&](Guard* own) { data_->between_steps([&] { calm_down(data_->alerts.guardroom(), *own); }); });
}

Result<void> Director::raise_alarm(Vec3 position) {
  data_->record<&Director::raise_alarm>(position);
  return tip_from_host(data_->beat, position, Reason::alarm).and_then([&](const Tip& tip) {
    return data_->prepare().map([&] {
      data_->between_steps([&] { sound_alarm(data_->alerts.guardroom(), tip, {}, tip.lead.position, Reason::host); });
    });
  });
}

void Director::end_alarm() {
  data_->record<&Director::end_alarm>();
  data_->between_steps([&] { silence_alarm(data_->alerts.guardroom(), Reason::host); });
}

bool Director::alarm_raised() const { return data_->alerts.guardroom().alarm.on; }

Result<Awareness> Director::awareness(AgentId agent) const {
  Guardroom& guardroom = data_->alerts.guardroom();
  const Frame& frame = data_->world->frame;
  if (const Camera* camera = guardroom.camera(agent)) {
    Awareness awareness{camera->state, camera->reason, camera->state_since};
    const Memory& memory = guardroom.memory(agent);
    awareness.duty = Duty::none;
    if (!memory.sightings.empty()) awareness.intruder = memory.tip.quarry;
    if (const Lead* lead = last_lead_of_camera(memory)) awareness.lead = frame.outward(lead->position);
    return awareness;
  }
  return data_->find(agent).map([&](const Guard* guard) {
    const Memory& memory = guardroom.memory(agent);
    Awareness awareness{guard->state, guard->reason, guard->state_since,
                        memory.hunting ? memory.tip.quarry : AgentId{}};
    if (guard->lead) awareness.lead = frame.outward(guard->lead->position);
    awareness.duty = guard->duty;
    awareness.wariness = wariness(guardroom, memory);
    return awareness;
  });
}

Result<void> Director::belief(AgentId guard, std::vector<Belief>& points) const {
  points.clear();
  return data_->find(guard).map([&](const Guard* own) {
    Guardroom& guardroom = data_->alerts.guardroom();
    belief_of(guardroom, guardroom.memory(*own), points);
    for (Belief& point : points) point.position = data_->world->frame.outward(point.position);
  });
}

}  // namespace skulk
