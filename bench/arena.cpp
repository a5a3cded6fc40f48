#include <fmt/core.h>

#include <algorithm>

#include "core/index.h"
#include "games/arena/match.h"
#include "games/round.h"
#include "harness.h"
#include "skulk/formats.h"
#include "skulk/mind_files.h"

namespace skulk::bench {
namespace {

constexpr int timed_matches = 3;
constexpr int match_replays = 3;

/// Microseconds of a whole match's steps for each tick of a living bot: the least of several plays of each match.
double bot_tick_cost(const std::shared_ptr<const ArenaGround>& ground, bool baseline) {
  const std::vector<SeatDef> seats(most_seats, {must(load_mind("skulk:arena")), baseline, difficulty_of(4)});
  double sum = 0;
  for (int seed = 1; seed <= timed_matches; ++seed) {
    double least = infinity;
    for (int replay = 0; replay < match_replays; ++replay) {
      Match match = must(Match::create(ground, seats, seed));
      double bot_ticks = 0;
      const double began = thread_seconds();
      while (match.arena().time() < standard_rules().match_seconds) {
        for (const Character& character : match.arena().characters()) bot_ticks += character.alive ? 1 : 0;
        must(match.step(standard_tick));
      }
      least = std::min(least, (thread_seconds() - began) * 1e6 / bot_ticks);
    }
    sum += least;
  }
  return sum / timed_matches;
}

}  // namespace

void compare_arena(const Scenes& scenes) {
  const double unit = detour_unit(scenes.rooms[scenes.unit].world);
  fmt::print(
      "\nA living bot's tick in the arena, in Detour queries of {:.2f} microseconds on {}, over {} matches of {} "
      "bots.\n"
      "It includes senses, decisions, paths, movement and the bot's share of the rules.\n{:<14}{:>12}{:>10}\n",
      unit, scenes.rooms[scenes.unit].name, timed_matches, most_seats, "level", "skulk:arena", "baseline");
  const auto measure = [&](const std::string& name, const Level& level) {
    const auto ground = must(make_arena_ground(must(bake_arena(level, standard_rules())), standard_rules()));
    fmt::print("{:<14}{:>12.2f}{:>10.2f}\n", name, bot_tick_cost(ground, false) / unit,
               bot_tick_cost(ground, true) / unit);
  };
  measure("rooftops", must(load_level(SKULK_LEVELS "/rooftops.json")).level);
  for (const Scene& scene : scenes.rooms) measure(scene.name, scene.world.level());
}

}  // namespace skulk::bench
