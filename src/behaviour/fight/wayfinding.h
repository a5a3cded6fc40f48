#pragma once

#include <span>
#include <vector>

#include "behaviour/fight/instinct.h"

namespace skulk {

/// What the layers say of a way.
struct WayToll {
  /// With what it could have walked while it waits to jump, or half that for a first jump that it has ready.
  double metres = 0;
  double danger = 0;   ///< What is grave of it, from 0 to 1, summed over those metres;
  double overuse = 0;  ///< and the sum of this.
  Place via{};         ///< Through which it bends; invalid for the shortest.
  int jumps = 0;
  double last_danger = 0;  ///< Of the last sample.
  double last_overuse = 0;
};

/// Where a taught bot wants to go, and by which way any bot with layers goes. A search over the whole floor would cost
/// more than all else that a bot does, so a way is the best of a few: the shortest, and those through one other place.
class Wayfinding {
 public:
  Wayfinding(Combatant& body, const Instinct& instinct);

  /// Replaces a resort, and a haunt that danger has cut off. `goal` is where it is going, which stays.
  void review(const std::optional<Vec3>& goal);
  /// Places where people have been more than the fighters have. Each is dropped once it has been there.
  std::span<const Haunt> resorts() const { return resorts_; }
  void drop_reached();

  /// With no way, it has no metres.
  WayToll shortest(Place goal);
  /// By metres and the costs of danger and overuse. While there is neither, it is not measured.
  WayToll cheapest(Place goal);
  /// Of the shortest way, or if that leads through danger to a safe place, of the cheapest.
  double danger_to(Place goal);
  void transfer(Archive& archive);

 private:
  void find_bends(Place from, Place to, bool on_foot);
  void sample(Vec3 point, double metres, WayToll& toll) const;
  bool add_toll(Place from, Place to, double most, WayToll& toll);
  double cost(const WayToll& toll) const;
  WayToll cheapen(WayToll best, Place goal);
  Place draw_far();
  Place draw_near();

  Combatant& body_;
  const Instinct& instinct_;
  Random random_;
  std::vector<Haunt> resorts_;
  std::uint64_t drawn_ = 0;
  std::vector<Bend> bends_;  // Working memory.
};

}  // namespace skulk
