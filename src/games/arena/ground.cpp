#include "games/arena/ground.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "games/arena/arena.h"
#include "knowledge/combat/chronicle.h"
#include "navigation/standing.h"
#include "skulk/bake.h"

namespace skulk {
namespace {

Body arena_body(const Level& level, const ArenaRules& rules) {
  Body body = rules.body;
  body.can.jump = true;
  if (level.body) {
    body.step_height = level.body->step_height;
    body.height = level.body->height;
  }
  return body;
}

Vault vault_of(const ArenaGround& ground, const PlacedLink& link, bool backwards) {
  const Place from = backwards ? link.to : link.from;
  const Place to = backwards ? link.from : link.to;
  Vault vault{from, to, ground.mesh->position(from), ground.mesh->position(to)};
  if (!link.is_jump()) {
    const Link& source = ground.world.data()->links[link.source];
    vault.kind = source.kind == LinkKind::teleporter ? VaultKind::teleporter : VaultKind::link;
    vault.seconds = source.seconds > 0 ? source.seconds : link.length / ground.body.speed;
    vault.arc = {{vault.start, vault.end}, 2};
    return vault;
  }
  const double rise = vault.end.z - vault.start.z;
  const bool narrow = distance(from.point, to.point) <= ground.rules.jumps.free_width;
  vault.kind = rise > ground.body.step_height ? VaultKind::high_ground : VaultKind::gap;
  if (rise < -ground.body.step_height && narrow) vault.kind = VaultKind::drop;
  vault.arc = jump_arc(vault.start, vault.end, link.apex);
  vault.seconds = vault.arc.length() / ground.rules.jumps.speed;
  return vault;
}

}  // namespace

Result<World> bake_arena(const Level& level, const ArenaRules& rules, double cell) {
  Level opened = level;
  for (Door& door : opened.doors) {
    door.open = true;
    door.locked = false;
  }
  const Body jumper = arena_body(level, rules);
  Body walker = jumper;
  walker.can.jump = false;
  return bake(opened, {.bodies = {jumper, walker}, .cell = cell});
}

Result<std::shared_ptr<const ArenaGround>> make_arena_ground(const World& world, const ArenaRules& rules) {
  if (rules.weapons.empty() || !(rules.body.radius > 0) || rules.spawns.placing.places < 1)
    return failure("the rules need a weapon, a body with a radius and a place to spawn; start from the standard ones");
  const Body body = arena_body(world.level(), rules);
  const auto walkable = walkable_for(*world.data(), body, false);
  if (!walkable) return failure(walkable);
  auto ground = std::make_shared<ArenaGround>(ArenaGround{world, rules, body, (*walkable)->mesh});
  if (ground->mesh->triangle_count() == 0)
    return failure("the level has no floor on which a body of radius " + text(body.radius) + " m fits");
  for (const PlacedLink& link : (*walkable)->links) {
    ground->vaults.push_back(vault_of(*ground, link, false));
    if (!link.one_way) ground->vaults.push_back(vault_of(*ground, link, true));
  }
  choose_arena_spots(*ground);
  if (!rules.layers) return ground;
  LoreDef def = rules.lore;
  def.weapons = std::min(count_of(rules.weapons), most_lore_weapons);
  auto lore = Lore::create(world, def);
  if (!lore) return failure(lore);
  ground->lore = std::move(*lore);
  return ground;
}

}  // namespace skulk
