#pragma once

#include <utility>
#include <vector>

#include "core/random.h"
#include "skulk/director.h"
#include "skulk/navigator.h"

namespace skulk {

struct ArmyDef {
  int guards = 10;  ///< Each has three rooms, or about 155 square metres.
  int intruders = 0;
  double suspicion = 1;  ///< Of the intruders. At 0 they are there, but nobody minds them.
  int squad_side = 4;    ///< Rooms along the square in which a squad starts. At 4 it has about five guards.
  DirectorDef director{};
};

/// A generated level for that many guards. With `doors`, every third corridor has one.
Result<Level> army_level(int guards, bool doors);

/// A host of any number of guards in squads, with intruders who roam among them. It throws what a call refuses.
class Army {
 public:
  /// The world is of an `army_level` for as many guards.
  Army(const World& world, const ArmyDef& def);

  /// Call both in each tick.
  void move_intruders(double seconds);
  void move_guards(double seconds);

  Director director;
  std::vector<std::pair<AgentId, Pose>> guards;

 private:
  struct Roamer {
    AgentId intruder;
    AgentId traveller;
    Pose pose;
    std::size_t room = 0;  // That it is making for.
  };

  Vec3 corner_of(std::size_t room) const;

  World world_;
  std::size_t columns_;
  Navigator navigator_;
  std::vector<Roamer> roamers_;
  Random random_;
  double move_on_at_ = 0;
};

}  // namespace skulk
