#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/index.h"
#include "games/sneak_round.h"
#include "harness.h"

namespace skulk::bench {
namespace {

constexpr std::array<PatrolMethod, 4> sneak_patrols = {PatrolMethod::random, PatrolMethod::grid, PatrolMethod::roadmap,
                                                       PatrolMethod::vismesh};
constexpr int rounds_per_patrol = 3;
constexpr int replays = 3;

/// What the intruder was told in a round, so that it can be timed without the guards' own thinking.
struct SneakTape {
  SneakDef def;
  SneakStart start;
  double seconds = 0;
  std::vector<std::vector<Watcher>> ticks;
};

SneakTape record_sneak(const World& world, const SneakRoundDef& def, int round, const Sneaker& like) {
  std::vector<std::vector<Watcher>> ticks;
  std::vector<Vec3> velocities(def.round.guards);  // Of each guard's last move.
  const SneakResult result = must(play_sneak_round(world, def, round, &like, [&](const Moment& moment, const Sneaker&) {
    std::vector<Watcher>& watchers = ticks.emplace_back();
    for (std::size_t guard = 0; guard < moment.guards.size(); ++guard) {
      watchers.push_back({moment.guard_ids[guard], moment.guards[guard], velocities[guard]});
      velocities[guard] = must(moment.director.intent(moment.guard_ids[guard])).velocity;
    }
  }));
  ticks.pop_back();  // No step follows the last.
  SneakDef sneak = sneak_def_for(world, def, round);
  sneak.timed_actions = true;  // A replay has no host to open doors.
  return {std::move(sneak), result.start, def.round.seconds, std::move(ticks)};
}

/// Adds the microseconds of each tick: its least over several replays, so that interrupts do not count.
void time_sneak(const SneakTape& tape, const Sneaker& like, std::vector<double>& costs) {
  const std::size_t first = costs.size();
  costs.resize(first + tape.ticks.size(), infinity);
  for (int replay = 0; replay < replays; ++replay) {
    Pose pose = tape.start.intruder;
    Sneaker sneaker = must(like.another(pose, tape.def));
    must(sneaker.go_to(tape.start.goal, {0.9 * goal_reach, tape.seconds}));
    for (std::size_t tick = 0; tick < tape.ticks.size(); ++tick) {
      const double began = thread_seconds();
      must(sneaker.set_watchers(tape.ticks[tick]));
      must(sneaker.step(standard_tick));
      costs[first + tick] = std::min(costs[first + tick], (thread_seconds() - began) * 1e6);
      pose = follow(pose, sneaker.intent(), standard_tick);
      must(sneaker.set_pose(pose));
    }
  }
}

struct SneakCost {
  double mean_tick = 0;  ///< Microseconds.
  double worst_tick = 0;
  double set_up = 0;  ///< Milliseconds, for the first sneaker of a level.
};

SneakCost sneak_cost(const World& world, SneakMethod method) {
  SneakRoundDef def;
  def.round.director.body.view_range = standard_range(world);
  def.sneak.method = method;
  const double began = thread_seconds();
  const Sneaker like = must(first_sneaker(world, def));
  const double set_up = (thread_seconds() - began) * 1e3;
  std::vector<double> costs;
  int round = 0;
  for (const PatrolMethod patrol : sneak_patrols) {
    def.round.director.patrol.method = patrol;
    for (int played = 0; played < rounds_per_patrol; ++played)
      time_sneak(record_sneak(world, def, round++, like), like, costs);
  }
  if (costs.empty()) throw std::runtime_error("every sneak round ended at its start");
  return {std::accumulate(costs.begin(), costs.end(), 0.0) / static_cast<double>(costs.size()),
          *std::max_element(costs.begin(), costs.end()), set_up};
}

}  // namespace

void compare_sneaks(const Scenes& scenes) {
  const double unit = detour_unit(scenes.rooms[scenes.unit].world);
  fmt::print(
      "\nAn intruder's tick, in Detour queries of {:.2f} microseconds on {}, over {} standard rounds against each of\n"
      "random, grid, roadmap and vismesh patrols. The set-up is in milliseconds, and is shared by a level's sneakers.\n"
      "{:<14}{:>16}{:>8}{:>8}{:>16}{:>8}{:>8}\n",
      unit, scenes.rooms[scenes.unit].name, rounds_per_patrol, "level", "lookahead: mean", "worst", "set-up",
      "roadmap: mean", "worst", "set-up");
  for (const Scene& scene : scenes.rooms) {
    fmt::print("{:<14}", scene.name);
    for (const SneakMethod method : {SneakMethod::lookahead, SneakMethod::roadmap}) {
      const SneakCost cost = sneak_cost(scene.world, method);
      fmt::print("{:>16.1f}{:>8.1f}{:>8.1f}", cost.mean_tick / unit, cost.worst_tick / unit, cost.set_up);
    }
    fmt::print("\n");
  }
}

}  // namespace skulk::bench
