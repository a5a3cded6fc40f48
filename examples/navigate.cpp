// A thief fetches the key from the office upstairs, unlocks the vault and takes the ingots. Run it from Skulk's root.
#include <skulk/bake.h>
#include <skulk/formats.h>
#include <skulk/navigator.h>

#include <cstdio>
#include <string>

int main() try {
  using namespace skulk;
  const World world = bake(load_level("levels/foundry.json").value().level).value();
  Navigator navigator = Navigator::create(world).value();
  Pose pose{{1.5, 0, 10}};
  const AgentId thief = navigator.add_agent({pose}).value();
  navigator.go_to(thief, Goal::marker("loot"));

  const double tick = 1.0 / 60;
  while (navigator.progress(thief)->state < TripState::arrived) {  // Until arrived, blocked or stuck.
    navigator.set_pose(thief, pose);
    navigator.step(tick);
    const Intent intent = navigator.intent(thief).value();
    pose = {pose.position + intent.velocity * tick, intent.heading};  // Or root motion, or physics.
    if (intent.action == Action::teleport) pose.position = intent.action_target;
    if (intent.action == Action::open || intent.action == Action::take) {
      std::printf("%5.1f s  %s\n", navigator.time(), std::string(intent.name).c_str());
      navigator.finish_action(thief);  // In a game, when the animation ends.
    }
  }
  return navigator.progress(thief)->state == TripState::arrived ? 0 : 1;
} catch (const std::exception&) {
  return 1;
}
