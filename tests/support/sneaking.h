#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "games/sneak_round.h"
#include "support/levels.h"
#include "world/doorways.h"

namespace skulk::testing {

/// A game with one sneaker, whose body does as it intends. It fails the test if that is to go through a shut door.
struct SneakHost {
  SneakHost(const World& world, Pose pose, const SneakDef& def)
      : world(world), sneaker(must(Sneaker::create(world, pose, def))), pose(pose), doors(*world.data()) {}
  /// Continues from a snapshot of another.
  SneakHost(const World& world, const SneakHost& saved)
      : world(world),
        sneaker(must(Sneaker::restore(world, saved.sneaker.save()))),
        pose(saved.pose),
        tick(saved.tick),
        watchers(saved.watchers),
        doors(saved.doors) {}

  void set_door(Index door, DoorState state) {
    must(sneaker.set_door(door, state));
    doors.set(door, state);
  }

  /// Guards go straight on at their velocities.
  void step() {
    must(sneaker.set_pose(pose));
    must(sneaker.set_watchers(watchers));
    must(sneaker.step(tick));
    const SneakProgress progress = sneaker.progress();
    if (progress.finished == Action::open) doors.set(static_cast<Index>(progress.item), DoorState::open);
    const Frame& frame = world.data()->frame;
    const Vec3 from = frame.inward(std::exchange(pose, follow(pose, sneaker.intent(), tick)).position);
    doors.each_crossed(lifted(from, 0.5), lifted(frame.inward(pose.position), 0.5),
                       [&](Index door) { EXPECT_FALSE(doors.shut(door)) << "it went through door " << door; });
    for (Watcher& watcher : watchers) watcher.pose.position = watcher.pose.position + watcher.velocity * tick;
    time += tick;
  }
  /// Steps until `done`, for at most that long. False if it never was.
  bool run_until(double seconds, const std::function<bool()>& done) {
    for (auto left = std::lround(seconds / tick); left > 0; --left) {
      step();
      if (done()) return true;
    }
    return false;
  }
  bool run_until(double seconds, SneakState wanted) {
    return run_until(seconds, [&] { return state() == wanted; });
  }
  bool run_until(double seconds, Action wanted) {
    return run_until(seconds, [&] { return sneaker.intent().action == wanted; });
  }
  void run(double seconds) {
    run_until(seconds, [] { return false; });
  }
  SneakState state() const { return sneaker.progress().state; }

  World world;
  Sneaker sneaker;
  Pose pose;
  double tick = 0.02;
  double time = 0;
  std::vector<Watcher> watchers;
  Doorways doors;  ///< The game's own.
};

/// A suite that runs for each of some sneak methods.
class EachSneakMethod : public ::testing::TestWithParam<SneakMethod> {
 protected:
  static SneakDef def() { return {.method = GetParam(), .guard = {.view_range = 4}}; }
};

/// All but `timid`, which takes no notice of its goal.
inline auto goal_seeking_methods() {
  return ::testing::Values(SneakMethod::shortest, SneakMethod::roadmap, SneakMethod::lookahead);
}
inline auto all_sneak_methods() {
  return ::testing::Values(SneakMethod::shortest, SneakMethod::timid, SneakMethod::roadmap, SneakMethod::lookahead);
}
inline std::string sneak_method_name(const ::testing::TestParamInfo<SneakMethod>& info) {
  return std::string(name_of(info.param));
}

}  // namespace skulk::testing
