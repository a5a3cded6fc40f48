#include "engine/run/tuning.h"

#include <utility>

#include "director/director_access.h"
#include "engine/core/json.h"
#include "games/patrol_round.h"
#include "games/search_round.h"

namespace skulk::studio {
namespace {

constexpr auto roadmap_choice_names = std::to_array<std::string_view>({"best_route", "best_segment"});
constexpr auto passing_names = std::to_array<std::string_view>({"actual", "max"});
constexpr auto inheritance_names = std::to_array<std::string_view>({"largest_overlap", "stalest", "average"});
constexpr auto spread_names = std::to_array<std::string_view>({"propagate", "diffuse"});

/// Reads the keys that a node has, or with no node writes them all. So one list of fields serves both.
class SettingsPort {
 public:
  explicit SettingsPort(std::optional<JsonNode> node = {}) : node_(std::move(node)) {}

  void field(std::string_view key, double& value) {
    if (node_) read_if(*node_, key, value);
    text.set(key, JsonText::number(value));
  }
  void field(std::string_view key, bool& value) {
    if (node_) read_if(*node_, key, value);
    text.set(key, JsonText::flag(value));
  }
  template <typename Enum>
  void field(std::string_view key, Enum& value, std::span<const std::string_view> names) {
    if (node_) read_if(*node_, key, value, names);
    text.set(key, choice_text(value, names));
  }
  template <typename Def>
  void group(std::string_view key, Def& def) {
    SettingsPort inner(node_ && node_->has(key) ? std::optional((*node_)[key]) : std::nullopt);
    list_settings(inner, def);
    text.set(key, inner.text);
  }

  JsonText text = JsonText::object();

 private:
  std::optional<JsonNode> node_;
};

void list_settings(SettingsPort& port, GridDef& def) {
  port.field("cell_size", def.cell_size);
  port.field("staleness", def.staleness);
  port.field("distance", def.distance);
  port.field("separation", def.separation);
}

void list_settings(SettingsPort& port, RoadmapDef& def) {
  port.field("choice", def.choice, roadmap_choice_names);
  port.field("segment_length", def.segment_length);
  port.field("staleness", def.staleness);
  port.field("distance", def.distance);
  port.field("separation", def.separation);
  port.field("guard_portion", def.guard_portion);
  port.field("connectivity", def.connectivity);
  port.field("max_route", def.max_route);
  port.field("passing_guards", def.passing_guards, passing_names);
  port.field("branches", def.branches);
}

void list_settings(SettingsPort& port, VisMeshDef& def) {
  port.field("staleness", def.staleness);
  port.field("area", def.area);
  port.field("distance", def.distance);
  port.field("separation", def.separation);
  port.field("coverage_threshold", def.coverage_threshold);
  port.field("update_interval", def.update_interval);
  port.field("inheritance", def.inheritance, inheritance_names);
  port.field("keep_staleness", def.keep_staleness);
}

void list_settings(SettingsPort& port, LookaheadDef& def) { port.field("surprise", def.surprise); }

void list_settings(SettingsPort& port, SightingsDef& def) {
  port.field("strength", def.strength);
  port.field("half_life", def.half_life);
  port.field("reach", def.reach);
}

void list_settings(SettingsPort& port, PatrolDef& def) {
  port.field("method", def.method, method_names);
  port.group("grid", def.grid);
  port.group("roadmap", def.roadmap);
  port.group("vismesh", def.vismesh);
  port.group("lookahead", def.lookahead);
  port.group("sightings", def.sightings);
}

void list_settings(SettingsPort& port, SearchDef& def) {
  port.field("method", def.method, search_method_names);
  port.field("intruder_speed", def.intruder_speed);
  port.field("spread", def.spread, spread_names);
  port.group("grid", def.grid);
  port.group("roadmap", def.roadmap);
}

void list_settings(SettingsPort& port, SensesDef& def) {
  port.field("plain", def.plain);
  port.field("notice_seconds", def.notice_seconds);
  port.field("hold_seconds", def.hold_seconds);
  port.field("drain_seconds", def.drain_seconds);
  port.field("side_angle", def.side_angle);
  port.field("side_range", def.side_range);
  port.field("point_blank", def.point_blank);
  port.field("footstep_range", def.footstep_range);
}

void list_settings(SettingsPort& port, Body& body) {
  port.field("view_range", body.view_range);
  port.field("view_angle", body.view_angle);
}

void list_settings(SettingsPort& port, DirectorDef& def) {
  port.group("body", def.body);
  port.group("patrol", def.patrol);
  port.group("search", def.search);
  port.group("senses", def.senses);
}

}  // namespace

void read_settings(const JsonNode& node, Tuning& tuning) {
  SettingsPort port(node);
  list_settings(port, tuning.def);
  if (node.has("guards")) tuning.guards = static_cast<int>(node["guards"].whole_number(most_tuned_guards));
}

Tuning read_tuning(const JsonNode& options, Tuning base) {
  read_if(options, "seed", base.def.seed);
  if (options.has("tuning")) read_settings(options["tuning"], base);
  return base;
}

Tuning tuning_of(const Director& director) {
  const Beat& beat = DirectorAccess::data(director).beat;
  return {beat.def, static_cast<int>(beat.guards.size())};
}

JsonText settings_text(const Tuning& tuning) {
  SettingsPort port;
  DirectorDef def = tuning.def;
  list_settings(port, def);
  return port.text.set("guards", JsonText::number(tuning.guards));
}

}  // namespace skulk::studio
