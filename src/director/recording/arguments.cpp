// The fields of each argument in a recording. Each struct is taken apart by a structured binding, so that a new member
// stops the build until it is recorded too.
#include <limits>

#include "behaviour/barks/rule_book.h"
#include "behaviour/search/search.h"
#include "behaviour/site_defs.h"
#include "director/minds/guard_mind.h"
#include "director/perception.h"
#include "director/recording/calls.h"
#include "world/snapshot_bytes.h"

namespace skulk {

void transfer_argument(Archive& archive, AgentId& id) {
  archive.compact(id.slot);
  archive.compact(id.generation);
}

void transfer_argument(Archive& archive, EvidenceId& id) { archive.field(id.number); }

void transfer_argument(Archive& archive, DoorState& state) { archive.choice(state, DoorState::locked); }

void transfer_argument(Archive& archive, Pose& pose) {
  auto& [position, heading] = pose;
  archive.fields(position, heading);
}

void transfer_argument(Archive& archive, Stop& stop) {
  auto& [position, wait, heading] = stop;
  archive.fields(position, wait, heading);
}

void transfer_argument(Archive& archive, Orders& orders) {
  auto& [zone, post, route] = orders;
  archive.list(zone);
  archive.optional(post, [&](Stop& stop) { transfer_argument(archive, stop); });
  transfer_argument(archive, route);
}

void transfer_argument(Archive& archive, GuardDef& def) {
  auto& [pose, orders, squad, radio, keys, sentry] = def;
  transfer_argument(archive, pose);
  transfer_argument(archive, orders);
  archive.fields(squad, radio, sentry);
  archive.list(keys);
}

void transfer_argument(Archive& archive, IntruderDef& def) {
  auto& [pose, body] = def;
  transfer_argument(archive, pose);
  transfer_body(archive, body);
}

void transfer_argument(Archive& archive, CameraDef& def) {
  auto& [pose, squad, view_range, view_angle, sweep, turn_rate, raises_alarm] = def;
  transfer_argument(archive, pose);
  archive.fields(squad, view_range, view_angle, sweep, turn_rate, raises_alarm);
}

void transfer_argument(Archive& archive, Presence& presence) {
  auto& [stance, light, suspicion, loudness] = presence;
  archive.choice(stance, Stance::crouching);
  archive.fields(light, suspicion, loudness);
}

void transfer_argument(Archive& archive, Noise& noise) {
  auto& [position, range, alarm] = noise;
  archive.fields(position, range, alarm);
}

void transfer_argument(Archive& archive, Evidence& evidence) {
  auto& [position, alarm, light] = evidence;
  archive.fields(position, alarm);
  archive.optional(light, [&](std::size_t& number) {
    std::uint64_t wide = number;
    archive.field(wide);
    number = static_cast<std::size_t>(wide);
  });
}

void transfer_argument(Archive& archive, Smoke& smoke) {
  auto& [position, radius, seconds] = smoke;
  archive.fields(position, radius, seconds);
}

void transfer_argument(Archive& archive, Script& script) {
  auto& [stops, heed, haste] = script;
  transfer_argument(archive, stops);
  archive.choice(heed, Heed::anything);
  archive.field(haste);
}

void transfer_argument(Archive& archive, BarksDef& def) { transfer(archive, def); }

void transfer_argument(Archive& archive, PatrolDef& def) { transfer(archive, def); }

void transfer_argument(Archive& archive, SearchDef& def) { transfer(archive, def); }

void transfer_argument(Archive& archive, SensesDef& def) { transfer(archive, def); }

void transfer_argument(Archive& archive, MindDef& def) { transfer_mind_def(archive, def); }

void transfer_argument(Archive& archive, Vocabulary& own) {
  const auto transfer_function = [&](auto& function, const auto& stand_in) {
    bool present = function != nullptr;
    archive.field(present);
    if (present && archive.reading()) function = stand_in;
  };
  transfer_vocabulary_names(archive, own);
  for (Concern& concern : own.concerns)
    transfer_function(concern.measure, [](const Subject& /*self*/, const Subject& /*target*/) {
      return std::numeric_limits<double>::quiet_NaN();
    });
  for (TargetKind& kind : own.targets)
    transfer_function(kind.gather, [](const Subject& /*self*/, std::vector<Subject>& /*targets*/) {});
}

void transfer_argument(Archive& archive, Temper& temper) {
  auto& [seed, period, skill, commitment] = temper;
  archive.fields(seed, period, skill, commitment);
}

}  // namespace skulk
