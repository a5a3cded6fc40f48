#pragma once

#include <optional>
#include <span>

#include "behaviour/sneak/roadmap/trajectories.h"

// When a path is given up: section 7.2.5.
namespace skulk {

/// A point of a sneaker's route at which a guard may see it.
struct Interception {
  double risk = 0;
  double own_metres = 0;     ///< Along the route.
  double guard_seconds = 0;  ///< Until the guard's view could reach it.
};

/// Each of a trajectory's marks is projected on the route, from the sneaker's feet through the bends. Of the points
/// that are in range and in line of their marks, this is the riskiest.
std::optional<Interception> riskiest_interception(const Prowl& prowl, const Trajectories& trajectories,
                                                  const Trajectories::Trajectory& trajectory,
                                                  std::span<const Bend> route);

/// `own_risk` is that of where the sneaker is, and `own_speed` is in metres a second.
inline bool cancels_path(PathCancel rule, const Interception& interception, double own_risk, double own_speed) {
  return rule == PathCancel::risk ? interception.risk > own_risk
                                  : interception.guard_seconds < interception.own_metres / own_speed;
}

}  // namespace skulk
