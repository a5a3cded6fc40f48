// Two guards patrol a room for a minute. The game owns their bodies; Skulk says where they want to go.
#include <skulk/bake.h>
#include <skulk/director.h>

#include <cstdio>

int main() try {
  const skulk::Level level{.floors = {{{{0, 0}, {20, 0}, {20, 12}, {0, 12}}}},
                           .walls = {{{{{6, 4}, {14, 4}, {14, 8}, {6, 8}}}}}};
  const skulk::World world = skulk::bake(level).value();  // In a game, test the result and show error().message.
  skulk::Director director = skulk::Director::create(world).value();

  std::vector<std::pair<skulk::AgentId, skulk::Pose>> guards;
  for (const skulk::Pose pose : {skulk::Pose{{1, 1}}, skulk::Pose{{19, 11}}})
    guards.emplace_back(director.add_guard({pose}).value(), pose);

  const double tick = 1.0 / 60;
  for (int frame = 1; frame <= 3600; ++frame) {
    for (const auto& [id, pose] : guards) director.set_pose(id, pose);
    director.step(tick);
    for (auto& [id, pose] : guards) {
      const skulk::Intent intent = director.intent(id).value();
      pose = {pose.position + intent.velocity * tick, intent.heading};  // Or root motion, or physics.
      if (frame % 600 == 0) std::printf("guard %u at %.1f, %.1f\n", id.slot, pose.position.x, pose.position.y);
    }
  }
} catch (const std::exception&) {
  return 1;
}
