#include "core/failure.h"
#include "director/alerts/parts.h"

namespace skulk {
namespace {

void show(Guardroom& guardroom, Camera& camera, AlertState state, Reason reason) {
  if (camera.state == state) return;
  camera.state = state;
  camera.reason = reason;
  camera.state_since = guardroom.beat.now;
  guardroom.report(EventKind::state_changed, camera.id, camera.def.pose.position, reason);
}

/// A sweep of a whole turn goes round and round.
void sweep(Camera& camera, double degrees) {
  const double width = camera.def.sweep;
  if (width >= 360 || width == 0) {
    camera.turned = width == 0 ? 0 : wrapped(camera.turned + degrees);
    return;
  }
  const double from_right = camera.turned + width / 2;
  const double along = std::fmod((camera.turning_left ? from_right : 2 * width - from_right) + degrees, 2 * width);
  camera.turning_left = along < width;
  camera.turned = (camera.turning_left ? along : 2 * width - along) - width / 2;
}

void turn_to(Camera& camera, Vec3 point, double degrees) {
  const double off = wrapped(bearing(plan(point - camera.def.pose.position)) - camera.heading());
  const double turned = camera.turned + std::clamp(off, -degrees, degrees);
  const double width = camera.def.sweep;
  camera.turned = width >= 360 ? wrapped(turned) : std::clamp(turned, -width / 2, width / 2);
}

}  // namespace

Result<void> check(const CameraDef& def) {
  return check_limits({{"the camera's view_range", def.view_range, 0.1, 10'000},
                       {"the camera's view_angle", def.view_angle, 10, 360},
                       {"the camera's sweep", def.sweep, 0, 360},
                       {"the camera's turn_rate", def.turn_rate, 0, 100'000}});
}

Result<Camera> make_camera(const WorldData& world, const CameraDef& def, const Pose& pose) {
  constexpr double highest = 10;  // Metres.
  if (const auto checked = check(def); !checked) return failure(checked);
  const auto floor = place_near(world, *world.floor, "the camera at", def.pose.position, highest);
  if (!floor) return failure(floor);
  Camera camera{{}, def, pose.position.z - world.floor->position(*floor).z};
  camera.def.pose = pose;
  return camera;
}

Observer observer_of(Guardroom& guardroom, Camera& camera) {
  constexpr double bracket = 0.05;  // Metres that it stands out from its wall, which would otherwise blind it.
  const CameraDef& def = camera.def;
  const Vec3 feet = def.pose.position + raised(direction(def.pose.heading) * bracket, -camera.height);
  if (!camera.eye.open) camera.eye = eye_at(guardroom.beat.world, feet, camera.height, {});
  camera.eye.doors = &guardroom.beat.doors;
  Observer observer{camera.id, camera.eye, Cone::of(camera.heading(), def.view_angle, def.view_range)};
  observer.hears = false;
  return observer;
}

const Lead* last_lead_of_camera(const Memory& memory) {
  const Lead& lead = memory.hint.lead.time > memory.tip.stamp ? memory.hint.lead : memory.tip.lead;
  return lead.source == Reason::none ? nullptr : &lead;
}

void switch_camera(Guardroom& guardroom, Camera& camera, bool on) {
  if (camera.on() == on) return;
  blank(guardroom, camera.id);
  show(guardroom, camera, on ? AlertState::calm : AlertState::unconscious, Reason::host);
}

void run_camera(Guardroom& guardroom, Camera& camera) {
  if (!camera.on()) return;
  const Memory& memory = guardroom.memory(camera.id);
  const double degrees = camera.def.turn_rate * guardroom.seconds;
  const Lead* lead = last_lead_of_camera(memory);
  if (!memory.sightings.empty()) {
    show(guardroom, camera, AlertState::chasing, Reason::sight);
    turn_to(camera, memory.tip.lead.position, degrees);
  } else if (lead != nullptr && guardroom.beat.now < lead->time + guardroom.def().stare_seconds) {
    show(guardroom, camera, AlertState::suspicious,
         camera.state == AlertState::chasing ? Reason::lost_sight : lead->source);
    turn_to(camera, lead->position, degrees);
  } else {
    show(guardroom, camera, AlertState::calm, Reason::nothing_found);
    sweep(camera, degrees);
  }
}

}  // namespace skulk
