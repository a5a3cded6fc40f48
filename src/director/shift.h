#pragma once

#include <memory>
#include <vector>

#include "behaviour/patrol/method.h"
#include "director/traffic.h"

namespace skulk {

/// The parts of a tick that all guards have, each spread over the lanes. It holds only working memory.
class Shift {
 public:
  explicit Shift(Beat& beat) : beat_(beat), half_view_(direction(beat.def.body.view_angle / 2)) {}

  /// Call it when a guard has come or gone, or the lanes have changed.
  void make_room();

  // In this order.
  /// Catches up with the guards' poses, finds who is busy, and sees to their actions and links. `players` are in the
  /// world's own coordinates.
  void begin(const Method& method, std::span<const Vec3> players, double seconds);
  /// Gives new plans to the guards on patrol who need them.
  void plan(Method& method, double seconds);
  /// Sets every guard's intent.
  void steer(double seconds);

 private:
  struct alignas(64) Lane {  // On cache lines of its own.
    Lane(Beat& beat, const Thoroughfare& thoroughfare) : traffic(beat, thoroughfare) {}

    Traffic traffic;
    std::vector<Index> busy;  // Slots.
  };

  void catch_up(Beat& beat, Guard& guard, std::span<const Vec3> players, double seconds) const;
  void plan_by_squad(Method& method);

  Beat& beat_;
  Vec2 half_view_;              // The unit vector at half the view's angle.
  double survey_interval_ = 0;  // Seconds, as the method has it.
  Thoroughfare thoroughfare_;
  Clusters clusters_;
  std::vector<std::unique_ptr<Lane>> lanes_;
  std::vector<Guard*> planners_;     // Whose plans are made in the lanes.
  std::vector<Index> squad_starts_;  // In that.
};

}  // namespace skulk
