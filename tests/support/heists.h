#pragma once

#include <algorithm>
#include <cmath>

#include "games/heist/heist.h"
#include "skulk/formats.h"
#include "support/doors.h"

namespace skulk::testing {

inline World sample_world(const std::string& name) {
  return must(bake(must(load_level(SKULK_ROOT "/levels/" + name + ".json")).level));
}

inline HeistDef heist_on(const World& world, HeistRules rules, int guards = 4) {
  HeistDef def = standard_heist(rules, standard_guards(world, rules).director);
  def.round.director.patrol.method = PatrolMethod::roadmap;
  def.round.director.search.method = SearchMethod::roadmap;
  def.round.guards = guards;
  def.player = HeistPlayer::person;
  return def;
}

inline Level with_start(Level level, Vec3 start) {
  level.markers.push_back({.kind = "start", .position = start});
  return level;
}

/// Under the rules of stealth, with a guard for each of the level's orders.
inline Heist burgle(const Level& level) {
  const World world = must(bake(level));
  return must(Heist::create(world, heist_on(world, HeistRules::stealth, static_cast<int>(level.guards.size()))));
}

inline Vec3 thief_at(Heist& heist) { return heist.thief()->pose.position; }

inline void hold(Heist& heist, HeistInput input, double seconds) {
  for (long tick = 0; tick < std::lround(seconds / standard_tick); ++tick) must(heist.step(input));
}

inline void tap_use(Heist& heist) {
  must(heist.step({.use = true}));
  must(heist.step());
}

/// The stick for the shortest way to a point.
class Guide {
 public:
  explicit Guide(const World& world)
      : up_(world.level().up), finder_(must(Pathfinder::create(world, {world.body()}))) {}

  HeistInput towards(Heist& heist, std::optional<Vec3> goal) {
    if (!goal || !finder_.find(thief_at(heist), *goal, path_)) return {};
    const auto ahead = std::find_if(path_.points.begin(), path_.points.end(),
                                    [&](Vec3 point) { return distance(point, thief_at(heist)) > 0.1; });
    if (ahead == path_.points.end()) return {};
    const Vec3 offset = *ahead - thief_at(heist);
    const Vec2 way = unit(Vec2{offset.x, up_ == Up::z ? offset.y : offset.z}) * HeistInput::full_tilt;
    return {static_cast<std::int8_t>(way.x), static_cast<std::int8_t>(way.y)};
  }

  /// Until `done()`, or for a minute.
  template <typename Done>
  void fetch_coins(Heist& heist, const Done& done) {
    for (int tick = 0; tick < 3000 && !done(); ++tick) must(heist.step(towards(heist, heist.view().coin)));
  }

 private:
  Up up_;
  Pathfinder finder_;
  Path path_;
};

}  // namespace skulk::testing
