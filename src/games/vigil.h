#pragma once

#include <deque>
#include <span>
#include <vector>

#include "games/bare_sight.h"
#include "games/round.h"

namespace skulk {

/// What a round's guards see at each tick when nobody disturbs them. It plays only as far as it is asked to. Points are
/// in the level's coordinates, as a trace has them.
class Vigil {
 public:
  Vigil(const World& world, const Body& body, Garrison garrison);

  /// The other calls may then ask about any tick up to this one.
  Result<void> play_to(int tick);

  DoorState door(int tick, Index door) const { return doors_[tick]->state(door); }
  bool sees(int tick, Vec3 feet) const;
  /// Sets the flag of each tick, from `first` on, at which some guard sees the point. It clears none.
  void mark_seen(Vec3 feet, int first, std::span<char> seen) const;

 private:
  struct Glance {
    Vec3 position;
    Eye eye;
    Cone cone;
  };
  struct Track {
    std::vector<Glance> glances;  // By tick.
    double stride = 1e-3;         // Metres: the most that it has moved in a tick.
  };

  bool sees(const Glance& glance, Vec3 feet) const;

  const WorldData& world_;
  Garrison garrison_;
  std::deque<BareSight> sights_;        // One for each state of the doors. Eyes point into them.
  std::vector<const Doorways*> doors_;  // By tick.
  std::vector<Track> tracks_;           // By guard.
};

}  // namespace skulk
