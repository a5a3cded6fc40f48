#pragma once

#include <cmath>
#include <set>

#include "c/walk/stock.h"

// Honest ticks between the random calls, so that those meet agents in the middle of things.
namespace skulk::testing::walk {

class Play {
 public:
  explicit Play(Stock& stock) : stock_(stock) {}

  /// It does nothing with a kind of handle that has no agents.
  void run(const std::string& type, Word handle) {
    for (int tick = 0; tick < 8; ++tick) {
      if (type == "skulk_director") direct(handle);
      if (type == "skulk_navigator") navigate(handle);
      if (type == "skulk_sneaker") sneak(handle);
      if (type == "skulk_bot") fight(handle);
    }
  }

  std::set<skulk_event_kind> events;
  std::map<std::string, double> metres;  ///< That each kind of agent has moved.

 private:
  static constexpr double seconds = 0.1;

  skulk_pose& pose_of(Word handle, skulk_agent agent) {
    return stock_.poses.try_emplace({handle, agent}, skulk_pose{stock_.point(), 0}).first->second;
  }

  void follow(skulk_pose& pose, const skulk_intent& intent, const char* mover) {
    const Vec3 velocity = c_api::native(intent.velocity);
    if (!std::isfinite(length(velocity) + intent.heading)) throw std::runtime_error("an intent is not finite");
    pose = {c_api::plain(c_api::native(pose.position) + velocity * seconds), intent.heading};
    if (intent.action == SKULK_ACTION_TELEPORT) pose.position = intent.action_target;
    metres[mover] += length(velocity) * seconds;
  }

  template <typename Crowd, typename SetPoses, typename Intents, typename Events>
  void step_crowd(Word handle, const std::vector<skulk_agent>& agents, skulk_status (*step)(Crowd, double),
                  SetPoses set_poses, Intents get_intents, Events get_events, const char* mover) {
    const auto crowd = load<Crowd>(&handle);
    const uint32_t count = c_api::count_of(agents);
    std::vector<skulk_pose> poses(count);
    for (uint32_t index = 0; index < count; ++index) poses[index] = pose_of(handle, agents[index]);
    set_poses(crowd, agents.data(), count, poses.data(), count);  // It may refuse a wild pose.
    c_api::ok(step(crowd, seconds));
    std::vector<skulk_intent> intents(count);
    c_api::ok(get_intents(crowd, agents.data(), count, intents.data(), count, sizeof(skulk_intent)));
    for (uint32_t index = 0; index < count; ++index) follow(pose_of(handle, agents[index]), intents[index], mover);
    for (const skulk_event& event : c_api::all<skulk_event>(get_events, crowd)) events.insert(event.kind);
  }

  void direct(Word handle) {
    const auto guards = c_api::all<skulk_agent>(skulk_director_agents, load<skulk_director>(&handle), SKULK_ROLE_GUARD);
    step_crowd(handle, guards, skulk_director_step, skulk_director_set_poses, skulk_director_intents,
               skulk_director_events, "guard");
  }

  void navigate(Word handle) {
    const auto agents = c_api::all<skulk_agent>(skulk_navigator_agents, load<skulk_navigator>(&handle));
    step_crowd(handle, agents, skulk_navigator_step, skulk_navigator_set_poses, skulk_navigator_intents,
               skulk_navigator_events, "agent");
  }

  void sneak(Word handle) {
    auto* sneaker = load<skulk_sneaker>(&handle);
    skulk_sneaker_set_pose(sneaker, &pose_of(handle, 0));
    c_api::ok(skulk_sneaker_step(sneaker, seconds));
    skulk_intent intent;
    c_api::ok(skulk_sneaker_intent(sneaker, &intent, sizeof intent));
    follow(pose_of(handle, 0), intent, "sneaker");
  }

  /// The bot is one of two fighters, who are each moved as it intends.
  void fight(Word handle) {
    auto* bot = load<skulk_bot>(&handle);
    std::vector<skulk_fighter> fighters(2, c_api::fresh(skulk_fighter_init));
    for (skulk_agent id = 1; id <= 2; ++id) {
      fighters[id - 1].id = id;
      fighters[id - 1].pose = pose_of(handle, id);
    }
    auto battle = c_api::fresh(skulk_battle_init);
    battle.fighters = fighters.data();
    battle.fighters_count = 2;
    battle.fighters_size = sizeof(skulk_fighter);
    c_api::ok(skulk_bot_step(bot, seconds, &battle));
    skulk_intent intent;
    c_api::ok(skulk_bot_intent(bot, &intent, sizeof intent));
    for (skulk_agent id = 1; id <= 2; ++id) follow(pose_of(handle, id), intent, "bot");
  }

  Stock& stock_;
};

}  // namespace skulk::testing::walk
