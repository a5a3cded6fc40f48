#pragma once

#include <algorithm>
#include <vector>

#include "core/index.h"
#include "geometry/lattice.h"
#include "skulk/error.h"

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

/// Whether the strokes are many times longer than the room that each has in their bounds, as in fine hatching.
bool mostly_long(const std::vector<Stroke>& strokes);

/// How often so many strokes may cross or touch. Each crossing costs as much as a point, and a few thousand strokes can
/// make millions. Past this, the next two fail.
constexpr std::size_t most_crossings(std::size_t strokes) {
  return 1'000'000 + 10 * std::min<std::size_t>(strokes, 400'000);
}

/// Closes the hairline cracks that rounding leaves between outlines that were meant to touch: ends within
/// `tolerance` metres become one, and a stroke that passes that near an end is bent through it.
Result<void> weld(std::vector<Stroke>& strokes, double tolerance);

/// Splits the strokes so that no two cross, by snap rounding: each is bent through the lattice point of every
/// crossing and end whose cell it passes. Closed outlines stay closed.
Result<void> split_at_crossings(std::vector<Stroke>& strokes, Lattice lattice);

}  // namespace skulk
