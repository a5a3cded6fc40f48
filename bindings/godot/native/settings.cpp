// A director's settings, by the names that they have in C++.
#include <utility>

#include "core.h"
#include "words.h"

namespace skulk::godot {
namespace {

void assign(const Value& value, bool& field) { field = value.truth(); }
void assign(const Value& value, double& field) { field = value.number(); }
void assign(const Value& value, std::uint64_t& field) { field = static_cast<std::uint64_t>(value.integer()); }

void assign(const Value& value, int& field) {
  if (!std::in_range<int>(value.integer())) throw std::runtime_error("the number is too large");
  field = static_cast<int>(value.integer());
}

template <typename Enumeration>
void assign(const Value& value, Enumeration& field) {
  field = meaning<Enumeration>(value);
}

void read_setting(const std::string& key, const Value& value, DirectorDef& def) {
  bool known = false;
  const auto offer = [&](std::string_view name, auto& field) {
    if (name != key) return;
    assign(value, field);
    known = true;
  };
  offer("seed", def.seed);
  offer("avoidance", def.avoidance);
  offer("shut_doors", def.shut_doors);
  offer("timed_actions", def.timed_actions);
  offer("work.plans", def.work.plans);
  offer("work.far_distance", def.work.far_distance);
  offer("work.far_interval", def.work.far_interval);
  offer("body.speed", def.body.speed);
  offer("body.turn_rate", def.body.turn_rate);
  offer("body.head_turn", def.body.head_turn);
  offer("body.view_angle", def.body.view_angle);
  offer("body.view_range", def.body.view_range);
  offer("patrol.method", def.patrol.method);
  offer("patrol.lookahead.surprise", def.patrol.lookahead.surprise);
  offer("patrol.sightings.strength", def.patrol.sightings.strength);
  offer("patrol.sightings.half_life", def.patrol.sightings.half_life);
  offer("patrol.sightings.reach", def.patrol.sightings.reach);
  offer("search.method", def.search.method);
  offer("search.intruder_speed", def.search.intruder_speed);
  offer("search.spread", def.search.spread);
  offer("senses.plain", def.senses.plain);
  offer("senses.notice_seconds", def.senses.notice_seconds);
  offer("senses.hold_seconds", def.senses.hold_seconds);
  offer("senses.drain_seconds", def.senses.drain_seconds);
  offer("senses.side_angle", def.senses.side_angle);
  offer("senses.side_range", def.senses.side_range);
  offer("senses.point_blank", def.senses.point_blank);
  offer("senses.footstep_range", def.senses.footstep_range);
  offer("alerts.stare_level", def.alerts.stare_level);
  offer("alerts.investigate_level", def.alerts.investigate_level);
  offer("alerts.stare_seconds", def.alerts.stare_seconds);
  offer("alerts.investigators", def.alerts.investigators);
  offer("alerts.false_alarms", def.alerts.false_alarms);
  offer("alerts.search_seconds", def.alerts.search_seconds);
  offer("alerts.wary_seconds", def.alerts.wary_seconds);
  offer("alerts.wary_keenness", def.alerts.wary_keenness);
  offer("alerts.lasting_wariness", def.alerts.lasting_wariness);
  offer("alerts.haste", def.alerts.haste);
  offer("alerts.reach", def.alerts.reach);
  offer("alerts.earshot", def.alerts.earshot);
  offer("alerts.radio_delay", def.alerts.radio_delay);
  offer("alerts.miss_seconds", def.alerts.miss_seconds);
  offer("alerts.raise_alarms", def.alerts.raise_alarms);
  offer("alerts.alarm_seconds", def.alerts.alarm_seconds);
  offer("barks.enabled", def.barks.enabled);
  offer("barks.style", def.barks.style);
  offer("barks.earshot", def.barks.earshot);
  offer("barks.pause", def.barks.pause);
  offer("barks.filler_seconds", def.barks.filler_seconds);
  if (!known) throw std::runtime_error("there is no such setting");
}

}  // namespace

void read_settings(const Value& settings, DirectorDef& def) {
  for (const std::string& key : settings.keys()) {
    try {
      read_setting(key, settings[key], def);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(key + ": " + error.what());
    }
  }
}

}  // namespace skulk::godot
