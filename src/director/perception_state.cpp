// What the senses hold between ticks: adding it, saving it, and carrying it to another world.
#include <algorithm>
#include <string>
#include <utility>

#include "core/failure.h"
#include "director/perception.h"
#include "world/bodies.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

constexpr std::size_t most_noises = 1000;  // In one tick.
constexpr std::size_t most_clues = 10'000;
constexpr std::size_t most_clouds = 1000;

tl::unexpected<Error> too_many(std::size_t most, const char* things) {
  return failure("there are " + std::to_string(most) + " " + things + " already, which is the limit");
}

template <typename Intruders>
auto seat_among(Intruders& intruders, AgentId id) {
  return std::partition_point(intruders.begin(), intruders.end(),
                              [&](const Intruder& one) { return one.id.slot < id.slot; });
}

void transfer_point(Archive& archive, Vec3& point) {
  archive.field(point);
  archive.require(within_reach(point));
}

void transfer_share(Archive& archive, double& share) {
  archive.field(share);
  archive.require(share >= 0 && share <= 1);
}

void transfer_intruder(Archive& archive, Intruder& one) {
  Presence& presence = one.presence;
  archive.fields(one.id.slot, one.id.generation, one.pose.heading, one.hidden, presence.suspicion, presence.loudness);
  for (Vec3* point : {&one.pose.position, &one.last_position, &one.velocity}) transfer_point(archive, *point);
  transfer_share(archive, one.stride);
  transfer_body(archive, one.body);
  archive.choice(presence.stance, Stance::crouching);
  bool lit = presence.light.has_value();
  archive.field(lit);
  if (lit) archive.field(presence.light ? *presence.light : presence.light.emplace());
  archive.require(check(presence) && check_body(one.body, "body"));
}

void transfer_meter(Archive& archive, Meter& meter) {
  Suspicion& last = meter.last;
  archive.fields(meter.raised_at, last.intruder.slot, last.intruder.generation, last.rate);
  transfer_share(archive, last.level);
  transfer_point(archive, last.position);
  archive.choice(last.cause, Reason::host);
  bool in_view = last.factors.has_value();
  archive.field(in_view);
  if (!in_view) return;
  auto& [distance, angle, light, smoke, foliage, exposure, stance, motion, suspicion, keenness] =
      last.factors ? *last.factors : last.factors.emplace();
  archive.fields(distance, angle, light, smoke, foliage, exposure, stance, motion, suspicion, keenness);
}

}  // namespace

void Perception::add_intruder(AgentId id, const Body& body, const Pose& pose) {
  intruders_.insert(seat_among(intruders_, id), {id, body, pose, pose.position});
  motions_.reserve(intruders_.capacity());
}

Intruder* Perception::intruder(AgentId id) {
  const auto found = seat_among(intruders_, id);
  return found == intruders_.end() || found->id != id ? nullptr : &*found;
}

void Perception::forget(AgentId id) {
  if (id.slot < minds_.size()) minds_[id.slot].meters.clear();
  // Others' meters for an intruder drain as usual, and so do not give away that it has gone.
  std::erase_if(intruders_, [&](const Intruder& one) { return one.id == id; });
}

Result<void> Perception::add_noise(const Noise& noise) {
  if (noises_.size() >= most_noises) return too_many(most_noises, "noises in this tick");
  if (def_.plain) return {};
  noises_.push_back(noise);
  return {};
}

Result<EvidenceId> Perception::add_evidence(const Evidence& evidence) {
  if (clues_.size() >= most_clues) return too_many(most_clues, "pieces of evidence");
  const auto foot = floor_under(evidence.position);
  if (!foot)
    return failure("the evidence at " + text(world_.frame.outward(evidence.position)) +
                   " has no floor under it within " + text(snap_distance) + " m");
  clues_.push_back({++clues_added_, evidence.position, *foot, evidence.alarm,
                    static_cast<Index>(evidence.light.value_or(no_index))});
  return EvidenceId{clues_added_};
}

Result<void> Perception::remove_evidence(EvidenceId evidence) {
  if (evidence.number == 0 || evidence.number > clues_added_)
    return failure("there is no evidence " + std::to_string(evidence.number));
  // It may have gone by itself, when a guard relit a lamp.
  std::erase_if(clues_, [&](const Clue& clue) { return clue.number == evidence.number; });
  for (Mind& mind : minds_) std::erase(mind.evidence, evidence.number);
  return {};
}

