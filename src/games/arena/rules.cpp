#include "games/arena/rules.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

#include "core/failure.h"
#include "embedded_rules.h"
#include "formats/files.h"
#include "formats/json_node.h"
#include "formats/text.h"
#include "formats/text_file.h"

namespace skulk {
namespace {

constexpr std::size_t largest_rules_file = std::size_t{1} << 20U;  // Bytes.
constexpr std::size_t most_rule_entries = 64;                      // Of weapons, of equipment, of mods, of markers.
constexpr double longest_rule = 3600;                              // Seconds.
constexpr double farthest_rule = 1000;                             // Metres.
constexpr double greatest_rule = 1e6;                              // Points of health or of score.

struct RuleField {
  std::string_view key;
  std::variant<double*, int*, bool*, std::vector<std::string>*> value;
  double lowest = 0;
  double highest = 0;
};

void read_rule_field(const JsonNode& node, const RuleField& field) {
  if (auto* const* flag = std::get_if<bool*>(&field.value)) {
    **flag = node.flag();
  } else if (auto* const* words = std::get_if<std::vector<std::string>*>(&field.value)) {
    (*words)->clear();
    for (const JsonNode& item : node.items()) (*words)->push_back(lower_case(trimmed(item.string())));
    if ((*words)->size() > most_rule_entries) node.refuse("has more than " + text(most_rule_entries) + " words");
  } else if (const double number = node.number(); number < field.lowest || number > field.highest) {
    node.refuse("is " + text(number) + ", but must be from " + text(field.lowest) + " to " + text(field.highest));
  } else if (auto* const* whole = std::get_if<int*>(&field.value)) {
    if (number != std::floor(number)) node.refuse("is " + text(number) + ", but must be a whole number");
    **whole = static_cast<int>(number);
  } else {
    *std::get<double*>(field.value) = number;
  }
}

/// Reads those of the fields that the object has. `keys` are its other keys, which the caller reads. Any key besides
/// is an error, since a rule that was passed over would change a match unnoticed.
void read_rule_fields(const JsonNode& node, const std::vector<RuleField>& fields,
                      std::vector<std::string_view> keys = {}) {
  for (const RuleField& field : fields) keys.push_back(field.key);
  keys.emplace_back("note");
  node.expect_keys(keys);
  for (const std::string& key : node.keys())
    if (key != "$schema" && std::count(keys.begin(), keys.end(), key) == 0)
      node.refuse("has the unknown key " + in_quotes(key) + "; the keys here are " + joined(keys, ", "));
  for (const RuleField& field : fields)
    if (node.has(field.key)) read_rule_field(node[field.key], field);
}

void read_rule_group(const JsonNode& parent, std::string_view key, const std::vector<RuleField>& fields) {
  if (parent.has(key)) read_rule_fields(parent[key], fields);
}

std::vector<RuleField> with_placing(std::vector<RuleField> fields, PlacingRules& placing, double fewest = 0) {
  fields.push_back({"places", &placing.places, fewest, 64});
  fields.push_back({"markers", &placing.markers});
  return fields;
}

void read_weapon_rules(const JsonNode& node, WeaponRules& weapon) {
  read_rule_fields(node,
                   {{"reach", &weapon.reach, 0.1, farthest_rule},
                    {"best_range", &weapon.best_range, 0.1, farthest_rule},
                    {"spread", &weapon.spread, 0, 360},
                    {"near_chance", &weapon.near_chance, 0, 1},
                    {"best_chance", &weapon.best_chance, 0, 1},
                    {"far_chance", &weapon.far_chance, 0, 1},
                    {"dodge", &weapon.dodge, 0, 1}},
                   {"like", "automatic", "rapid", "aimed", "quick_power", "full_power"});
  for (const auto& [key, shot] : {std::pair{"automatic", &weapon.automatic}, {"rapid", &weapon.rapid}})
    read_rule_group(node, key,
                    {{"damage", &shot->damage, 0, greatest_rule},
                     {"seconds", &shot->seconds, 0.02, longest_rule},
                     {"accuracy", &shot->accuracy, 0, 10}});
  read_rule_group(node, "aimed",
                  {{"damage", &weapon.aimed.damage, 0, greatest_rule}, {"accuracy", &weapon.aimed.accuracy, 0, 10}});
  for (const auto& [key, power] : {std::pair{"quick_power", &weapon.quick_power}, {"full_power", &weapon.full_power}})
    read_rule_group(node, key,
                    {{"grenade", &power->grenade},
                     {"electric", &power->electric},
                     {"damage", &power->damage, 0, greatest_rule},
                     {"radius", &power->radius, 0.01, farthest_rule},
                     {"fuse", &power->fuse, 0, 10}});
  if (weapon.best_range > weapon.reach)
    node.refuse("has a best_range of " + text(weapon.best_range) + ", beyond its reach of " + text(weapon.reach));
}

template <typename Entry>
std::vector<std::string_view> rule_names(const std::vector<Entry>& entries) {
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const Entry& entry : entries) names.emplace_back(entry.name);
  return names;
}

/// The entry with that name, which is added if it is new. Null if it is refused.
template <typename Entry>
Entry* rule_entry(const JsonNode& group, const std::string& name, std::vector<Entry>& entries) {
  for (Entry& entry : entries)
    if (entry.name == name) return &entry;
  const auto is_plain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_'; };
  if (name.empty() || name.size() > 32 || !std::all_of(name.begin(), name.end(), is_plain))
    group.refuse("has the name " + in_quotes(name) + ", but a name is 1 to 32 of a-z, 0-9 and _");
  if (entries.size() == most_rule_entries) group.refuse("has more than " + text(most_rule_entries) + " entries");
  return group.failed() ? nullptr : &entries.emplace_back(Entry{name});
}

std::vector<std::string> rule_entry_names(const JsonNode& group) {
  std::vector<std::string> names = group.keys();
  std::erase_if(names, [&](const std::string& name) { return name == "note" || !group.has(name); });
  return names;
}

void read_weapons_rules(const JsonNode& group, std::vector<WeaponRules>& weapons) {
  const std::vector<WeaponRules> built_in = weapons;
  const std::vector<std::string_view> models = rule_names(built_in);
  for (const std::string& name : rule_entry_names(group)) {
    const JsonNode node = group[name];
    if (!models.empty() && !node.has("like") && std::count(models.begin(), models.end(), name) == 0) {
      const auto meant = likely_meant(name, models);
      group.refuse("has no weapon " + in_quotes(name) + (meant ? "; did you mean " + in_quotes(*meant) + "?" : ".") +
                   R"( A new one needs "like", with one of )" + joined(models, ", "));
    }
    WeaponRules* weapon = rule_entry(group, name, weapons);
    if (weapon == nullptr) return;
    if (node.has("like")) *weapon = built_in[node["like"].choice(models)];
    weapon->name = name;
    read_weapon_rules(node, *weapon);
  }
}

/// `others` are of the other sort, with which no name may be shared.
void read_gear_rules(const JsonNode& group, std::vector<GearRules>& gear, const std::vector<GearRules>& others) {
  const std::vector<GearRules> built_in = gear;
  for (const std::string& name : rule_entry_names(group)) {
    for (const GearRules& other : others)
      if (other.name == name) group.refuse("has " + in_quotes(name) + ", which cannot be both equipment and a mod");
    const std::vector<std::string_view> known = rule_names(built_in);
    // "armour_2" is no slip for "armour".
    for (const std::string_view meant : known)
      if (!name.starts_with(meant) && is_slip_for(name, meant))
        group.refuse("has " + in_quotes(name) + "; did you mean " + in_quotes(meant) + "?");
    GearRules* entry = rule_entry(group, name, gear);
    if (entry == nullptr) return;
    GearEffects& effects = entry->effects;
    read_rule_fields(group[name], {{"speed", &effects.speed, 0.1, 4},
                                   {"damage", &effects.damage, 0, 10},
                                   {"damage_taken", &effects.damage_taken, 0, 10},
                                   {"accuracy", &effects.accuracy, 0, 10},
                                   {"regeneration", &effects.regeneration, 0, 10},
                                   {"dash_recharge", &effects.dash_recharge, 0, 10},
                                   {"dash_distance", &effects.dash_distance, 0.1, 4},
                                   {"leech", &effects.leech, 0, 1},
                                   {"shock_damage", &effects.shock_damage, 0, greatest_rule},
                                   {"shock_radius", &effects.shock_radius, 0, farthest_rule}});
  }
}

void read_character_rules(const JsonNode& root, ArenaRules& rules) {
  Body& body = rules.body;
  read_rule_group(root, "body",
                  {{"radius", &body.radius, 0.05, 10},
                   {"height", &body.height, 0.1, 100},
                   {"eye_share", &body.eye_share, 0.1, 1},
                   {"step_height", &body.step_height, 0, 100},
                   {"slope", &body.slope, 0, 85},
                   {"speed", &body.speed, 0.1, 100},
                   {"turn_rate", &body.turn_rate, 1, 100'000},
                   {"view_angle", &body.view_angle, 10, 360},
                   {"view_range", &body.view_range, 0.1, farthest_rule}});
  read_rule_group(root, "health",
                  {{"full", &rules.health, 1, greatest_rule},
                   {"most", &rules.most_health, 1, greatest_rule},
                   {"regeneration", &rules.regeneration, 0, greatest_rule},
                   {"decay", &rules.decay, 0, greatest_rule}});
  read_rule_group(root, "dash",
                  {{"charges", &rules.dashes, 0, 100},
                   {"recharge", &rules.dash.recharge, 0.01, longest_rule},
                   {"distance", &rules.dash.distance, 0, 100},
                   {"seconds", &rules.dash.seconds, 0.01, 10},
                   {"sprint", &rules.dash.sprint, 1, 10}});
  read_rule_group(root, "jumps",
                  {{"gap", &body.jump_gap, 0, 20},
                   {"height", &body.jump_height, 0, 20},
                   {"drop", &body.jump_drop, 0, 100},
                   {"free_width", &rules.jumps.free_width, 0, 100},
                   {"speed", &rules.jumps.speed, 0.1, 100},
                   {"reach", &rules.jumps.reach, 0.5, 10},
                   {"angle", &rules.jumps.angle, 1, 360}});
  read_rule_group(root, "combat",
                  {{"seconds", &rules.combat_seconds, 0.01, longest_rule},
                   {"aim_angle", &rules.aim_angle, 1, 360},
                   {"high_ground", &rules.high_ground, 0.1, farthest_rule},
                   {"tap_seconds", &rules.tap_seconds, 0, 60},
                   {"aimed_seconds", &rules.aimed_seconds, 0.1, 60},
                   {"quick_seconds", &rules.quick_seconds, 0.1, 60},
                   {"power_seconds", &rules.power_seconds, 0.1, 60},
                   {"charging_speed", &rules.charging_speed, 0.1, 1},
                   {"loud_seconds", &rules.loud_seconds, 0, 60},
                   {"first_ammunition", &rules.first_ammunition, 0, 1000},
                   {"most_ammunition", &rules.most_ammunition, 0, 1000}});
  read_rule_group(root, "loadout", {{"equipment", &rules.most_equipment, 0, 4}, {"mods", &rules.most_mods, 0, 4}});
  if (root.has("weapons")) read_weapons_rules(root["weapons"], rules.weapons);
  if (root.has("equipment")) read_gear_rules(root["equipment"], rules.equipment, rules.mods);
  if (root.has("mods")) read_gear_rules(root["mods"], rules.mods, rules.equipment);
}

void read_ground_rules(const JsonNode& root, ArenaRules& rules) {
  if (root.has("pickups")) {
    const JsonNode pickups = root["pickups"];
    read_rule_fields(pickups,
                     {{"reach", &rules.pickup_reach, 0.1, 100},
                      {"dropped_health", &rules.dropped_health, 0, greatest_rule},
                      {"dropped_seconds", &rules.dropped_seconds, 0.1, longest_rule}},
                     {pickup_words.begin(), pickup_words.end()});
    for (std::size_t kind = 0; kind < pickup_words.size(); ++kind) {
      PickupRules& pickup = rules.pickups[kind];
      read_rule_group(
          pickups, pickup_words[kind],
          with_placing({{"amount", &pickup.amount, 1, greatest_rule}, {"respawn", &pickup.respawn, 0.1, longest_rule}},
                       pickup.placing));
    }
  }
  read_rule_group(root, "crates",
                  with_placing({{"soonest", &rules.crates.soonest, 0.1, longest_rule},
                                {"latest", &rules.crates.latest, 0.1, longest_rule},
                                {"most", &rules.crates.most, 0, 16},
                                {"reach", &rules.crate_reach, 0.1, 100},
                                {"seconds", &rules.crates.seconds, 0, longest_rule},
                                {"pickups", &rules.crates.pickups, 0, 8},
                                {"scatter", &rules.crates.scatter, 0, 10}},
                               rules.crates.placing));
  read_rule_group(root, "spawns",
                  with_placing({{"seconds", &rules.spawns.seconds, 0.1, longest_rule},
                                {"safe_distance", &rules.spawns.safe_distance, 0, farthest_rule},
                                {"least_distance", &rules.spawns.least_distance, 0, farthest_rule}},
                               rules.spawns.placing, 1));
}

void read_lore_rules(const JsonNode& node, ArenaRules& rules) {
  LoreDef& lore = rules.lore;
  read_rule_fields(node,
                   {{"on", &rules.layers},
                    {"cell_size", &lore.cell_size, 0.25, 100},
                    {"period", &lore.period, 0.01, 60},
                    {"delay", &lore.delay, 0, 60},
                    {"death_danger", &lore.death_danger, 0, 100},
                    {"camper_danger", &lore.camper_danger, 0, 100},
                    {"camper_radius", &lore.camper_radius, 0, 100},
                    {"alarm_radius", &lore.alarm_radius, 1, farthest_rule},
                    {"defend_at", &lore.defend_at, 0.001, 1000},
                    {"danger_cost", &lore.danger_cost, 0, farthest_rule},
                    {"overuse_cost", &lore.overuse_cost, 0, farthest_rule}},
                   {"fights", "pickups", "danger", "trail", "presence", "alarm", "attack", "defence", "attraction"});
  for (const auto& [key, fading] : {std::pair{"fights", &lore.fights},
                                    {"pickups", &lore.pickups},
                                    {"danger", &lore.danger},
                                    {"trail", &lore.trail},
                                    {"presence", &lore.presence},
                                    {"alarm", &lore.alarm}})
    read_rule_group(node, key, {{"half_life", &fading->half_life, 0.1, 1e9}, {"spread", &fading->spread, 0, 1}});
  for (const auto& [key, weights] : {std::pair{"attack", &lore.attack}, {"defence", &lore.defence}})
    read_rule_group(node, key,
                    {{"kills", &weights->kills, 0, 100},
                     {"deaths", &weights->deaths, 0, 100},
                     {"weapon", &weights->weapon, 0, 100},
                     {"pickups", &weights->pickups, 0, 100},
                     {"healing", &weights->healing, 0, 100},
                     {"danger", &weights->danger, 0, 100}});
  read_rule_group(
      node, "attraction",
      {{"radius", &lore.attraction.radius, 0.1, farthest_rule}, {"exponent", &lore.attraction.exponent, 0, 8}});
}

void check_rule_order(const JsonNode& root, const ArenaRules& rules) {
  const auto in_order = [&](const char* lesser_key, double lesser, const char* greater_key, double greater) {
    if (lesser > greater)
      root.refuse(std::string("leaves ") + lesser_key + " (" + text(lesser) + ") above " + greater_key + " (" +
                  text(greater) + ")");
  };
  in_order("health.full", rules.health, "health.most", rules.most_health);
  in_order("combat.tap_seconds", rules.tap_seconds, "combat.aimed_seconds", rules.aimed_seconds);
  in_order("combat.quick_seconds", rules.quick_seconds, "combat.power_seconds", rules.power_seconds);
  in_order("combat.first_ammunition", rules.first_ammunition, "combat.most_ammunition", rules.most_ammunition);
  in_order("crates.soonest", rules.crates.soonest, "crates.latest", rules.crates.latest);
  in_order("spawns.least_distance", rules.spawns.least_distance, "spawns.safe_distance", rules.spawns.safe_distance);
}

Result<ArenaRules> changed_rules(ArenaRules rules, std::string_view contents) {
  if (contents.size() > largest_rules_file) return failure("it is larger than the limit of 1 MiB");
  std::string storage;
  JsonProblems problems;
  const auto root =
      text_of_file(contents, storage).and_then([&](std::string_view json) { return JsonNode::parse(json, problems); });
  if (!root) return failure(root);
  const JsonNode version = (*root)["skulk_arena"];
  if (problems.error) return failure(problems.error->message + R"( (the arena's rules start with "skulk_arena": 1))");
  if (version.number() != 1) version.refuse("must be 1, the only version that this Skulk reads");
  read_rule_fields(*root, {{"match_seconds", &rules.match_seconds, 1, 86'400}},
                   {"skulk_arena", "body", "health", "dash", "jumps", "combat", "weapons", "loadout", "equipment",
                    "mods", "pickups", "crates", "spawns", "score", "layers"});
  read_character_rules(*root, rules);
  read_ground_rules(*root, rules);
  read_rule_group(*root, "score",
                  {{"kill", &rules.score.kill, 0, greatest_rule},
                   {"damage", &rules.score.damage, 0, greatest_rule},
                   {"streak", &rules.score.streak, 0, greatest_rule}});
  if (root->has("layers")) read_lore_rules((*root)["layers"], rules);
  check_rule_order(*root, rules);
  if (problems.error) return failure(problems.error->message);
  return rules;
}

}  // namespace

const ArenaRules& standard_rules() {
  static const ArenaRules rules = changed_rules({.body = {.can = {.jump = true}}}, embedded_rules[0].second).value();
  return rules;
}

Result<ArenaRules> parse_rules(std::string_view contents) { return changed_rules(standard_rules(), contents); }

Result<ArenaRules> load_rules(const std::string& path) {
  const auto contents = read_file(path);
  if (!contents) return failure(contents);
  auto rules = parse_rules(*contents);
  if (!rules) return failure(path + ": " + rules.error().message);
  return rules;
}

}  // namespace skulk
