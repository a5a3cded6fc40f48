#pragma once

#include <array>
#include <vector>

#include "geometry/mesh.h"

// Triangular expansion: what can be seen from a place, found by following beams from triangle to triangle. Sight,
// shortest paths and clearance all stand on it.
namespace skulk {

/// The directions from a root, anticlockwise from `right` to `left`, that leave a triangle through `edge`. A beam
/// includes its two sides, and its angle is above 0 and below 180°.
struct Beam {
  Vec2 right;
  Vec2 left;
  Index edge;

  bool holds(Vec2 offset) const { return std::min(cross(right, offset), cross(offset, left)) >= 0; }

  /// Keeps the directions that are not to the right of `limit`. False if no angle is left.
  bool keep_left_of(Vec2 limit) {
    const double at_right = cross(limit, right);
    const double at_left = cross(limit, left);
    if (at_right <= 0 && at_left <= 0) return false;
    if (at_right < 0) right = limit;
    if (at_left < 0) left = opposite(limit);
    return true;
  }
};

/// Calls `visit(beam)` for the edges that face a place in the triangles that touch it. They come anticlockwise,
/// starting from the wall if the place is on one.
template <typename Visit>
void beams_from(const Mesh& mesh, Place place, const Visit& visit) {
  const auto emit = [&](Index edge) {
    visit(Beam{mesh.start(edge) - place.point, mesh.end(edge) - place.point, edge});
  };
  const Index first = 3 * place.triangle;
  const auto [a, b, c] = mesh.corners(place.triangle);
  const std::array<Vec2, 3> offsets = {a - place.point, b - place.point, c - place.point};
  const std::array<double, 3> sides = {cross(offsets[0], offsets[1]), cross(offsets[1], offsets[2]),
                                       cross(offsets[2], offsets[0])};
  if (std::min(std::min(sides[0], sides[1]), sides[2]) > 0) {
    for (Index corner = 0; corner < 3; ++corner)
      visit(Beam{offsets[corner], offsets[(corner + 1) % 3], first + corner});
    return;
  }
  for (Index corner = 0; corner < 3; ++corner) {
    if (offsets[corner] != Vec2{}) continue;
    const Index start = mesh.wedges[mesh.origins[first + corner]].edge;
    Index edge = start;
    do {
      emit(next_edge(edge));
      edge = mesh.turn_left(edge);
    } while (edge != no_index && edge != start);
    return;
  }
  const Index under = first + static_cast<Index>(std::min_element(sides.begin(), sides.end()) - sides.begin());
  for (const Index edge : {under, mesh.twins[under]}) {
    if (edge == no_index) continue;
    emit(next_edge(edge));
    emit(previous_edge(edge));
  }
}

/// What `sweep` reports. A user derives from this and hides the functions that it cares about.
struct SweepVisitor {
  /// Whether to go on to `beam.edge` at all.
  static bool follows(const Beam& /*beam*/) { return true; }
  static void hits_wall(const Beam& /*beam*/) {}
  static void enters(const Beam& /*beam*/, Index /*triangle*/) {}
  /// The ends of the first beam's edge are not reported. A vertex where two beams meet may be reported twice.
  static void sees(Index /*vertex*/) {}
};

/// Follows a beam until all of it has met walls, from its right side to its left. `pending` is working memory.
template <typename Visitor>
void sweep(const Mesh& mesh, Vec2 root, Beam beam, std::vector<Beam>& pending, Visitor& visitor) {
  const Portal* const portals = mesh.portals.data();
  while (true) {
    const Portal& portal = portals[beam.edge];
    const bool followed = visitor.follows(beam);
    if (!followed || portal.apex_vertex == no_index) {
      if (followed) visitor.hits_wall(beam);
      if (pending.empty()) return;
      beam = pending.back();
      pending.pop_back();
      continue;
    }
    visitor.enters(beam, portal.triangle);
    const Vec2 apex = portal.apex - root;
    const double from_right = cross(beam.right, apex);
    const double to_left = cross(apex, beam.left);
    if (from_right >= 0 && to_left >= 0) visitor.sees(portal.apex_vertex);
    if (from_right > 0 && to_left > 0) {
      pending.push_back({apex, beam.left, portal.left});
      beam.left = apex;
    }
    beam.edge = from_right > 0 ? portal.right : portal.left;
  }
}

/// Whether any of an edge is within `range` of `root`.
inline bool within_range(const Mesh& mesh, Index edge, Vec2 root, double range) {
  const Vec2 a = mesh.start(edge) - root;
  const Vec2 b = mesh.end(edge) - root;
  const double limit = squared(range);
  if (std::min(squared(a), squared(b)) <= limit) return true;
  const Vec2 along = b - a;
  return dot(a, along) < 0 && dot(b, along) > 0 && squared(cross(a, b)) <= limit * squared(along);
}

}  // namespace skulk
