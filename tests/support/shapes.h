#pragma once

#include "support/levels.h"

// Parts of 3D levels, with z up.
namespace skulk::testing {

/// A closed box whose faces look outwards.
Shape block(Vec3 low, Vec3 high);
/// One face, anticlockwise seen from its front.
Shape quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
/// A rectangle that faces up, with nothing under it.
Shape slab(double left, double bottom, double right, double top, double elevation = 0);
/// The same shape, facing the other way.
Shape reversed(Shape shape);
/// A closed room whose faces look inwards.
inline Shape hall(Vec3 low, Vec3 high) { return reversed(block(low, high)); }

/// A closed hall of [0, 16] by [0, 10], 7 m high. A deck at height 3 covers it from x = 8 on, and a ramp 2 m wide rises
/// to the deck along the wall y = 0, from x = 2.
Level hall_with_deck();

/// The same level as it would be modelled with y up. It turns only the shapes.
Level with_y_up(Level level);

}  // namespace skulk::testing
