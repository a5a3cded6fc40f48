#pragma once

#include <memory>

#include "behaviour/sneak/roadmap/roads.h"
#include "behaviour/sneak/tactic.h"

namespace skulk {

/// The ground of a tactic that needs only the roads.
template <typename RoadsTactic>
class RoadsGround : public SneakGround {
 public:
  explicit RoadsGround(Prowl& prowl) : roads_(make_sneak_roads(prowl)) {}
  std::unique_ptr<Tactic> make_tactic(Prowl& prowl) const override {
    return std::make_unique<RoadsTactic>(prowl, roads_);
  }

 private:
  SneakRoads roads_;
};

}  // namespace skulk
