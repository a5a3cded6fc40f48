#pragma once

#include <memory>
#include <optional>

#include "analysis/patrol_meter.h"
#include "engine/run/run.h"

namespace skulk::studio {

/// Measures a director's guards as `skulk patrol` does, but ten times a second. It starts again when the world or the
/// number of guards changes. A copy goes on from where this one is.
class LiveMeter {
 public:
  /// Square metres of floor, beyond which the copies that scrubbing keeps would take too much memory.
  static constexpr double largest_floor = 10'000;

  void after_step(Run& run, int tick);
  void restart() { *this = {}; }
  /// An empty object until there is something to tell.
  JsonText text() const;

 private:
  /// What the meter refers to.
  struct Ground {
    World world;
    MeasureCells cells;
    Doorways doors;
  };
  /// A PatrolMeter cannot be assigned.
  struct Slot : std::optional<PatrolMeter> {
    Slot() = default;
    Slot(const Slot& other) = default;
    Slot& operator=(const Slot& other) {
      if (this == &other) return *this;
      reset();
      if (other) emplace(*other);
      return *this;
    }
  };

  std::optional<World> world_;
  std::size_t guards_ = 0;
  int samples_ = 0;  // Since either changed.
  std::shared_ptr<Ground> ground_;
  Slot meter_;
  int spotted_ = 0;
  int caught_ = 0;
};

}  // namespace skulk::studio
