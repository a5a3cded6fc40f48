#pragma once

#include <span>

#include "core/archive.h"
#include "geometry/mesh.h"

namespace skulk {

/// What avoidance remembers of a mover from tick to tick. Its owner keeps it and saves it.
struct Manners {
  double since = 0;            ///< Seconds on the owner's clock when its trip began. The earliest has right of way.
  double hindered = 0;         ///< Seconds for which others have lately held it up.
  double lost = 0;             ///< Seconds of this trip that it has spent giving way.
  Index yields_to = no_index;  ///< The key of the mover that it is making room for.
  Vec2 last_point;             ///< Where it was at the last tick.
  double last_seconds = 0;     ///< How long that tick was; 0 before the first.

  void begin_trip(double now) {
    since = now;
    lost = 0;
  }
};

inline void transfer(Archive& archive, Manners& manners) {
  archive.fields(manners.since, manners.hindered, manners.lost, manners.yields_to, manners.last_point,
                 manners.last_seconds);
}

/// A body on the floor for one tick, in the world's own coordinates.
struct Mover {
  Index key = 0;               ///< The same at every tick, and no other mover's.
  const Mesh* mesh = nullptr;  ///< Where its centre can be.
  Place place{};
  double radius = 0;  ///< Metres.
  double height = 0;
  double speed = 0;  ///< Metres a second at which it may step aside.
  Vec2 wanted{};     ///< Metres a second. It is trusted to keep the body on its mesh.
  /// The points of the floor that it will walk through next, in order; empty if it is idle. The more there are, the
  /// better others keep out of its way.
  std::span<const Vec3> way{};
  bool fixed = false;  ///< It is busy: it does as it wants, and others go round it or wait.
  Manners* manners = nullptr;

  /// The answer: where it should be at the end of the tick, which is in line with `place`. Invalid if it should do as
  /// it wanted.
  Place diverted{};
};

/// Whether two bodies whose feet are at these heights could touch.
inline bool share_height(const Mover& a, double a_feet, const Mover& b, double b_feet) {
  return a_feet < b_feet + b.height && b_feet < a_feet + a.height;
}

}  // namespace skulk
