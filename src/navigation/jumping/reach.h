#pragma once

#include <algorithm>

#include "skulk/body.h"

namespace skulk {

/// The lengths, in metres, by which jumps are sought for a body.
struct JumpReach {
  double pace;     ///< The scale of the rest: 0.3 for a person.
  double spacing;  ///< Between the places that are tried along an edge.
  double setback;  ///< The most that the edge of its mesh lies back from the real edge.
  double across;   ///< The most between two edges of its mesh, seen from above.
  double longest;  ///< The most from take-off to landing, seen from above.
  double rise;     ///< The most that the feet rise. An arc must be higher than what it passes over.
  double saving;   ///< That a jump must save over the way without it.
  double block;    ///< Along the squares within which jumps are compared with each other.

  explicit JumpReach(const Body& body)
      : pace(std::max({body.radius, body.height / 6, 0.05})),
        spacing(1.25 * pace),
        setback(body.radius + pace),
        across(body.jump_gap + 2 * setback),
        longest(across + 6 * pace),
        rise(1.25 * body.jump_height + pace / 3),
        saving(16 * pace),
        block(32 * pace) {}
};

}  // namespace skulk
