#include "support/host.h"

#include <algorithm>

#include "skulk/formats.h"

namespace skulk::testing {

Host::Host(const World& world, const Host& saved)
    : director(must(Director::restore(world, saved.director.save()))),
      tick(saved.tick),
      agents(saved.agents),
      poses(saved.poses) {}

AgentId Host::add(Vec3 position, const Orders& orders) {
  poses.push_back({position});
  agents.push_back(must(director.add_guard({poses.back(), orders})));
  return agents.back();
}

void Host::step() {
  for (std::size_t guard = 0; guard < agents.size(); ++guard) must(director.set_pose(agents[guard], poses[guard]));
  must(director.step(tick));
  events.insert(events.end(), director.events().begin(), director.events().end());
  for (std::size_t guard = 0; guard < agents.size(); ++guard) {
    const Intent intent = must(director.intent(agents[guard]));
    poses[guard] = follow(poses[guard], intent, tick);
  }
}

void Host::run(double seconds, const std::function<void()>& each) {
  for (auto left = std::lround(seconds / tick); left > 0 && !::testing::Test::HasFatalFailure(); --left) {
    step();
    if (each) each();
  }
}

int Host::count(EventKind kind) const {
  return static_cast<int>(
      std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.kind == kind; }));
}

Level shipped_level(const std::string& name) { return must(load_level(SKULK_ROOT "/levels/" + name + ".json")).level; }

PatrolRecord patrol(const World& world, RoundDef def, int rounds) {
  def.director.body.view_range = standard_range(world);
  return must(record_patrol(world, def, rounds, [](int /*round*/, const Moment& /*moment*/) {}));
}

}  // namespace skulk::testing
