// Bakes a flat and a 3D level, asks about them, moves through, guards, sneaks and fights through them, and prints
// one hash of every bit of that.
#include <cinttypes>
#include <cstdio>

#include "core/digest.h"
#include "core/random.h"
#include "skulk/bake.h"
#include "skulk/bot.h"
#include "skulk/director.h"
#include "skulk/generator.h"
#include "skulk/lore.h"
#include "skulk/navigator.h"
#include "skulk/path.h"
#include "skulk/pheromones.h"
#include "skulk/sneak.h"

namespace skulk {
namespace {

void add_bytes(const std::vector<std::byte>& bytes, Digest& digest) {
  for (const std::byte byte : bytes) digest.add_bits(std::to_integer<std::uint64_t>(byte));
}

void add_queries(const World& world, const std::vector<Vec3>& corners, Digest& digest) {
  SeenArea seen;
  Path path;
  for (const double radius : {0.0, 0.15, 0.4}) {
    Pathfinder finder = Pathfinder::create(world, {Body{radius}}).value();
    for (std::size_t corner = 0; corner < corners.size(); corner += 5) {
      digest.add(finder.find(corners[corner], corners[corner * 7 % corners.size()], path) ? path.length : -1);
      digest.add(world.seen_area({corners[corner], 100 * radius, 200, 7}, seen) ? seen.area : -1);
    }
  }
}

void add_patrol(const World& world, const std::vector<Vec3>& corners, PatrolMethod method, Digest& digest) {
  Director director = Director::create(world, {.seed = 5, .patrol = {.method = method}}).value();
  std::vector<std::pair<AgentId, Pose>> guards;
  for (std::size_t guard = 0; guard < 4; ++guard) {
    const Pose pose{corners[guard * corners.size() / 4]};
    guards.emplace_back(director.add_guard({pose}).value(), pose);
  }
  constexpr double tick = 0.02;
  for (int step = 0; step < 3000 && director.step(tick); ++step) {
    for (auto& [agent, pose] : guards) {
      const Intent intent = director.intent(agent).value();
      pose = {pose.position + intent.velocity * tick, intent.heading};
      digest.add(director.set_pose(agent, pose) ? pose.position.x + pose.heading : -1);
    }
  }
  add_bytes(director.save(), digest);
}

/// An intruder runs from corner to corner past three guards with all their senses, and meddles as it goes.
void add_intrusion(const World& world, const std::vector<Vec3>& corners, const SearchDef& search, Digest& digest) {
  Director director = Director::create(world, {.seed = 7, .body = world.body(), .search = search}).value();
  std::vector<std::pair<AgentId, Pose>> guards;
  for (std::size_t guard = 0; guard < 3; ++guard) {
    const Pose pose{corners[(guard + 1) * corners.size() / 4]};
    guards.emplace_back(director.add_guard({pose}).value(), pose);
  }
  Navigator navigator = Navigator::create(world).value();
  Pose pose{corners[0]};
  const AgentId runner = navigator.add_agent({pose}).value();
  const AgentId intruder = director.add_intruder({pose}).value();
  constexpr double tick = 0.04;
  const auto add_outcome = [&](const auto& result) { digest.add(result ? 1 : 0); };
  for (std::size_t step = 0; step < 1500 && director.step(tick) && navigator.step(tick); ++step) {
    if (step == 0) add_outcome(navigator.go_to(runner, guards[0].second.position));
    if (step == 300) add_outcome(director.add_smoke({pose.position}));
    if (step == 400) add_outcome(director.knock_out(guards[1].first));
    if (step == 500) add_outcome(director.make_noise({pose.position, 30, 1}));
    if (step == 600) add_outcome(director.set_pose(intruder, pose = {corners[1]}));
    if (step < 600) pose.position = pose.position + navigator.intent(runner).value().velocity * tick;
    add_outcome(navigator.finish_action(runner));
    add_outcome(navigator.set_pose(runner, pose));
    add_outcome(director.set_pose(intruder, pose));
    for (auto& [agent, own] : guards) {
      const Intent intent = director.intent(agent).value();
      own = {own.position + intent.velocity * tick, intent.heading};
      digest.add(director.set_pose(agent, own) ? own.position.x + own.heading : -1);
      digest.add(director.suspicion(agent).value().level);
    }
    for (const Bark& bark : director.barks()) digest.add_bits(bark.text.size());
  }
  add_bytes(director.save(), digest);
}

/// A sneaker makes for the far corner past a guard, and a companion with only its own senses follows it.
void add_sneaking(const World& world, const std::vector<Vec3>& corners, SneakMethod method, Digest& digest) {
  Director director = Director::create(world, {.seed = 3, .body = world.body()}).value();
  Watcher guard{.id = {}, .pose = {corners[corners.size() / 2]}};
  guard.id = director.add_guard({guard.pose}).value();
  const Pose start{corners[0]};
  std::vector<std::pair<Sneaker, Pose>> pair;
  pair.emplace_back(Sneaker::create(world, start, {.method = method}).value(), start);
  pair.emplace_back(pair[0].first.another(start, {.seed = 2, .method = method, .own_senses = true}).value(), start);
  const auto add_outcome = [&](const auto& result) { digest.add(result ? 1 : 0); };
  add_outcome(pair[0].first.go_to(guard.pose.position));
  constexpr double tick = 0.04;
  for (int step = 0; step < 300 && director.step(tick); ++step) {
    const Intent leading = pair[0].first.intent();
    add_outcome(pair[1].first.follow({pair[0].second, leading.velocity, leading.stance}));
    for (auto& [sneaker, pose] : pair) {
      add_outcome(sneaker.set_watchers({&guard, 1}));
      add_outcome(sneaker.step(tick));
      pose = {pose.position + sneaker.intent().velocity * tick, sneaker.intent().heading};
      digest.add(sneaker.set_pose(pose) ? pose.position.x + pose.heading + sneaker.progress().risk : -1);
    }
    const Intent intent = director.intent(guard.id).value();
    guard = {guard.id, {guard.pose.position + intent.velocity * tick, intent.heading}, intent.velocity};
    add_outcome(director.set_pose(guard.id, guard.pose));
  }
  for (const auto& [sneaker, pose] : pair) add_bytes(sneaker.save(), digest);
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

/// Three rooms in a row, with doors, lamps, a locker and an alarm panel.
void add_furnished_rooms(Digest& digest) {
  Level level{.floors = {{{{0, 0}, {24, 0}, {24, 9}, {0, 9}}}}};
  for (const double x : {8.0, 16.0}) {
    level.walls.push_back({{{{x, 0}, {x, 4}}}});
    level.walls.push_back({{{{x, 5.2}, {x, 9}}}});
    level.doors.push_back({.from = {x, 4, 0}, .to = {x, 5.2, 0}});
    level.lights.push_back({.position = {x - 3, 5, 2}});
  }
  level.markers = {{"", "locker", {12, 8.5, 0}}, {"", "alarm", {23, 1, 0}}};
  const World world = bake(level).value();
  const std::vector<Vec3> corners = Pathfinder::create(world, {world.body()}).value().corners();
  for (const SearchMethod method : {SearchMethod::grid, SearchMethod::roadmap})
    for (const Spread spread : {Spread::propagate, Spread::diffuse})
      add_intrusion(world, corners, {.method = method, .spread = spread}, digest);
  add_intrusion(world, corners, {}, digest);
  for (const SneakMethod method : {SneakMethod::roadmap, SneakMethod::lookahead})
    add_sneaking(world, corners, method, digest);
  add_fight(world, corners, digest);
  add_pheromones(world, corners, digest);
}

/// Rolling ground with y up, and boxes of many heights on it.
Level rough_ground() {
  constexpr std::uint32_t side = 7;
  Random random(9);
  Shape ground;
  for (std::uint32_t row = 0; row < side; ++row) {
    for (std::uint32_t column = 0; column < side; ++column) {
      ground.vertices.push_back({3.0 * column, random.between(0, 1.2), 3.0 * row});
      const std::uint32_t last = row * side + column;
      if (row == 0 || column == 0) continue;
      ground.triangles.push_back({last - side - 1, last - 1, last});
      ground.triangles.push_back({last - side - 1, last, last - side});
    }
  }
  Level level{.up = Up::y, .shapes = {ground}};
  for (int box = 0; box < 8; ++box) {
    const Vec3 position{random.between(2, 16), 0, random.between(2, 16)};
    level.obstacles.push_back({"", position, {2, 1.2 + 0.3 * box, 1.5}, 25.0 * box});
  }
  return level;
}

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

void add_rough_ground(Digest& digest) {
  Level level = rough_ground();
  const World first = bake(level, {.bodies = {{.radius = 0.3, .can = {.jump = true}}}, .cell = 0.1}).value();
  level.obstacles.front().position.x += 1;
  const std::vector<std::byte> bytes = save_world(rebake(first, level, {.index = true}).value());
  add_bytes(bytes, digest);
  const World world = restore_world(bytes).value();
  const std::vector<Vec3> corners = Pathfinder::create(world, {world.body()}).value().corners();
  SeenArea seen;
  digest.add(world.seen_area({{9, 3, 9}}, seen) ? seen.area : -1);
  add_trips(world, corners, digest);
  add_pheromones(world, corners, digest);
  for (const PatrolMethod method : {PatrolMethod::roadmap, PatrolMethod::lookahead})
    add_patrol(world, corners, method, digest);
  add_intrusion(world, corners, {}, digest);
  for (const SneakMethod method : {SneakMethod::roadmap, SneakMethod::lookahead})
    add_sneaking(world, corners, method, digest);
  add_fight(world, corners, digest);
}

}  // namespace
}  // namespace skulk

int main() try {
  const skulk::World world = skulk::bake(skulk::generate_level({.seed = 3}).value()).value();
  const std::vector<skulk::Vec3> corners = skulk::Pathfinder::create(world, {skulk::Body{0.15}}).value().corners();
  skulk::Digest digest;
  skulk::add_queries(world, corners, digest);
  for (int method = 0; method <= static_cast<int>(skulk::PatrolMethod::lookahead); ++method)
    skulk::add_patrol(world, corners, static_cast<skulk::PatrolMethod>(method), digest);
  skulk::add_furnished_rooms(digest);
  skulk::add_rough_ground(digest);
  std::printf("%016" PRIx64 "\n", digest.value);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
