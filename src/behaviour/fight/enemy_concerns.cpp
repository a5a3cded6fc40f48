// What a bot's mind can ask about an enemy.
#include <algorithm>
#include <string>

#include "behaviour/fight/brain.h"

namespace skulk {
namespace {

double gap_to(const Combatant& body, const Enemy& enemy) { return distance(body.here(), enemy.position(body.now)); }

double seconds_since(const Combatant& body, double time) { return std::min(body.now - time, longest_while); }

}  // namespace

void add_enemy_concerns(const Brain* brain, Vocabulary& vocabulary) {
  using Body = const Combatant&;
  using Foe = const Enemy&;
  // Each comes twice: about a target, and about the foe for actions whose target is something else.
  const auto add = [&](const std::string& name, double lowest, double highest, double with_none,
                       const std::string& meaning, double (*measure)(Body, Foe)) {
    vocabulary.concerns.push_back(
        {"enemy_" + name, {"enemy", "foe"}, lowest, highest, meaning, [=](const Subject&, const Subject& target) {
           return measure(*brain->body, brain->body->enemies.all()[target.index]);
         }});
    vocabulary.concerns.push_back(
        {"foe_" + name, {}, lowest, highest, "As enemy_" + name + ", of its foe.", [=](const Subject&, const Subject&) {
           const Enemy* foe = brain->foe();
           return foe != nullptr ? measure(*brain->body, *foe) : with_none;
         }});
  };
  const double never = longest_while;
  add("seen", 0, 1, 0, "1 if it is in view.", [](Body body, Foe foe) { return foe.seen(body.now) ? 1.0 : 0.0; });
  add("health", 0, infinity, 1, "Its share of full health when it was last seen.",
      [](Body, Foe foe) { return foe.fighter.health; });
  add("range", 0, infinity, never, "Its distance, over the best range of the bot's weapon.",
      [](Body body, Foe foe) { return gap_to(body, foe) / body.self.best_range; });
  add("reach", 0, infinity, never, "Its distance, over the reach of the bot's weapon.",
      [](Body body, Foe foe) { return gap_to(body, foe) / body.self.reach; });
  add("threat_reach", 0, infinity, never, "Its distance, over the reach of its own weapon.",
      [](Body body, Foe foe) { return gap_to(body, foe) / foe.fighter.reach; });
  add("height", -infinity, infinity, 0, "Metres above the bot.",
      [](Body body, Foe foe) { return foe.fighter.pose.position.z - body.here().z; });
  add("retreat", -infinity, infinity, 0, "Metres a second at which it was moving away.", [](Body body, Foe foe) {
    return dot(plan(foe.fighter.velocity), unit(plan(foe.fighter.pose.position - body.here())));
  });
  add("ahead", -1, 1, 0, "1 if the bot is walking straight at it, and -1 if straight away.", [](Body body, Foe foe) {
    return dot(unit(body.legs.straight_ahead()), unit(plan(foe.position(body.now) - body.here())));
  });
  add("aside", 0, 180, 0, "Degrees from the way that the bot faces.", [](Body body, Foe foe) {
    return std::abs(wrapped(bearing(plan(foe.position(body.now) - body.here())) - body.self.pose.heading));
  });
  add("aims_at_me", 0, 1, 0, "1 if it is seen to aim at the bot.",
      [](Body body, Foe foe) { return foe.seen(body.now) && foe.fighter.target == body.def.id ? 1.0 : 0.0; });
  add("charging", 0, infinity, 0, "Seconds for which it has been seen to wind up a heavy attack.",
      [](Body body, Foe foe) { return foe.charging_for(body.now, body.def.difficulty.reaction); });
  add("locked", 0, 1, 0, "1 if the bot's weapon is on it. That is a kind of commitment, so without it is 0.",
      [](Body body, Foe foe) { return body.def.commitment && body.self.target == foe.fighter.id ? 1.0 : 0.0; });
  add("shielded", 0, 1, 0, "1 if it is seen to be shielded.",
      [](Body, Foe foe) { return foe.in_view && foe.fighter.shielded ? 1.0 : 0.0; });
  add("grudge", 0, 1, 0, "It grows with the harm that the enemy does the bot, fades, and ends with revenge.",
      [](Body, Foe foe) { return foe.grudge; });
  add("since_sensed", 0, never, never, "Seconds since it was seen, heard or felt.",
      [](Body body, Foe foe) { return seconds_since(body, foe.sensed_at); });
  add("since_hit_me", 0, never, never, "Seconds since it hurt the bot.",
      [](Body body, Foe foe) { return std::min(foe.since_it_struck(body.now), longest_while); });
  add("since_attack_began", 0, never, never, "Seconds since the bot reacted to the first of a run of blows from it.",
      [](Body body, Foe foe) {
        return body.now >= foe.felt_from ? seconds_since(body, foe.felt_from) : longest_while;
      });
  add("since_hit", 0, never, never, "Seconds since the bot hurt it.",
      [](Body body, Foe foe) { return seconds_since(body, foe.struck_at); });
}

}  // namespace skulk
