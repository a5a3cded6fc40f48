#include "short_runs.h"
#include "skulk/navigator.h"

namespace skulk::golden {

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

}  // namespace skulk::golden
