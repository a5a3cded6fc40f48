#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "behaviour/sneak/prowl.h"

namespace skulk {

/// From 0 to 1, at a place of the sneaker's mesh. It is valid until the sneaker changes.
using RiskMap = std::function<double(Place)>;

/// One sneaker's use of a method.
class Tactic {
 public:
  virtual ~Tactic() = default;

  /// Called at each tick in which the sneaker has its feet on the floor, be it at a door or on a link. The quest may
  /// have changed since the last.
  virtual void think(double seconds) = 0;
  /// Adds the points after the end of its route, if it has planned farther.
  virtual void add_way_beyond(std::vector<Vec3>& /*points*/) const {}
  /// For drawing. It is worked out afresh, and is empty for a method that judges no risk.
  virtual RiskMap map_risk() { return {}; }
  virtual void transfer(Archive& archive) = 0;
};

/// What a method works out once for a world and the two bodies of a SneakDef. It never changes, and counts on no state
/// of any door or light, so sneakers on any threads share it.
class SneakGround {
 public:
  virtual ~SneakGround() = default;
  /// Both must outlive it.
  virtual std::unique_ptr<Tactic> make_tactic(Prowl& prowl) const = 0;
};

std::shared_ptr<const SneakGround> make_sneak_ground(Prowl& prowl);

std::shared_ptr<const SneakGround> make_shortest_ground(Prowl& prowl);
std::shared_ptr<const SneakGround> make_timid_ground(Prowl& prowl);
std::shared_ptr<const SneakGround> make_roadmap_sneak_ground(Prowl& prowl);
std::shared_ptr<const SneakGround> make_lookahead_sneak_ground(Prowl& prowl);

}  // namespace skulk
