#include "core.h"

namespace skulk::godot {
namespace {

/// Gives each door and light that the level had before, and still starts alike, the state that it had come to.
void carry_states(const Stage& before, Stage& after) {
  const Level& was = before.world.level();
  const Level& level = after.world.level();
  for (std::size_t door = 0; door < level.doors.size(); ++door)
    for (std::size_t old = 0; old < was.doors.size(); ++old)
      if (was.doors[old].name == level.doors[door].name &&
          was.doors[old].first_state() == level.doors[door].first_state())
        after.doors[door] = before.doors[old];
  for (std::size_t light = 0; light < level.lights.size(); ++light)
    for (std::size_t old = 0; old < was.lights.size(); ++old)
      if (was.lights[old].name == level.lights[light].name && was.lights[old].on == level.lights[light].on)
        after.lights[light] = before.lights[old];
}

}  // namespace

Stage& Core::stage() {
  if (!baked) throw std::runtime_error("the level is not baked");
  return *baked;
}

Director& Core::director() {
  if (!running) throw std::runtime_error("the level has no running director");
  return *running;
}

void Core::set_world(const World& world, double pixels_per_metre) {
  const Level& level = world.level();
  if (pixels_per_metre > 0 && !level.flat()) throw std::runtime_error("a SkulkLevel2D cannot hold a 3D level");
  Stage next{{pixels_per_metre, level.up, level.y_down},
             world,
             must(Pathfinder::create(world, {.body = world.body()})),
             {},
             {}};
  for (const Door& door : level.doors) next.doors.push_back(door.first_state());
  for (const Light& light : level.lights) next.lights.push_back(light.on);
  if (baked && !running) carry_states(*baked, next);
  for (std::size_t door = 0; door < next.doors.size(); ++door) must(next.pathfinder.set_door(door, next.doors[door]));
  if (running) must(running->set_world(world));
  baked = std::move(next);
  if (running) follow_director();
}

void Core::follow_director() {
  Stage& now = stage();
  for (std::size_t door = 0; door < now.doors.size(); ++door) {
    const DoorState state = must(director().door(door));
    if (std::exchange(now.doors[door], state) != state) must(now.pathfinder.set_door(door, state));
  }
  for (std::size_t light = 0; light < now.lights.size(); ++light) now.lights[light] = must(director().light(light));
}

}  // namespace skulk::godot
