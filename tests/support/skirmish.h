#pragma once

#include <cmath>
#include <functional>
#include <vector>

#include "skulk/bot.h"
#include "skulk/mind_files.h"
#include "support/levels.h"

namespace skulk::testing {

inline constexpr AgentId bot_id{0, 1};
inline constexpr AgentId first_enemy{1, 1};
inline constexpr AgentId second_enemy{2, 1};

inline BotDef plain_bot() {
  static const MindDef mind = must(load_mind("skulk:bot"));
  return {.id = bot_id, .mind = mind};
}

/// One bot, which goes where it means to, among fighters who do only what the test says.
struct Skirmish {
  static constexpr double tick = 0.05;

  Bot bot;
  std::vector<Fighter> fighters;
  std::vector<Pickup> pickups{};
  std::vector<Hazard> hazards{};
  std::vector<Blow> blows{};
  bool rooted = false;
  std::function<bool(Vec3)> blocked{};  ///< By something that the world does not have.
  std::function<void(const Battle&)> before_step{};

  Skirmish(const World& world, const Pose& pose, const BotDef& def = plain_bot())
      : bot(must(Bot::create(world, def))), fighters{{.id = bot_id, .pose = pose}} {}

  Fighter& self() { return fighters.front(); }
  Vec3 here() { return self().pose.position; }
  Fighter& add(AgentId id, Vec3 position) { return fighters.emplace_back(Fighter{.id = id, .pose = {position}}); }
  std::string_view doing() {
    const Choice* choice = bot.mind().choice(Bot::move_channel);
    return choice != nullptr ? choice->action : "";
  }

  void step() {
    if (before_step) before_step({fighters, pickups, hazards, blows});
    must(bot.step(tick, {fighters, pickups, hazards, blows}));
    blows.clear();
    const Intent& move = bot.intent().move;
    const bool held = rooted || (blocked && blocked(here() + move.velocity * tick));
    self().velocity = held ? Vec3{} : move.velocity;
    if (!rooted) self().pose.heading = move.heading;
    for (Fighter& fighter : fighters) fighter.pose.position = fighter.pose.position + fighter.velocity * tick;
  }
  void run(double seconds) {
    for (long count = std::lround(seconds / tick); count > 0; --count) step();
  }
  /// The seconds that it took; infinity after `most`.
  double run_until(double most, const std::function<bool()>& done) {
    for (int count = 1; count * tick <= most; ++count) {
      step();
      if (done()) return count * tick;
    }
    return infinity;
  }
};

}  // namespace skulk::testing
