#include "objects.h"

namespace skulk::c {

void pair_fields(Pairing& pair, skulk_senses_def& plain, SensesDef& value) {
  pair(plain.plain, value.plain);
  pair(plain.notice_seconds, value.notice_seconds);
  pair(plain.hold_seconds, value.hold_seconds);
  pair(plain.drain_seconds, value.drain_seconds);
  pair(plain.side_angle, value.side_angle);
  pair(plain.side_range, value.side_range);
  pair(plain.point_blank, value.point_blank);
  pair(plain.footstep_range, value.footstep_range);
}

void pair_fields(Pairing& pair, skulk_presence& plain, Presence& value) {
  pair(plain.stance, value.stance);
  pair.optional(plain.has_light, plain.light, value.light);
  pair(plain.suspicion, value.suspicion);
  pair(plain.loudness, value.loudness);
}

void pair_fields(Pairing& pair, skulk_noise& plain, Noise& value) {
  pair(plain.position, value.position);
  pair(plain.range, value.range);
  pair(plain.alarm, value.alarm);
}

void pair_fields(Pairing& pair, skulk_hearing& plain, Hearing& value) {
  pair(plain.from, value.from);
  pair(plain.distance, value.distance);
  pair(plain.loudness, value.loudness);
}

void pair_fields(Pairing& pair, skulk_evidence& plain, Evidence& value) {
  pair(plain.position, value.position);
  pair(plain.alarm, value.alarm);
  pair.optional(plain.has_light, plain.light, value.light);
}

void pair_fields(Pairing& pair, skulk_smoke& plain, Smoke& value) {
  pair(plain.position, value.position);
  pair(plain.radius, value.radius);
  pair(plain.seconds, value.seconds);
}

void pair_fields(Pairing& pair, skulk_suspicion& plain, Suspicion& value) {
  pair(plain.level, value.level);
  pair(plain.rate, value.rate);
  pair(plain.intruder, value.intruder);
  pair(plain.position, value.position);
  pair(plain.cause, value.cause);
  plain.in_view = to_c(value.factors.has_value());
  const SightFactors factors = value.factors.value_or(SightFactors{});
  plain.distance_factor = factors.distance;
  plain.angle_factor = factors.angle;
  plain.light_factor = factors.light;
  plain.smoke_factor = factors.smoke;
  plain.foliage_factor = factors.foliage;
  plain.exposure_factor = factors.exposure;
  plain.stance_factor = factors.stance;
  plain.motion_factor = factors.motion;
  plain.suspicion_factor = factors.suspicion;
  plain.keenness_factor = factors.keenness;
}

void pair_fields(Pairing& pair, skulk_alert_def& plain, AlertDef& value) {
  pair(plain.raise_alarms, value.raise_alarms);
  pair(plain.stare_level, value.stare_level);
  pair(plain.investigate_level, value.investigate_level);
  pair(plain.stare_seconds, value.stare_seconds);
  pair(plain.investigators, value.investigators);
  pair(plain.false_alarms, value.false_alarms);
  pair(plain.search_seconds, value.search_seconds);
  pair(plain.wary_seconds, value.wary_seconds);
  pair(plain.wary_keenness, value.wary_keenness);
  pair(plain.lasting_wariness, value.lasting_wariness);
  pair(plain.haste, value.haste);
  pair(plain.reach, value.reach);
  pair(plain.earshot, value.earshot);
  pair(plain.radio_delay, value.radio_delay);
  pair(plain.miss_seconds, value.miss_seconds);
  pair(plain.alarm_seconds, value.alarm_seconds);
}

void pair_fields(Pairing& pair, skulk_script& plain, Script& value) {
  pair(plain.heed, value.heed);
  pair.list(plain.stops, plain.stops_count, value.stops, "skulk_script.stops");
  pair(plain.haste, value.haste);
}

void pair_fields(Pairing& pair, skulk_awareness& plain, Awareness& value) {
  pair(plain.state, value.state);
  pair(plain.reason, value.reason);
  pair(plain.since, value.since);
  pair(plain.intruder, value.intruder);
  pair(plain.duty, value.duty);
  pair.optional(plain.has_lead, plain.lead, value.lead);
  pair(plain.wariness, value.wariness);
}

}  // namespace skulk::c

skulk_status skulk_senses_def_init(skulk_senses_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_presence_init(skulk_presence* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_noise_init(skulk_noise* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_evidence_init(skulk_evidence* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_smoke_init(skulk_smoke* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_alert_def_init(skulk_alert_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_script_init(skulk_script* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}
