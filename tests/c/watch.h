#pragma once

#include <array>

#include "c/calls.h"

namespace skulk::testing::c_api {

/// A game in C: two guards, and an intruder who stands in the light.
struct Watch {
  static constexpr double tick = 0.05;

  explicit Watch(const skulk_director_def* def = nullptr) {
    ok(skulk_director_create(yard.world, def, &director.handle));
    auto guard = fresh(skulk_guard_def_init);
    for (std::size_t index = 0; index < guards.size(); ++index) {
      guard.pose = poses[index];
      ok(skulk_director_add_guard(director, &guard, &guards[index]));
    }
  }

  void add_intruder() {
    auto def = fresh(skulk_intruder_def_init);
    def.pose.position = {2, 3, 0};
    ok(skulk_director_add_intruder(director, &def, &intruder));
  }

  void run(int ticks) {
    for (int count = 0; count < ticks; ++count) {
      ok(skulk_director_set_poses(director, guards.data(), 2, poses.data(), 2));
      ok(skulk_director_step(director, tick));
      ok(skulk_director_intents(director, guards.data(), 2, intents.data(), 2, sizeof(skulk_intent)));
      ok(skulk_director_awareness(director, guards.data(), 2, awareness.data(), 2, sizeof(skulk_awareness)));
      ok(skulk_director_suspicion(director, guards.data(), 2, suspicion.data(), 2, sizeof(skulk_suspicion)));
      ok(skulk_director_events(director, events.data(), count_of(events), sizeof(skulk_event), &event_count));
      ok(skulk_director_barks(director, barks.data(), 2, sizeof(skulk_bark), &bark_count));
      for (std::size_t index = 0; index < guards.size(); ++index)
        poses[index] = {plain(native(poses[index].position) + native(intents[index].velocity) * tick),
                        intents[index].heading};
    }
  }

  Yard yard;
  CDirector director;
  std::array<skulk_agent, 2> guards{};
  skulk_agent intruder = 0;
  std::array<skulk_pose, 2> poses{{{{1, 1, 0}, 60}, {{9, 8, 0}, 180}}};
  std::array<skulk_intent, 2> intents{};
  std::array<skulk_awareness, 2> awareness{};
  std::array<skulk_suspicion, 2> suspicion{};
  std::array<skulk_event, 64> events{};
  std::array<skulk_bark, 2> barks{};
  uint32_t event_count = 0;
  uint32_t bark_count = 0;
};

}  // namespace skulk::testing::c_api