Result<void> Perception::add_smoke(const Smoke& smoke, double now) {
  if (surroundings_.clouds.size() >= most_clouds) return too_many(most_clouds, "balls of smoke");
  surroundings_.clouds.add(smoke.position, smoke.radius, now, smoke.seconds);
  return {};
}

bool Perception::set_light(Index light, bool on) {
  if (on) {
    for (const Clue& clue : clues_)
      if (clue.light == light)
        for (Mind& mind : minds_) std::erase(mind.evidence, clue.number);
    std::erase_if(clues_, [&](const Clue& clue) { return clue.light == light; });
  }
  return surroundings_.lighting.set(light, on);
}

void Perception::inherit(Perception& old, Vec3 shift) {
  intruders_ = std::move(old.intruders_);
  motions_ = std::move(old.motions_);
  percepts_ = std::move(old.percepts_);
  noises_ = std::move(old.noises_);
  clues_ = std::move(old.clues_);
  minds_ = std::move(old.minds_);
  clues_added_ = old.clues_added_;
  tick_start_ = old.tick_start_;
  tick_end_ = old.tick_end_;
  surroundings_.lighting.inherit(old.surroundings_.lighting);
  surroundings_.clouds.inherit(old.surroundings_.clouds, shift);
  for (Intruder& one : intruders_) {
    one.pose.position = one.pose.position + shift;
    one.last_position = one.last_position + shift;
  }
  for (Noise& noise : noises_) noise.position = noise.position + shift;
  for (Clue& clue : clues_) {
    clue.position = clue.position + shift;
    clue.foot = floor_under(clue.position).value_or(clue.foot + shift);
    if (clue.light != no_index) clue.light = same_light(*old.world_.level, clue.light, *world_.level);
  }
  for (Mind& mind : minds_)
    for (Meter& meter : mind.meters) meter.last.position = meter.last.position + shift;
}

void Perception::transfer(Archive& archive) {
  archive.fields(clues_added_, tick_start_, tick_end_);
  archive.list(intruders_, [&](Intruder& one) {
    transfer_intruder(archive, one);
    archive.require(&one == intruders_.data() || (&one - 1)->id.slot < one.id.slot);
  });
  archive.list(noises_, [&](Noise& noise) {
    archive.fields(noise.position, noise.range, noise.alarm);
    archive.require(check(noise).has_value());
  });
  archive.list(clues_, [&](Clue& clue) {
    archive.field(clue.number);
    transfer_point(archive, clue.position);
    transfer_point(archive, clue.foot);
    transfer_share(archive, clue.alarm);
    archive.optional_index(clue.light, surroundings_.lighting.size());
  });
  archive.list(minds_, [&](Mind& mind) {
    archive.field(mind.generation);
    archive.list(mind.meters, [&](Meter& meter) { transfer_meter(archive, meter); });
    archive.list(mind.evidence);
    archive.require(std::is_sorted(mind.evidence.begin(), mind.evidence.end()));
  });
  surroundings_.lighting.transfer(archive);
  surroundings_.clouds.transfer(archive);
}

Result<void> check(const SensesDef& def) {
  return check_limits({{"senses.notice_seconds", def.notice_seconds, 0.001, 3600},
                       {"senses.hold_seconds", def.hold_seconds, 0, 3600},
                       {"senses.drain_seconds", def.drain_seconds, 0.001, 3600},
                       {"senses.side_angle", def.side_angle, 0, 360},
                       {"senses.side_range", def.side_range, 0, 1},
                       {"senses.point_blank", def.point_blank, 0, 100},
                       {"senses.footstep_range", def.footstep_range, 0, 100}});
}

Result<void> check(const Presence& presence) {
  return check_limits({{"presence.stance", static_cast<double>(presence.stance), 0, 1},
                       {"presence.light", presence.light.value_or(1), 0, 1},
                       {"presence.suspicion", presence.suspicion, 0, 100},
                       {"presence.loudness", presence.loudness, 0, 10}});
}

Result<void> check(const Noise& noise) {
  if (!within_reach(noise.position))
    return failure("noise.position " + text(noise.position) + " is not a finite point");
  return check_limits({{"noise.range", noise.range, 0, 1000}, {"noise.alarm", noise.alarm, 0, 1}});
}

void transfer(Archive& archive, SensesDef& def) {
  archive.fields(def.plain, def.notice_seconds, def.hold_seconds, def.drain_seconds, def.side_angle, def.side_range,
                 def.point_blank, def.footstep_range);
}

}  // namespace skulk
