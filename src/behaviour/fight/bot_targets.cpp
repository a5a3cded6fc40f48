// What a bot's mind can choose among.
#include "behaviour/fight/brain.h"

namespace skulk {
namespace {

constexpr double spot_spacing = 2;  // Metres.
constexpr int spot_rings = 2;

using Subjects = std::vector<Subject>;

Subject enemy_subject(const Combatant& body, const Enemy& enemy) {
  return {subject_id(enemy.fighter.id), body.world.frame.outward(enemy.position(body.now)),
          static_cast<std::size_t>(&enemy - body.enemies.all().data())};
}

void gather_enemies(Brain& brain, Subjects& targets) {
  const Combatant& body = *brain.body;
  for (const Enemy& enemy : body.enemies.all())
    if (enemy.known(body.now)) targets.push_back(enemy_subject(body, enemy));
}

void gather_foe(Brain& brain, Subjects& targets) {
  if (const Enemy* foe = brain.foe()) targets.push_back(enemy_subject(*brain.body, *foe));
}

void gather_hazards(Brain& brain, Subjects& targets) {
  const Combatant& body = *brain.body;
  const auto dangers = body.dangers.all();
  for (std::size_t index = 0; index < dangers.size(); ++index)
    if (const Danger& danger = dangers[index]; body.now >= danger.known_from)
      targets.push_back({danger.hazard.id, body.world.frame.outward(danger.hazard.position), index});
}

void add_place(const Brain& brain, std::uint64_t id, Vec3 position, Subjects& targets) {
  if (!brain.shuns(position)) targets.push_back({id, brain.body->world.frame.outward(position)});
}

void gather_spots(Brain& brain, Subjects& targets) {
  const Combatant& body = *brain.body;
  if (!body.legs.feet().valid()) return;
  brain.spots.clear();
  add_grid_spots(body.ways.mesh(), body.legs.feet(), spot_spacing, spot_rings, brain.spots);
  for (const GridSpot& spot : brain.spots) add_place(brain, spot.id, body.ways.mesh().position(spot.place), targets);
}

void gather_haunts(Brain& brain, Subjects& targets) {
  for (const Haunt& haunt : brain.body->haunts.all()) add_place(brain, haunt.id, haunt.position, targets);
}

void gather_resorts(Brain& brain, Subjects& targets) {
  if (!brain.wayfinding) return;
  for (const Haunt& resort : brain.wayfinding->resorts()) add_place(brain, resort.id, resort.position, targets);
}

}  // namespace

void add_bot_targets(Brain* brain, const BotDef& def, Vocabulary& vocabulary) {
  const auto add = [&](const char* name, void (*gather)(Brain&, Subjects&)) {
    vocabulary.targets.push_back({name, [=](const Subject&, Subjects& targets) { gather(*brain, targets); }});
  };
  add("enemy", gather_enemies);
  add("foe", gather_foe);
  add("hazard", gather_hazards);
  add("spot", gather_spots);
  add("haunt", gather_haunts);
  add("resort", gather_resorts);
  for (Index kind = 0; kind < def.pickup_kinds.size(); ++kind)
    vocabulary.targets.push_back({def.pickup_kinds[kind], [=](const Subject&, Subjects& targets) {
                                    for (const Supply& supply : brain->body->supplies.all())
                                      if (supply.kind == kind && brain->body->now >= supply.back_at)
                                        add_place(*brain, supply.id, supply.position, targets);
                                  }});
}

Vocabulary bot_vocabulary(Brain* brain, const BotDef& def) {
  Vocabulary vocabulary;
  vocabulary.channels = {{"focus", {"fight", "watch"}}, {"move", {"go", "chase", "avoid", "stand"}}, {"act", {}}};
  add_bot_targets(brain, def, vocabulary);
  add_own_concerns(brain, vocabulary);
  add_enemy_concerns(brain, vocabulary);
  add_place_concerns(brain, vocabulary);
  add_lore_concerns(brain, vocabulary);
  const Vocabulary& game = def.vocabulary;
  vocabulary.concerns.insert(vocabulary.concerns.end(), game.concerns.begin(), game.concerns.end());
  vocabulary.targets.insert(vocabulary.targets.end(), game.targets.begin(), game.targets.end());
  for (const Channel& channel : game.channels) {
    if (channel.name == vocabulary.channels[Bot::act_channel].name) {
      vocabulary.channels[Bot::act_channel] = channel;
    } else {
      vocabulary.channels.push_back(channel);
    }
  }
  return vocabulary;
}

}  // namespace skulk
