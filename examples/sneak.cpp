// A player walks across a yard, and a companion follows without being seen by the guard who paces across their way.
#include <skulk/bake.h>
#include <skulk/director.h>
#include <skulk/sneak.h>

#include <array>
#include <cstdio>

using namespace skulk;

int main() try {
  const Level level{.floors = {{{{0, 0}, {30, 0}, {30, 20}, {0, 20}}}},
                    .walls = {{{{{12, 0}, {12, 9}}}}, {{{{12, 11}, {12, 20}}}}}};
  const World world = bake(level).value();  // In a game, test each result and show error().message.
  const DirectorDef rules;
  Director director = Director::create(world, rules).value();
  Watcher guard{.id = {}, .pose = {{15, 19}, -90}};
  guard.id = director.add_guard({guard.pose, {.route = {{{15, 19}}, {{15, 1}}}}}).value();

  Leader player{.pose = {{11, 10}}};
  Pose pose{{1, 2}};
  Sneaker companion = Sneaker::create(world, pose, {.guard = rules.body, .senses = rules.senses}).value();
  const AgentId in_the_flesh = director.add_intruder({pose}).value();  // Guards can see it as they would anybody.

  const double tick = 1.0 / 60;
  for (int frame = 0; frame < 60 * 20; ++frame) {
    player.velocity = {player.pose.position.x < 26 ? 3.6 : 0, 0};
    player.pose.position = player.pose.position + player.velocity * tick;

    companion.set_pose(pose);
    companion.set_watchers({&guard, 1});
    companion.follow(player);
    companion.step(tick);
    const Intent intent = companion.intent();
    pose = {pose.position + intent.velocity * tick, intent.heading};  // Or root motion, or physics.

    director.set_pose(in_the_flesh, pose);
    director.set_presence(in_the_flesh, {.stance = intent.stance});
    director.set_pose(guard.id, guard.pose);
    director.step(tick);
    const Intent pacing = director.intent(guard.id).value();
    guard = {guard.id, {guard.pose.position + pacing.velocity * tick, pacing.heading}, pacing.velocity};

    const std::array states{"is idle", "advances", "waits", "evades", "is with the player", "is cut off"};
    if (frame % 60 == 0)
      std::printf("%2d s  guard at %4.1f, %4.1f  companion at %4.1f, %4.1f %s\n", frame / 60, guard.pose.position.x,
                  guard.pose.position.y, pose.position.x, pose.position.y,
                  states.at(static_cast<int>(companion.progress().state)));
    if (director.awareness(guard.id).value().state != AlertState::calm) return 1;
  }
  return companion.progress().state == SneakState::arrived ? 0 : 1;
} catch (const std::exception&) {
  return 1;
}
