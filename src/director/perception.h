#pragma once

#include <span>
#include <vector>

#include "knowledge/meter.h"
#include "knowledge/noticing.h"
#include "world/sound.h"

namespace skulk {

/// The truth about an intruder. Only the senses, and the `cheating` baseline, may look at it.
struct Intruder {
  AgentId id;
  Body body;
  Pose pose;
  Vec3 last_position;  ///< At the last step.
  Vec3 velocity{};     ///< Zero over a teleport.
  Presence presence{};
  bool hidden = false;  ///< In a locker, where it is neither seen nor heard.
  double stride = 0;    ///< Metres since its last footfall.
};

/// Holds all that can be sensed, and each observer's meters. Positions are the world's own.
class Perception {
 public:
  Perception(const WorldData& world, const Doorways& doors, const SensesDef& def);
  Perception(const Perception&) = delete;  // Its members refer to each other.
  Perception& operator=(const Perception&) = delete;
  ~Perception() = default;

  void add_intruder(AgentId id, const Body& body, const Pose& pose);
  /// Null if it is no intruder.
  Intruder* intruder(AgentId id);
  /// By rising slot.
  std::span<const Intruder> intruders() const { return intruders_; }
  /// Drops an intruder, or empties an observer's meters. The observer still knows which evidence it has seen.
  void forget(AgentId id);

  // These take what has been checked, and fail only when there is too much of it.
  Result<void> add_noise(const Noise& noise);
  Result<EvidenceId> add_evidence(const Evidence& evidence);
  Result<void> remove_evidence(EvidenceId evidence);
  Result<void> add_smoke(const Smoke& smoke, double now);
  /// False if it was so already. Evidence that it was put out goes when it comes on.
  bool set_light(Index light, bool on);

  /// Makes an observer's meters, and room for the percepts of that many, so that no tick has to.
  void enrol(AgentId observer, std::size_t observers);
  /// Metres, seen from above, beyond which a guard neither sees nor touches something of that radius.
  static double sight_reach(const Body& guard, double radius) {
    return std::max(guard.view_range, guard.radius + radius) + 2 * snap_distance;
  }
  /// Calls `visit(point, reach)` for all that can be sensed in the coming step: by no guard beyond that many metres.
  template <typename Visit>
  void each_stimulus(const Body& guard, const Visit& visit) const {
    for (const Intruder& one : intruders_)
      visit(one.pose.position,
            std::max(sight_reach(guard, one.body.radius), def_.footstep_range * one.presence.loudness));
    for (const Noise& noise : noises_) visit(noise.position, noise.range);
    for (const Clue& clue : clues_) visit(clue.foot, sight_reach(guard, 0));
  }

  /// Call it once a tick, with the observers by rising slot. The percepts are in their order, and valid until the next.
  std::span<const Percept> perceive(std::span<const Observer> observers, double now, double seconds);
  /// How well the observer makes out something at a point of the floor, from 0 (not at all) to 1.
  double visibility(const Observer& observer, Vec3 point) const;
  /// Whether a sound that carries `range` metres gets from one point to another, as a shout does.
  bool carries(Vec3 from, Vec3 to, double range) { return acoustics_.hear(from, to, range).has_value(); }

  /// Raises the observer's meter to at least `level` for something that it learnt in another way.
  void alarm(AgentId observer, double level, Reason cause, Vec3 position);
  /// Fills the observer's meter for an intruder, as when it finds one in a locker.
  void recognise(AgentId observer, AgentId intruder);
  /// Its fullest meter.
  Suspicion suspicion(AgentId observer) const;

  const Surroundings& surroundings() const { return surroundings_; }
  Acoustics& acoustics() { return acoustics_; }

  void inherit(Perception& old, Vec3 shift);
  void transfer(Archive& archive);

 private:
  /// What one observer has sensed.
  struct Mind {
    Index generation = 0;
    std::vector<Meter> meters;
    std::vector<std::uint64_t> evidence;  ///< That it has been given; rising.
  };
  struct Clue {
    std::uint64_t number = 0;
    Vec3 position;
    Vec3 foot;  ///< The floor under it.
    double alarm = 0;
    Index light = no_index;
  };
  /// An intruder in this tick.
  struct Motion {
    Figure figure;
    Noise footfalls;
  };

  /// The floor under a point, or nothing.
  std::optional<Vec3> floor_under(Vec3 point) const;
  /// On a flat level, the point at the height of its storey.
  Vec3 on_storey(Vec3 point) const;
  Mind& mind_of(AgentId observer);
  /// It is made if there is none. With no intruder, it is the one for noises and evidence.
  Meter& meter_of(AgentId observer, AgentId intruder);
  /// Before this tick, and 0 if there is no such meter.
  double level_of(AgentId observer, AgentId intruder) const;
  Motion track(Intruder& one, double seconds) const;
  /// Whether it is in view and recognised.
  bool watch(const Observer& observer, const Intruder& one, Figure& figure, double seconds);
  void listen(const Observer& observer, const Noise& noise);
  void look_for_evidence(const Observer& observer);

  const WorldData& world_;
  SensesDef def_;
  Surroundings surroundings_;
  Noticing noticing_;
  Acoustics acoustics_;
  std::vector<Intruder> intruders_;
  std::vector<Noise> noises_;  // For the next step.
  std::vector<Clue> clues_;    // By rising number.
  std::uint64_t clues_added_ = 0;
  std::vector<Mind> minds_;  // By slot.
  double tick_start_ = 0;    // Of the last step, in the director's seconds.
  double tick_end_ = 0;
  std::vector<Motion> motions_;  // By intruder.
  std::vector<Percept> percepts_;
};

Result<void> check(const SensesDef& def);
Result<void> check(const Presence& presence);
/// Names the field, unless its position is finite and its numbers are in range.
Result<void> check(const Noise& noise);
void transfer(Archive& archive, SensesDef& def);

}  // namespace skulk
