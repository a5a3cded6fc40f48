#pragma once

#include <memory>

#include "skulk/lore.h"
#include "support/bout.h"
#include "support/skirmish.h"

namespace skulk::testing {

/// [0, 60] by [0, 40], with a block in the middle that leaves a way round on each side.
inline const World& block_yard() {
  static const World world = must(bake(bout_yard({rectangle(24, 8, 36, 32)})));
  return world;
}

/// Calls `visit` with each square metre's centre within a box.
template <typename Visit>
void each_metre(int left, int bottom, int right, int top, const Visit& visit) {
  for (int x = left; x < right; ++x)
    for (int y = bottom; y < top; ++y) visit(Vec3{x + 0.5, y + 0.5});
}

inline void teach_box(Lore& lore, Lesson lesson, int left, int bottom, int right, int top, double amount = 1,
                      std::optional<std::uint32_t> weapon = {}) {
  each_metre(left, bottom, right, top, [&](Vec3 point) { must(lore.teach(lesson, point, amount, weapon)); });
}

/// Somebody at `post` kills twice, and is gone.
inline void camp_at(Lore& lore, Vec3 post, double reach, AgentId camper = second_enemy) {
  const std::vector<Fighter> fighters{{.id = camper, .pose = {post}, .reach = reach}, {.id = {9, 1}, .pose = {post}}};
  const std::vector<Blow> blows{{camper, {9, 1}, 1, true}};
  for (int kill = 0; kill < 2; ++kill) must(lore.step(9, {.fighters = fighters, .blows = blows}));
}

inline BotDef bot_with(const Lore& lore, std::uint64_t seed = 1, int layers = 6) {
  BotDef def = plain_bot();
  def.seed = seed;
  def.lore = &lore;
  def.difficulty.layers = layers;
  return def;
}

/// A skirmish in the block yard, whose bot has a copy of a lore.
struct Learner : Skirmish {
  std::shared_ptr<Lore> own;

  Learner(const Lore& start, const Pose& pose, std::uint64_t seed = 1, int layers = 6)
      : Learner(std::make_shared<Lore>(start), pose, seed, layers) {}
  Learner(const std::shared_ptr<Lore>& lore, const Pose& pose, std::uint64_t seed, int layers)
      : Skirmish(block_yard(), pose, bot_with(*lore, seed, layers)), own(lore) {
    before_step = [lore](const Battle& battle) { must(lore->step(tick, battle)); };
  }

  Lore& lore() const { return *own; }
  /// The share of so many seconds for which it is where `holds` does.
  double share_of(double seconds, const std::function<bool(Vec3)>& holds) {
    double held = 0;
    run_until(seconds, [&] {
      held += holds(here()) ? tick : 0;
      return false;
    });
    return held / seconds;
  }
};

}  // namespace skulk::testing
