#include "short_runs.h"
#include "skulk/bot.h"
#include "skulk/lore.h"
#include "skulk/navigator.h"
#include "skulk/pheromones.h"

namespace skulk::golden {

void add_trips(const World& world, const std::vector<Vec3>& corners, Digest& digest) {
  const Metric sly = Metric::time() + 5 * Metric::visibility({.views = {{{9, 3, 9}}}});
  Navigator navigator = Navigator::create(world).value();
  std::vector<std::pair<AgentId, Pose>> agents;
  for (std::size_t agent = 0; agent < 4; ++agent) {
    const Pose pose{corners[agent * corners.size() / 4]};
    Body body = world.body();
    body.can.crawl = agent == 3;
    agents.emplace_back(navigator.add_agent({pose, body}).value(), pose);
    const TripOptions options{{.metric = agent == 0 ? sly : Metric(), .smooth = agent == 1}};
    const Vec3 goal = corners[(agent * corners.size() / 4 + corners.size() / 2) % corners.size()];
    digest.add(navigator.go_to(agents.back().first, goal, options) ? 1 : 0);
  }
  constexpr double tick = 0.05;
  for (int step = 0; step < 300 && navigator.step(tick); ++step) {
    for (auto& [agent, pose] : agents) {
      const Intent intent = navigator.intent(agent).value();
      pose = {pose.position + intent.velocity * tick, intent.heading};
      digest.add(navigator.set_pose(agent, pose) ? pose.position.x + pose.position.y + pose.heading : -1);
    }
  }
  add_bytes(navigator.save(), digest);
}

/// Three bots fight by a mind that has every kind of curve. Two of them read a lore that was taught the corners.
void add_fight(const World& world, const std::vector<Vec3>& corners, Digest& digest) {
  const MindDef mind{.axes = {{"near", "distance", 30, 0, {CurveKind::polynomial, 1, 1.5}},
                              {"range", "range_to_foe", 0, 2, {CurveKind::sine, 1, 1, 0, 0.25}},
                              {"whim", "whim", 0, 1, {CurveKind::logit, 1, 2.718, 0.5}},
                              {"sees", "sees_foe", 0, 1, {CurveKind::boolean}},
                              {"way", "path_length", 100, 0},
                              {"pull", "pull", -2, 1},
                              {"usual", "way_overuse", 2, 0}},
                     .actions = {{"fight", "focus", "fight", "enemy", {"near"}, 1, 0.5, 1},
                                 {"circle", "move", "go", "spot", {"range", "whim", "sees"}},
                                 {"hunt", "move", "chase", "foe", {"way"}, 0.3},
                                 {"roam", "move", "go", "haunt", {"whim", "pull"}, 0.1, 1},
                                 {"visit", "move", "go", "resort", {"usual"}, 0.5, 1}},
                     .spread = 0.2};
  Lore lore = Lore::create(world).value();
  for (const Vec3 corner : corners)
    for (const Lesson lesson : {Lesson::presence, Lesson::kill})
      digest.add(lore.teach(lesson, corner).value() ? 1.0 : 0.0);
  std::vector<Fighter> fighters;
  std::vector<Bot> bots;
  for (std::uint32_t seat = 0; seat < 3; ++seat) {
    fighters.push_back({.id = {seat, 1}, .pose = {corners[seat * corners.size() / 3]}, .loud = true});
    bots.push_back(
        Bot::create(world, {.id = {seat, 1}, .seed = seat, .mind = mind, .lore = seat > 0 ? &lore : nullptr}).value());
  }
  constexpr double tick = 0.04;
  for (int step = 0; step < 500; ++step) {
    digest.add(lore.step(tick, {fighters}) ? 1.0 : 0.0);
    for (Fighter& fighter : fighters) {
      Bot& bot = bots[fighter.id.slot];
      digest.add(bot.step(tick, {fighters}) ? fighter.pose.position.x + fighter.pose.heading : -1);
      fighter.velocity = bot.intent().move.velocity;
      fighter.pose = {fighter.pose.position + fighter.velocity * tick, bot.intent().move.heading};
    }
  }
  for (const Bot& bot : bots) add_bytes(bot.save(), digest);
  add_bytes(lore.save(), digest);
}

/// Two sources leave pheromones of both signs, some of which reach the cap and some of which fade to nothing.
void add_pheromones(const World& world, const std::vector<Vec3>& corners, Digest& digest) {
  Pheromones map = Pheromones::create(world, {{{"trail", 3, 0.9, 4}, {"flash", 0.1, 0}}, 0.5, 0.7}).value();
  const std::vector<LayerWeight> weights{{0, 1}, {1, -0.3}};
  for (std::uint32_t step = 0; step < 40 && map.step(0.3); ++step) {
    const Vec3 point = corners[step % corners.size()];
    digest.add(map.deposit(step % 3 / 2, point, 0.7 * step - 9, {step % 2, 1}) ? 1 : 0);
    const Vec3 pull = map.attraction(point, {weights, {0, 1}}, {6, 1.5});
    digest.add(pull.x + pull.y + pull.z);
  }
  add_bytes(map.save(), digest);
}

}  // namespace skulk::golden
