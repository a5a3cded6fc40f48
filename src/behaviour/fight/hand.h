#pragma once

#include <array>
#include <optional>

#include "core/archive.h"
#include "core/random.h"

namespace skulk {

/// Where a fighter wants to look. Angles are degrees.
struct Aiming {
  double heading = 0;           ///< That it has now.
  std::optional<double> aim{};  ///< With none, the hand finishes what it has begun and rests.
  bool free_to_glance = false;  ///< The aim is only the way that it is going.
};

/// Turns a fighter's view as a hand moves a mouse: in overlapping strokes, each of which starts and ends smoothly, is
/// not steered once begun, and misses a little. Several times a second it sees what will be left over, and adds
/// another.
class Hand {
 public:
  /// `turn_rate` is in degrees a second, and is never exceeded.
  Hand(double turn_rate, std::uint64_t seed) : turn_rate_(turn_rate), random_(seed, 7) {}

  /// The heading after `seconds`.
  double turn(const Aiming& aiming, double seconds);
  /// Drops what it was doing, as at a death.
  void let_go();
  void transfer(Archive& archive);

 private:
  struct Stroke {
    double meant = 0;
    double degrees = 0;
    double seconds = 1;
    double progress = 1;  // The share of its time that has passed.
  };

  void follow_drift(std::optional<double> aim, double seconds);
  double advance(double seconds);
  void choose_glance(bool free);
  double left_over(double error) const;
  void correct(double error, bool hurry);

  double turn_rate_;
  Random random_;
  std::array<Stroke, 4> strokes_{};
  double check_in_ = 0;  // Seconds until it next compares its view with its aim.
  std::optional<double> last_aim_;
  double drift_ = 0;      // Degrees a second at which the aim has been moving.
  double glance_ = 0;     // Degrees aside from the aim.
  double glance_in_ = 1;  // Seconds until a glance starts or ends.
};

}  // namespace skulk
