#pragma once

#include <vector>

#include "core/index.h"
#include "geometry/lattice.h"

namespace skulk {

/// A directed edge between two lattice points, and the outline that it belongs to.
struct Stroke {
  Vec2 from;
  Vec2 to;
  Index outline = 0;
};

/// The ends of the strokes, each once, ordered by `before`.
std::vector<Vec2> distinct_ends(const std::vector<Stroke>& strokes);

/// By x, then by y.
inline constexpr auto before = [](Vec2 a, Vec2 b) { return a.x == b.x ? a.y < b.y : a.x < b.x; };

/// Closes the hairline cracks that rounding leaves between outlines that were meant to touch: ends within
/// `tolerance` metres become one, and a stroke that passes that near an end is bent through it.
void weld(std::vector<Stroke>& strokes, double tolerance);

/// Splits the strokes so that no two cross, by snap rounding: each is bent through the lattice point of every
/// crossing and end whose cell it passes. Closed outlines stay closed.
void split_at_crossings(std::vector<Stroke>& strokes, Lattice lattice);

}  // namespace skulk
