#pragma once

#include <cmath>

#include "core/vectors.h"

namespace skulk {

/// The points that a level's geometry is rounded to. The step is a power of two, and a level spans at most 2^26
/// steps, so the cross product of two differences fits a double exactly and no test of side or sight is ever wrong.
struct Lattice {
  double step = 0x1p-20;  ///< Metres.

  /// The finest lattice for a level `extent` metres across, with room for outlines that are offset beyond it.
  static Lattice for_extent(double extent) {
    double step = 0x1p-30;
    while (step * 0x1p26 < 2.25 * extent) step *= 2;
    return {step};
  }

  /// The nearest point; a coordinate must be below 2^51 steps.
  Vec2 snap(Vec2 point) const {
    const double shift = step * 0x1.8p52;  // Adding this pushes all finer bits out of the double.
    return {(point.x + shift) - shift, (point.y + shift) - shift};
  }
};

}  // namespace skulk
