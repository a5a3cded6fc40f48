#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "skulk/body.h"
#include "skulk/vector.h"
#include "skulk/world.h"

namespace skulk {

/// Who is looking, and how their sight is judged.
struct Observers {
  std::vector<View> views{};
  /// For those who move: adds their views as they are now. It is asked again when `expiry` has run out.
  std::function<void(std::vector<View>&)> moving{};
  double expiry = 1;  ///< Seconds, 0 or more; see `Pathfinder::set_time`.
  /// Metres at which a body counts as half seen, above 0. Beyond that, it fades with the square of the distance.
  double fade = 20;
  Stance stance = Stance::standing;  ///< In which the body is looked at. Under a low ceiling it always crouches.
};

/// What a path should have little of. It has a value at each place, which is summed over a path's metres or seconds.
/// Copies are cheap and share what a Pathfinder has cached, so keep a metric and use it again.
class Metric {
 public:
  Metric() = default;  ///< Distance.

  /// Metres. A teleporter has none.
  static Metric distance();
  /// Seconds, with those that costly floor, crouching, pushing, links and doors take.
  static Metric time();
  /// Seconds in view. Its value is the share of the body that the best placed observer sees, faded: 0 to 1.
  static Metric visibility(Observers observers);
  /// Metres out of cover. Its value is 0 where the body is hidden a step from a spot in full view, and 1 where it is
  /// in view or far from any such spot.
  static Metric cover(Observers observers);
  /// Your own cost of a metre at a point of the floor: 0 or more, and infinity where the body must not go. A value is
  /// kept for `expiry` seconds; see `Pathfinder::set_time`.
  static Metric field(std::function<double(Vec3)> value, double expiry = 1);

  /// Weighted sums, such as `Metric::distance() + 20 * Metric::visibility(guards)`. A weight is 0 to 1e9.
  friend Metric operator+(const Metric& a, const Metric& b);
  friend Metric operator*(double weight, const Metric& metric);

  /// For Skulk's own use.
  struct Data;
  const Data& data() const;

 private:
  explicit Metric(Data data);
  std::shared_ptr<const Data> data_;
};

}  // namespace skulk
