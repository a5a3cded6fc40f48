#pragma once

#include <vector>

#include "behaviour/beat.h"

namespace skulk {

/// Where guards take turns: at links and doors. One thread sees to it, for the few who are busy. It holds only working
/// memory.
class Thoroughfare {
 public:
  void reserve(std::size_t guards, const Beat& beat);
  /// Starts the guards who stand at a link over it, one at a time where they would meet.
  void admit_to_links(Beat& beat);
  /// Lets the busy guards work doors, and sets their wishes. Call it when all have planned.
  void mind_doors(Beat& beat, double seconds);
  /// Whether a guard will come off a link within touch of a point. Ask it after that, from any thread.
  bool is_landed_on(const Beat& beat, Vec3 point) const;

 private:
  bool may_cross(const Beat& beat, const Guard& guard) const;
  Vec3 wish_of(Beat& beat, Guard& guard, double seconds);

  std::vector<const Guard*> crossing_;
  std::vector<Vec3> landings_;
  std::vector<AgentId> door_hands_;  // By door: the last guard that began to work it.
};

}  // namespace skulk
