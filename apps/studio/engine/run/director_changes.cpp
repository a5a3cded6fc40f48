#include "engine/run/director_changes.h"

#include "core/failure.h"
#include "director/director_data.h"
#include "engine/core/json.h"
#include "engine/minds/changes.h"
#include "engine/run/tuning.h"

namespace skulk::studio {
namespace {

/// Each part that is set makes all guards plan again, so those that are the same are left alone.
Result<void> retune(Director& director, const JsonNode& value) {
  const Tuning old = tuning_of(director);
  Tuning next = old;
  read_settings(value, next);
  if (value.failed()) return {};
  const auto differs = [&](auto DirectorDef::*part) {
    Tuning mixed = old;
    mixed.def.*part = next.def.*part;
    return settings_text(mixed).text() != settings_text(old).text();
  };
  const DirectorDef& def = next.def;
  Result<void> done = check_def(def);
  if (done && differs(&DirectorDef::patrol)) done = director.set_patrol(def.patrol);
  if (done && differs(&DirectorDef::search)) done = director.set_search(def.search);
  if (done && differs(&DirectorDef::senses)) done = director.set_senses(def.senses);
  if (done && differs(&DirectorDef::body)) done = director.set_view(def.body.view_range, def.body.view_angle);
  return done;
}

/// Whoever is unconscious is left to lie.
template <typename Order>
Result<void> order_all(const Director& director, const Order& order) {
  for (const AgentId guard : director.agents())
    if (director.awareness(guard)->state != AlertState::unconscious)
      if (auto done = order(guard); !done) return done;
  return {};
}

}  // namespace

Noise read_noise(const JsonNode& value) {
  Noise noise{read_point(value["position"])};
  read_if(value, "range", noise.range);
  read_if(value, "alarm", noise.alarm);
  return noise;
}

Result<void> change_director(Director& director, const Change& change) {
  const JsonNode& value = change.value;
  if (change.kind == "tuning") return retune(director, value);
  if (change.kind == "mind") return change_guard_minds(director, value);
  if (change.kind == "barks") return change_barks(director, value);
  if (change.kind == "noise") {
    const Noise noise = read_noise(value);
    return value.failed() ? Result<void>() : director.make_noise(noise);
  }
  if (change.kind == "alert") {
    const Vec3 position = read_point(value["position"]);
    if (value.failed()) return {};
    return order_all(director, [&](AgentId guard) { return director.alert(guard, position); });
  }
  if (change.kind == "calm") {
    director.end_alarm();
    return order_all(director, [&](AgentId guard) { return director.calm(guard); });
  }
  return {};
}

}  // namespace skulk::studio
