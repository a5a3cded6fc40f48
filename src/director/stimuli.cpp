// The game's calls about what can be sensed.
#include <string>

#include "core/failure.h"
#include "director/director_data.h"
#include "director/host_inputs.h"

namespace skulk {
namespace {

Result<Noise> own_noise(const WorldData& world, const Noise& noise) {
  return own_point(world, "noise.position", noise.position).and_then([&](Vec3 position) {
    return check(noise).map([&] { return Noise{position, noise.range, noise.alarm}; });
  });
}

}  // namespace

Result<void> Director::set_presence(AgentId intruder, const Presence& presence) {
  data_->record<&Director::set_presence>(intruder, presence);
  return data_->expect(intruder, Role::intruder).and_then([&] { return check(presence); }).map([&] {
    if (Intruder* one = data_->perception.intruder(intruder)) one->presence = presence;
  });
}

Result<void> Director::make_noise(const Noise& noise) {
  data_->record<&Director::make_noise>(noise);
  const auto own = own_noise(*data_->world, noise);
  if (!own) return failure(own);
  return data_->prepare().and_then([&] { return data_->perception.add_noise(*own); });
}

Result<std::optional<Hearing>> Director::hearing(const Noise& noise, Vec3 listener) const {
  const WorldData& world = *data_->world;
  const auto own = own_noise(world, noise);
  if (!own) return failure(own);
  return own_point(world, "the listener at", listener).map([&](Vec3 point) -> std::optional<Hearing> {
    const auto arrival = data_->perception.acoustics().hear(own->position, point, own->range);
    if (!arrival) return {};
    return Hearing{world.frame.outward(arrival->from), arrival->distance, arrival->loudness};
  });
}

Result<EvidenceId> Director::add_evidence(const Evidence& evidence) {
  data_->record<&Director::add_evidence>(evidence);
  const auto position = own_point(*data_->world, "evidence.position", evidence.position);
  if (!position) return failure(position);
  return check_limits({{"evidence.alarm", evidence.alarm, 0, 1}})
      .and_then([&] { return evidence.light ? check_light(*data_->world->level, *evidence.light) : Result<void>{}; })
      .and_then([&] { return data_->prepare(); })
      .and_then([&] {
        return data_->perception.add_evidence({*position, evidence.alarm, evidence.light});
      });
}

Result<void> Director::remove_evidence(EvidenceId evidence) {
  data_->record<&Director::remove_evidence>(evidence);
  return data_->perception.remove_evidence(evidence);
}

Result<void> Director::add_smoke(const Smoke& smoke) {
  data_->record<&Director::add_smoke>(smoke);
  return own_smoke(*data_->world, smoke).and_then([&](const Smoke& own) {
    return data_->perception.add_smoke(own, data_->beat.now);
  });
}

Result<void> Director::set_light(std::size_t light, bool on) {
  data_->record<set_light_by_number>(light, on);
  const Level& level = *data_->world->level;
  return check_light(level, light).map([&] {
    if (!data_->perception.set_light(static_cast<Index>(light), on)) return;
    data_->coming_events.push_back({.kind = EventKind::light_changed,
                                    .agent = {},
                                    .position = level.lights[light].position,
                                    .reason = Reason::host,
                                    .item = light});
  });
}

Result<void> Director::set_light(std::string_view name, bool on) {
  const std::vector<Light>& lights = data_->world->level->lights;
  Result<void> outcome = failure("the level has no light named \"" + std::string(name) + "\"");
  for (std::size_t light = 0; light < lights.size(); ++light)
    if (!name.empty() && lights[light].name == name) outcome = set_light(light, on);
  if (!outcome) data_->record<set_light_by_name>(name, on);  // Or else its lights have been recorded by number.
  return outcome;
}

Result<bool> Director::light(std::size_t light) const {
  return check_light(*data_->world->level, light).map([&] {
    return data_->perception.surroundings().lighting.on(static_cast<Index>(light));
  });
}

Result<double> Director::light_at(Vec3 point) const {
  return own_point(*data_->world, "the point", point).map([&](Vec3 own) {
    return data_->perception.surroundings().lighting.at(own);
  });
}

Result<Suspicion> Director::suspicion(AgentId agent) const {
  const auto role = data_->role_of(agent);
  if (!role) return failure(role);
  if (*role == Role::intruder)
    return failure("agent " + std::to_string(agent.slot) + " is an intruder, and has no meter");
  Suspicion fullest = data_->perception.suspicion(agent);
  if (fullest.level > 0) fullest.position = data_->world->frame.outward(fullest.position);
  return fullest;
}

}  // namespace skulk
