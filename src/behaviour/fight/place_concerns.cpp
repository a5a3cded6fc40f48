// What a bot's mind can ask about where a target is.
#include <algorithm>
#include <cmath>

#include "behaviour/fight/brain.h"

namespace skulk {
namespace {

constexpr double far_away = 1000;    // Metres, for a distance to nobody.
constexpr double whim_seconds = 2;   // For which a whim lasts.
constexpr double fresh_seconds = 3;  // For which an enemy's last position is worth hiding from.

double safety_at(const Brain& brain, Vec3 point) {
  const Combatant& body = *brain.body;
  double least = squared(far_away);
  for (const Enemy& enemy : body.enemies.all())
    if (enemy.known(body.now)) least = std::min(least, squared(enemy.position(body.now) - point));
  return std::sqrt(least);
}

bool could_hit(const Combatant& body, const Enemy& enemy, Vec3 point) {
  const Vec3 there = enemy.position(body.now);
  return enemy.known(body.now) && body.now - enemy.sensed_at < fresh_seconds &&
         squared(there - point) < squared(enemy.fighter.reach + 2) && body.eyes_meet(point, there);
}

double exposure_at(const Brain& brain, Vec3 point) {
  const auto all = brain.body->enemies.all();
  return std::any_of(all.begin(), all.end(), [&](const Enemy& enemy) { return could_hit(*brain.body, enemy, point); })
             ? 1
             : 0;
}

double crossfire_at(const Brain& brain, Vec3 point) {
  const auto all = brain.body->enemies.all();
  const Enemy* foe = brain.foe();
  return static_cast<double>(std::count_if(all.begin(), all.end(), [&](const Enemy& enemy) {
    return &enemy != foe && could_hit(*brain.body, enemy, point);
  }));
}

/// Near enemies push harder.
double awayness_of(const Brain& brain, Vec3 point) {
  const Combatant& body = *brain.body;
  Vec2 push;
  for (const Enemy& enemy : body.enemies.all()) {
    const Vec2 offset = plan(body.here() - enemy.position(body.now));
    if (enemy.known(body.now)) push = push + offset * (1 / (squared(offset) + 1));
  }
  return dot(unit(push), unit(plan(point - body.here())));
}

}  // namespace

void add_place_concerns(const Brain* brain, Vocabulary& vocabulary) {
  using Own = const Brain&;
  const auto add = [&](const char* name, double lowest, double highest, const char* meaning, auto measure) {
    vocabulary.concerns.push_back({name, {"*"}, lowest, highest, meaning, [=](const Subject&, const Subject& target) {
                                     return measure(*brain, brain->body->world.frame.inward(target.position));
                                   }});
  };
  // One that also needs the foe, and is 0 without.
  const auto add_for_foe = [&](const char* name, double lowest, double highest, const char* meaning, auto measure) {
    add(name, lowest, highest, meaning, [=](Own own, Vec3 point) {
      const Enemy* foe = own.foe();
      return foe != nullptr ? measure(*own.body, foe->position(own.body->now), point) : 0.0;
    });
  };
  add("distance", 0, infinity, "Metres in a straight line.",
      [](Own own, Vec3 point) { return distance(own.body->here(), point); });
  add("path_length", 0, infinity,
      "Metres by the shortest path that it can take now; infinite with no way there and back.",
      [](Own own, Vec3 point) { return own.shuns(point) ? infinity : own.body->metres_to(point); });
  add("rise", -infinity, infinity, "Metres above the bot.",
      [](Own own, Vec3 point) { return point.z - own.body->here().z; });
  add("onward", -1, 1, "1 if it lies the way that the bot is moving, and -1 if behind.", [](Own own, Vec3 point) {
    return dot(unit(plan(own.body->self.velocity)), unit(plan(point - own.body->here())));
  });
  add("away", -1, 1, "1 if it lies straight away from the enemies, and -1 if towards them.", awayness_of);
  add("safety", 0, far_away, "Metres from there to the nearest enemy.", safety_at);
  add("exposure", 0, 1, "1 if an enemy could hit the bot there.", exposure_at);
  add("crossfire", 0, infinity, "How many besides the foe could hit the bot there.", crossfire_at);
  add("hazard_depth", -infinity, infinity, "Metres inside the worst hazard; negative outside them all.",
      [](Own own, Vec3 point) { return own.body->dangers.depth(point, own.body->now); });
  using Body = const Combatant&;
  add_for_foe("range_to_foe", 0, infinity, "The foe's distance from there, over the best range of the bot's weapon.",
              [](Body body, Vec3 foe, Vec3 point) { return distance(foe, point) / body.self.best_range; });
  add_for_foe("sees_foe", 0, 1, "1 if the foe is in sight from there.",
              [](Body body, Vec3 foe, Vec3 point) { return body.eyes_meet(point, foe) ? 1.0 : 0.0; });
  add_for_foe("above_foe", -infinity, infinity, "Metres above the foe.",
              [](Body, Vec3 foe, Vec3 point) { return point.z - foe.z; });
  add_for_foe("sideways", 0, 1, "1 if the way there is square to the foe's line of fire.",
              [](Body body, Vec3 foe, Vec3 point) {
                return std::abs(cross(unit(plan(foe - body.here())), unit(plan(point - body.here()))));
              });
  vocabulary.concerns.push_back(
      {"fuse", {"hazard"}, 0, infinity, "Seconds until it strikes.", [=](const Subject&, const Subject& target) {
         return brain->body->dangers.all()[target.index].hazard.seconds;
       }});
  vocabulary.concerns.push_back({"whim",
                                 {"*"},
                                 0,
                                 1,
                                 "A random liking for it, which changes every 2 s.",
                                 [=](const Subject&, const Subject& target) {
                                   const auto spell = static_cast<std::uint64_t>(brain->body->now / whim_seconds);
                                   return Random(brain->body->def.seed + scrambled(spell), target.id).share();
                                 }});
}

}  // namespace skulk
