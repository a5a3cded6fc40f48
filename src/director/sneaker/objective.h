#pragma once

#include <optional>
#include <vector>

#include "behaviour/sneak/companion.h"
#include "skulk/path.h"

namespace skulk {

/// What the host has asked of a sneaker, and from that its Quest: the goal, a key on the way there, or a place by its
/// leader. Positions are the world's own.
class Objective {
 public:
  /// Both must outlive it.
  Objective(const World& world, Prowl& prowl) : world_(world), prowl_(prowl) {}

  void go_to(Vec3 point, const SneakTrip& trip);
  void follow(const Leader& leader, const CompanionDef& def);
  void stop();
  /// Call it when its keys or the locks have changed.
  void reconsider() { stale_ = true; }
  /// A key's marker has been taken, or was not there.
  void strike_off(Index marker);

  /// Sets the quest. The sneaker must have feet.
  void update(double seconds);
  /// The marker that it is going for, or `no_index`.
  Index key() const { return way_ == Way::by_key ? key_ : no_index; }
  bool key_at_hand();
  /// What the host is told, when the method says `own`.
  SneakState state(SneakState own) const;

  void inherit(const Objective& old, Vec3 shift);
  void transfer(Archive& archive);

 private:
  enum class Kind { none, trip, follow };
  enum class Way { open, by_key, none };

  void begin(Kind kind);
  void find_way(Place goal);
  bool find_key(Place goal);
  bool within(Place place, double metres);

  const World& world_;
  Prowl& prowl_;
  Kind kind_ = Kind::none;
  Companion companion_;
  Vec3 goal_;
  Place goal_place_;
  double within_ = 0;
  double due_ = 0;
  bool reached_ = false;  // At some time on this trip.
  bool there_ = false;    // At the last tick.

  // These hold until it, or its goal, is in another chamber.
  Way way_ = Way::open;
  bool stale_ = true;
  Index from_chamber_ = 0;
  Index to_chamber_ = 0;
  Index key_ = no_index;
  Place key_place_;
  double key_share_ = 0;     // Of the way to the goal, that lay before the key
  double key_since_ = 0;     // at this time.
  std::vector<Index> gone_;  // Markers.

  std::optional<Pathfinder> finder_;  // Made when a key is first needed. It is told all afresh for each query.
  Path path_;
};

}  // namespace skulk
