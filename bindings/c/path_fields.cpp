#include "answers.h"
#include "objects.h"

namespace skulk::c {
namespace {

auto moving_views(skulk_moving_views moving, void* user) {
  return [moving, user](std::vector<View>& views) {
    gather_answers<skulk_view>(views,
                               [&](skulk_view* room, std::uint32_t capacity) { return moving(user, room, capacity); });
  };
}

auto ability_moves(skulk_ability_moves moves, void* user) {
  return [moves, user](Vec3 from, std::vector<Vec3>& landings) {
    const skulk_vec3 start = to_c(from);
    gather_answers<skulk_vec3>(
        landings, [&](skulk_vec3* room, std::uint32_t capacity) { return moves(user, &start, room, capacity); });
  };
}

}  // namespace

void pair_fields(Pairing& pair, skulk_intent& plain, Intent& value) {
  pair(plain.velocity, value.velocity);
  pair(plain.heading, value.heading);
  pair(plain.action, value.action);
  pair(plain.stance, value.stance);
  pair(plain.action_target, value.action_target);
  pair(plain.ability, value.ability);
  pair(plain.item, value.item);
  pair(plain.name, value.name);
  pair(plain.up, value.up);
}

void pair_fields(Pairing& pair, skulk_event& plain, Event& value) {
  pair(plain.kind, value.kind);
  pair(plain.reason, value.reason);
  pair(plain.agent, value.agent);
  pair(plain.other, value.other);
  pair(plain.position, value.position);
  pair(plain.state, value.state);
  pair(plain.trouble, value.trouble);
  pair(plain.action, value.action);
  pair(plain.item, value.item);
}

void pair_fields(Pairing& pair, skulk_observers& plain, Observers& value) {
  pair(plain.stance, value.stance);
  pair.list(plain.views, plain.views_count, value.views, "skulk_observers.views");
  if (plain.moving) value.moving = moving_views(plain.moving, plain.moving_user);
  pair(plain.expiry, value.expiry);
  pair(plain.fade, value.fade);
}

void pair_fields(Pairing& pair, skulk_path_figures& plain, Path& value) {
  pair(plain.status, value.status);
  plain.points = static_cast<std::uint32_t>(value.points.size());
  pair(plain.length, value.length);
  pair(plain.seconds, value.seconds);
  pair(plain.work, value.work);
  pair(plain.exhausted, value.exhausted);
}

void pair_fields(Pairing& pair, skulk_path_step& plain, PathStep& value) {
  pair(plain.ability, value.ability);
  pair(plain.item, value.item);
  pair(plain.name, value.name);
  pair(plain.first, value.first);
  pair(plain.last, value.last);
  pair(plain.length, value.length);
  pair(plain.speed, value.speed);
  pair(plain.seconds, value.seconds);
  pair(plain.direction, value.direction);
}

void pair_fields(Pairing& pair, skulk_custom_ability& plain, CustomAbility& value) {
  pair(plain.name, value.name);
  if (plain.moves) value.moves = ability_moves(plain.moves, plain.moves_user);
  pair(plain.speed, value.speed);
  pair(plain.seconds, value.seconds);
}

void pair_fields(Pairing& pair, skulk_pathfinder_def& plain, PathfinderDef& value) {
  pair(plain.respect_off_limits, value.respect_off_limits);
  pair(plain.body, value.body);
  pair.list(plain.abilities, plain.abilities_count, plain.abilities_size, value.abilities,
            "skulk_pathfinder_def.abilities");
  pair(plain.spacing, value.spacing);
}

void pair_fields(Pairing& pair, skulk_path_options& plain, PathOptions& value) {
  pair(plain.smooth, value.smooth);
  if (plain.metric) value.metric = *share(plain.metric);
  pair.list(plain.keys, plain.keys_count, value.keys, "skulk_path_options.keys");
  pair(plain.most_work, value.most_work);
  pair(plain.supply, value.supply);
  pair(plain.detour, value.detour);
}

}  // namespace skulk::c

skulk_status skulk_observers_init(skulk_observers* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_custom_ability_init(skulk_custom_ability* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_pathfinder_def_init(skulk_pathfinder_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_path_options_init(skulk_path_options* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}
