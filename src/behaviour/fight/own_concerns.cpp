// What a bot's mind can ask about the bot itself.
#include <algorithm>

#include "behaviour/fight/brain.h"

namespace skulk {
namespace {

constexpr double attack_lapse = 2;       // Seconds after a blow for which its dealer counts as an attacker.
constexpr double bystander_share = 0.3;  // Of an attacker, for one who is in view but busy with somebody else.

bool attacks_me(const Combatant& body, const Enemy& enemy) {
  return enemy.known(body.now) && (enemy.since_it_struck(body.now) < attack_lapse ||
                                   (enemy.seen(body.now) && enemy.fighter.target == body.def.id));
}

double count_attackers(const Brain& brain) {
  const auto all = brain.body->enemies.all();
  return static_cast<double>(
      std::count_if(all.begin(), all.end(), [&](const Enemy& enemy) { return attacks_me(*brain.body, enemy); }));
}

double count_seen(const Brain& brain) {
  const auto all = brain.body->enemies.all();
  return static_cast<double>(
      std::count_if(all.begin(), all.end(), [&](const Enemy& enemy) { return enemy.seen(brain.body->now); }));
}

double odds_of(const Brain& brain) {
  const Combatant& body = *brain.body;
  const Enemy* foe = brain.foe();
  double against = 0;
  for (const Enemy& enemy : body.enemies.all()) {
    const bool engaged = &enemy == foe || attacks_me(body, enemy);
    against += enemy.fighter.health * (engaged ? 1 : enemy.seen(body.now) ? bystander_share : 0);
  }
  return against > 0 ? body.self.health / (body.self.health + against) : 1;
}

double since_any_enemy(const Brain& brain) {
  double least = longest_while;
  for (const Enemy& enemy : brain.body->enemies.all())
    if (enemy.known(brain.body->now) && brain.body->now >= enemy.seen_from)
      least = std::min(least, brain.body->now - enemy.seen_at);
  return least;
}

double metres_to_go(const Brain& brain) {
  const Choice* choice = brain.mind->choice(Bot::move_channel);
  if (choice == nullptr || choice->kind.empty() || (choice->behaviour != "go" && choice->behaviour != "chase"))
    return 0;
  return distance(brain.body->world.frame.inward(choice->target.position), brain.body->here());
}

}  // namespace

void add_own_concerns(const Brain* brain, Vocabulary& vocabulary) {
  using Own = const Brain&;
  const auto add = [&](const char* name, double lowest, double highest, const char* meaning, double (*measure)(Own)) {
    vocabulary.concerns.push_back(
        {name, {}, lowest, highest, meaning, [=](const Subject&, const Subject&) { return measure(*brain); }});
  };
  add("health", 0, infinity, "Its share of full health.", [](Own own) { return own.body->self.health; });
  add("has_foe", 0, 1, "1 if it has chosen somebody to fight.",
      [](Own own) { return own.foe() != nullptr ? 1.0 : 0.0; });
  add("enemies_seen", 0, infinity, "How many are in view.", count_seen);
  add("attackers", 0, infinity, "How many aim at it or have just hurt it.", count_attackers);
  add("odds", 0, 1, "Its health, as a share of that of itself and all that it is up against.", odds_of);
  add("since_hurt", 0, longest_while, "Seconds since anything hurt it, with no reaction time.",
      [](Own own) { return std::min(own.body->now - own.body->hurt_at, longest_while); });
  add("since_enemy", 0, longest_while, "Seconds since it saw an enemy whom it has in mind.", since_any_enemy);
  add("in_hazard", -infinity, infinity, "Metres inside the worst hazard; negative outside them all.",
      [](Own own) { return own.body->dangers.depth(own.body->here(), own.body->now); });
  add("run_ahead", 0, infinity, "Metres left of the straight walk that it is on.",
      [](Own own) { return length(own.body->legs.straight_ahead()); });
  add("to_go", 0, infinity, "Metres in a straight line to where it has chosen to go.", metres_to_go);
}

}  // namespace skulk
