#pragma once

#include <utility>

#include "core/random.h"
#include "geometry/mesh.h"

// From coordinates to places. Each function gives an invalid Place when there is no answer.
namespace skulk {

/// Metres. Uneven floor this near a height is at that height: more than a step, and less than a body's headroom.
inline constexpr double same_floor = 0.45;

/// The place of `point` on the storey at `elevation`, or on the nearest uneven floor within `same_floor` of it. Where
/// walls touch at the point, or a thin wall runs through it, the point belongs to the floor on its +x, +y side.
Place locate(const Mesh& mesh, Vec2 point, double elevation);

/// The lattice point of a triangle that is nearest to `point`.
Place nearest_in_triangle(const Mesh& mesh, Index triangle, Vec2 point);

/// Any place of a triangle is as likely as any other.
inline Place random_place(const Mesh& mesh, Index triangle, Random& random) {
  const auto [a, b, c] = mesh.corners(triangle);
  const Vec2 on_base = between(b, c, random.share());
  return nearest_in_triangle(mesh, triangle, between(a, on_base, std::sqrt(random.share())));
}

/// For a point a short step from a place: goes towards it from triangle to triangle, and gives the place nearest to it
/// in the last. Unlike a straight line, this follows a body that shaves a wall.
Place slide(const Mesh& mesh, Place from, Vec2 point);

/// The nearest place within `reach` metres for which `accept(place)` holds, in a triangle for which
/// `consider(triangle)` does. Heights count towards the distance.
template <typename Accept, typename Consider>
Place nearest_place(const Mesh& mesh, Vec3 point, double reach, const Accept& accept, const Consider& consider) {
  Place best;
  double least = reach * (1 + 1e-9) + mesh.lattice.step;
  for (double span = std::min(reach, mesh.buckets.side());; span = std::min(reach, 4 * span)) {
    const Box area = box_around(plan(point), span + mesh.lattice.step);
    mesh.buckets.within(area, [&](Index triangle) {
      if (!consider(triangle)) return;
      Box box;
      for (const Vec2 corner : mesh.corners(triangle)) box.add(corner);
      if (!box.grown(least).contains(plan(point)) || mesh.height_gap(triangle, point.z) >= least) return;
      const Place place = nearest_in_triangle(mesh, triangle, plan(point));
      const double gap = distance(mesh.position(place), point);
      if (gap >= least || !accept(place)) return;
      least = gap;
      best = place;
    });
    const Box& all = mesh.buckets.box();
    if (least <= span || span >= reach || (area.contains(all.low) && area.contains(all.high))) return best;
  }
}

template <typename Accept>
Place nearest_place(const Mesh& mesh, Vec3 point, double reach, const Accept& accept) {
  return nearest_place(mesh, point, reach, accept, [](Index /*triangle*/) { return true; });
}

/// The place of a point, or else the nearest within `reach` metres. The point may be up to `headroom` metres above
/// its floor or `reach` below; the storey under it comes before one above.
Place snap(const Mesh& mesh, Vec3 point, double reach, double headroom);

}  // namespace skulk
