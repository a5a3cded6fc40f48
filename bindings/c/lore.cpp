#include "scents.h"

namespace skulk::c {

/// The arguments of `Lore::teach`.
struct Teaching {
  Lesson kind = Lesson::presence;
  Vec3 position;
  double amount = 1;
  std::optional<std::uint32_t> weapon;
};

SKULK_ENUM(skulk_lesson_kind, Lesson::healing, SKULK_LESSON_KIND_HEALING);
SKULK_TWIN(skulk_lore_weights, LoreWeights);
SKULK_TWIN(skulk_lore_def, LoreDef);
SKULK_TWIN(skulk_lesson, Teaching);

void pair_fields(Pairing& pair, skulk_lore_weights& plain, LoreWeights& value) {
  pair(plain.kills, value.kills);
  pair(plain.deaths, value.deaths);
  pair(plain.weapon, value.weapon);
  pair(plain.pickups, value.pickups);
  pair(plain.healing, value.healing);
  pair(plain.danger, value.danger);
}

void pair_fields(Pairing& pair, skulk_lore_def& plain, LoreDef& value) {
  const auto fading = [&](skulk_fading& plain_fading, Fading& own) {
    pair(plain_fading.half_life, own.half_life);
    pair(plain_fading.spread, own.spread);
  };
  pair(plain.weapons, value.weapons);
  pair(plain.team, value.team);
  pair(plain.cell_size, value.cell_size);
  pair(plain.period, value.period);
  pair(plain.delay, value.delay);
  fading(plain.fights, value.fights);
  fading(plain.pickups, value.pickups);
  fading(plain.danger, value.danger);
  fading(plain.trail, value.trail);
  fading(plain.presence, value.presence);
  fading(plain.alarm, value.alarm);
  pair(plain.death_danger, value.death_danger);
  pair(plain.camper_danger, value.camper_danger);
  pair(plain.camper_radius, value.camper_radius);
  pair(plain.alarm_radius, value.alarm_radius);
  pair(plain.defend_at, value.defend_at);
  pair(plain.danger_cost, value.danger_cost);
  pair(plain.overuse_cost, value.overuse_cost);
  pair(plain.attack, value.attack);
  pair(plain.defence, value.defence);
  pair(plain.attraction, value.attraction);
}

void pair_fields(Pairing& pair, skulk_lesson& plain, Teaching& value) {
  pair(plain.kind, value.kind);
  pair(plain.position, value.position);
  pair(plain.amount, value.amount);
  pair.optional(plain.has_weapon, plain.weapon, value.weapon);
}

}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_lore_weights_init(skulk_lore_weights* def, uint32_t def_size) {
  return init_def(__func__, def, def_size);
}

skulk_status skulk_lore_def_init(skulk_lore_def* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_lesson_init(skulk_lesson* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_lore_create(skulk_world world, const skulk_lore_def* def, skulk_lore* lore) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(lore, "lore");
    const World& baked = call.use(world);
    const LoreDef own = read_def(def);
    result = create<skulk_lore>(baked, take(Lore::create(baked, own)), own);
  });
}

skulk_status skulk_lore_destroy(skulk_lore lore) { return destroy(__func__, lore); }

skulk_status skulk_lore_save(skulk_lore lore, skulk_bytes* snapshot) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(snapshot, "snapshot");
    HeldLore& held = call.use(lore);
    result = create<skulk_bytes>(held.turns.read([&] { return held.lore->save(); }));
  });
}

skulk_status skulk_lore_restore(skulk_lore lore, const uint8_t* snapshot, uint32_t snapshot_count) {
  return guarded(__func__, [&](Call& call) {
    HeldLore& held = call.use(lore);
    const auto bytes = read_bytes(snapshot, snapshot_count, "snapshot");
    held.turns.write([&] { *held.lore = take(Lore::restore(held.world, held.lore_def, bytes)); });
  });
}

skulk_status skulk_lore_step(skulk_lore lore, double seconds, const skulk_battle* battle) {
  return guarded(__func__, [&](Call& call) {
    HeldLore& held = call.use(lore);
    held.turns.write([&] { take(held.lore->step(seconds, held.battle.read(battle))); });
  });
}

skulk_status skulk_lore_teach(skulk_lore lore, const skulk_lesson* lessons, uint32_t lessons_count,
                              uint32_t lessons_size, uint32_t* landed) {
  return guarded(__func__, [&](Call& call) {
    auto& result = output(landed, "landed");
    HeldLore& held = call.use(lore);
    if (!read_span(lessons, lessons_count, "lessons").empty())
      check_size(lessons_size, alignof(skulk_lesson), "lessons");
    held.turns.write([&] {
      for_each_item(lessons_count, "lessons", [&](std::size_t index) {
        const Teaching lesson = read_def_at(lessons, lessons_size, index, "lessons");
        if (take(held.lore->teach(lesson.kind, lesson.position, lesson.amount, lesson.weapon))) ++result;
      });
    });
  });
}

skulk_status skulk_lore_layers(skulk_lore lore, skulk_pheromones* layers) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(layers, "layers");
    result = adopt<skulk_pheromones>(share(lore));
  });
}
