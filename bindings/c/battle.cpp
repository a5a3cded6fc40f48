#include "scents.h"

namespace skulk::c {

SKULK_TWIN(skulk_fighter, Fighter);
SKULK_TWIN(skulk_pickup, Pickup);
SKULK_TWIN(skulk_hazard, Hazard);
SKULK_TWIN(skulk_blow, Blow);
SKULK_TWIN(skulk_battle, HeldBattle);

void pair_fields(Pairing& pair, skulk_fighter& plain, Fighter& value) {
  pair(plain.team, value.team);
  pair(plain.id, value.id);
  pair(plain.pose, value.pose);
  pair(plain.velocity, value.velocity);
  pair(plain.health, value.health);
  pair(plain.best_range, value.best_range);
  pair(plain.reach, value.reach);
  pair(plain.target, value.target);
  pair(plain.weapon, value.weapon);
  pair(plain.loud, value.loud);
  pair(plain.charging, value.charging);
  pair(plain.shielded, value.shielded);
  pair(plain.can_jump, value.can_jump);
}

void pair_fields(Pairing& pair, skulk_pickup& plain, Pickup& value) {
  pair(plain.present, value.present);
  pair(plain.id, value.id);
  pair(plain.kind, value.kind);
  pair(plain.position, value.position);
  pair(plain.respawn, value.respawn);
}

void pair_fields(Pairing& pair, skulk_hazard& plain, Hazard& value) {
  pair(plain.id, value.id);
  pair(plain.position, value.position);
  pair(plain.radius, value.radius);
  pair(plain.seconds, value.seconds);
  pair(plain.harmless_to, value.harmless_to);
}

void pair_fields(Pairing& pair, skulk_blow& plain, Blow& value) {
  pair(plain.fatal, value.fatal);
  pair(plain.attacker, value.attacker);
  pair(plain.victim, value.victim);
  pair(plain.damage, value.damage);
}

void pair_fields(Pairing& pair, skulk_battle& plain, HeldBattle& value) {
  pair.list(plain.fighters, plain.fighters_count, plain.fighters_size, value.fighters, "skulk_battle.fighters");
  pair.list(plain.pickups, plain.pickups_count, plain.pickups_size, value.pickups, "skulk_battle.pickups");
  pair.list(plain.hazards, plain.hazards_count, plain.hazards_size, value.hazards, "skulk_battle.hazards");
  pair.list(plain.blows, plain.blows_count, plain.blows_size, value.blows, "skulk_battle.blows");
}

Battle HeldBattle::read(const skulk_battle* battle) {
  if (!battle) return {};
  read_over<skulk_battle>(battle, *this);
  return {fighters, pickups, hazards, blows};
}

}  // namespace skulk::c

using namespace skulk::c;

skulk_status skulk_fighter_init(skulk_fighter* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_pickup_init(skulk_pickup* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_hazard_init(skulk_hazard* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_blow_init(skulk_blow* def, uint32_t def_size) { return init_def(__func__, def, def_size); }

skulk_status skulk_battle_init(skulk_battle* def, uint32_t def_size) { return init_def(__func__, def, def_size); }
