#pragma once

#include <span>

#include "navigation/planning/course.h"
#include "navigation/planning/crates.h"
#include "navigation/planning/gauge.h"

namespace skulk::planning {

/// What moves cost by the metric in use. One that a door or a crate stops costs infinity.
class Costs {
 public:
  Costs(Terrain& terrain, Doors& doors, Crates& crates, std::span<const CustomAbility> abilities);

  Result<void> use(const Metric& metric, ReadingsCache& cache);
  const Gauge& gauge() const { return gauge_; }
  /// No metre of walking costs less. Above 0.
  double least_rate() const { return of(gauge_.least(), 1, 1 / terrain_.body().speed); }
  double of(Rates rates, double metres, double seconds) const { return rates.of(metres, seconds) + tie_ * metres; }

  double walk(Place from, Place to, Progress progress, Grain grain);
  /// The two parts of the same, for a short walk whose length and time are known: the floor's, and that of the doors
  /// and crates, which is 0 unless `hindered` in a box round it. `step` is as for `stride_to`.
  double of_floor(Place from, Place to, double metres, double seconds, Grain grain, double step) const {
    return stride_to(from, to.point, metres, seconds, grain, step);
  }
  double of_hindrances(Place from, Place to, Progress progress);
  bool hindered(const Box& area, Progress progress) {
    return doors_.any_near(area) || crates_.any_near(area, progress.push);
  }
  double of(Place from, const Move& move, Progress progress, Grain grain);
  /// It looks at every move, so the doors hear of each key that is wanted.
  double of(const Course& course, Grain grain);
  /// Of opening the doors on a straight move.
  double doors(Vec3 from, Vec3 to, Rates rates, Keys keys);
  Progress after(const Move& move, Progress progress) const;

  static double seconds(const CustomAbility& ability, double metres) {
    return ability.seconds + metres / ability.speed;
  }

 private:
  /// Moves `place` on to `end`, which is in line with it. It reads the metric no oftener than each `step` metres.
  double stride_to(Place& place, Vec2 end, double metres, double seconds, Grain grain, double step = 0) const;
  double link(Place from, const Move& move, Progress progress, Grain grain);
  double flight(Place from, Place to, double metres, double seconds, Grain grain) const;

  Terrain& terrain_;
  Doors& doors_;
  Crates& crates_;
  std::span<const CustomAbility> abilities_;
  Gauge gauge_;
  double tie_ = 0;  // Added to each metre, so that the shorter of two free paths is the better.
};

}  // namespace skulk::planning
