#include "formats/orientation.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/failure.h"
#include "world/solids.h"

namespace skulk {
namespace {

constexpr double flat_enough = 0.7;         // The cosine of about 45°.
constexpr double headroom = 1.5;            // Metres.
constexpr double farthest = 1e9;            // Metres. Baking refuses anything beyond, with a better message.
constexpr std::size_t most_samples = 2000;  // Triangles that rays are cast from.

/// A level's triangles with z up, and the box round them.
struct Faces {
  explicit Faces(const Level& level) : up(level.up) {
    for (const Shape& shape : level.shapes)
      for (const auto& [a, b, c] : shape.triangles)
        add(shape.vertices.at(a), shape.vertices.at(b), shape.vertices.at(c));
    wound = facets.size();
    for (const std::vector<Vec3>& polygon : level.polygons)
      for (std::size_t corner = 2; corner < polygon.size(); ++corner)
        add(polygon[0], polygon[corner - 1], polygon[corner]);
  }

  void add(Vec3 a, Vec3 b, Vec3 c) {
    const auto turned = [&](Vec3 point) { return up == Up::z ? point : Vec3{point.x, -point.z, point.y}; };
    const Facet facet{{turned(a), turned(b), turned(c)}};
    if (!(length(a) + length(b) + length(c) < farthest) || facet.normal() == Vec3{}) return;
    facets.push_back(facet);
    for (const Vec3 corner : facet.corners) bounds.add(corner);
  }

  Up up;
  std::vector<Facet> facets;
  std::size_t wound = 0;  // How many come from shapes, and so have a front.
  Volume bounds;
};

/// The area that faces along an axis and against it.
struct Facing {
  Facing(const Faces& faces, Vec3 axis) {
    for (const Facet& facet : faces.facets) {
      const double area = length(facet.normal()) / 2;
      const double cosine = dot(unit(facet.normal()), axis);
      if (std::abs(cosine) > flat_enough) (cosine > 0 ? along : against) += area;
    }
  }

  double total() const { return along + against; }
  bool lopsided() const { return std::abs(along - against) > total() / 2; }

  double along = 0;
  double against = 0;
};

/// Levels spread out more than they rise, and have more floor and ceiling than they have wall that faces any one way.
bool lies_on_its_side(const Faces& faces) {
  constexpr double margin = 1.15;
  const Facing upright(faces, {0, 0, 1});
  const Facing sideways(faces, {0, 1, 0});
  const Vec3 size = faces.bounds.high() - faces.bounds.low();
  // A corridor may well be higher than it is wide, if it is of a usual height or would be too low on its side.
  const bool corridor = upright.total() > 0 && size.z < (size.y < 2.4 ? 6 : 3.5) && size.x > 2 * size.z;
  if (corridor || size.z < margin * size.y) return false;
  if (sideways.total() > 10 * upright.total()) return true;
  // A floor with no ceiling over it settles the matter.
  if (upright.lopsided() != sideways.lopsided()) return sideways.lopsided();
  return sideways.total() > (upright.lopsided() ? 3 : margin) * upright.total();
}

/// What there is on one side of the triangles, were that their front.
struct Side {
  double floor = 0;  // Square metres that face up and have headroom.
  double rooms = 0;  // Lines from one triangle to the same side of another, across a space that a body fits in.
};

Side survey(const Faces& faces, const Solids& solids, double sign) {
  const double reach = distance(faces.bounds.low(), faces.bounds.high());
  const double space = std::min(headroom, reach / 3);
  const std::size_t stride = faces.wound / most_samples + 1;
  Side side;
  for (std::size_t index = 0; index < faces.wound; ++index) {
    const Facet& facet = faces.facets[index];
    const Vec3 normal = unit(facet.normal()) * sign;
    const double area = length(facet.normal()) / 2;
    const bool sampled = index % stride == 0;
    const bool large = area * most_samples > squared(reach);
    if (!sampled && !large) continue;
    const Vec3 start = (facet.corners[0] + facet.corners[1] + facet.corners[2]) * (1.0 / 3) + normal * (space / 1000);
    if (normal.z > flat_enough) {
      const auto above = solids.cast(start, lifted(start, space), blocks_movement);
      if (!above) side.floor += area * static_cast<double>(large ? 1 : stride);
    }
    if (!sampled) continue;
    const Vec3 across = unit(facet.corners[1] - facet.corners[0]);
    const Vec3 along = cross(normal, across);
    for (const Vec3 way : {normal + across, normal - across, normal + along, normal - along}) {
      const auto met = solids.cast(start, start + way * reach, blocks_movement);
      if (met && met->distance > space && dot(met->facet->normal(), way) * sign < 0) ++side.rooms;
    }
  }
  return side;
}

/// A whole level in miniature has no headroom on either side of its faces, which says nothing of their winding.
bool is_miniature(const Faces& faces) {
  return faces.wound >= 100 && faces.bounds.top - faces.bounds.bottom < headroom &&
         faces.bounds.base.longer_side() < 10;
}

bool is_inside_out(Faces faces) {
  if (is_miniature(faces)) return false;
  faces.facets.resize(faces.wound);
  Solids solids;
  solids.add(faces.facets);
  const Side front = survey(faces, solids, 1);
  const Side back = survey(faces, solids, -1);
  return back.floor > 3 * front.floor || (back.floor > 0.6 * front.floor && back.rooms > 2 * front.rooms);
}

}  // namespace

std::optional<std::string> orientation_warning(const Level& level) {
  Faces faces(level);
  if (faces.facets.empty()) return std::nullopt;
  if (lies_on_its_side(faces)) {
    const std::string other = level.up == Up::y ? "z" : "y";
    return "the level seems to lie on its side, as most of it is level only if " + other + " is up. The up axis is " +
           "probably wrong: try --up " + other + R"(, or "up": ")" + other + "\" in a level file";
  }
  if (level.polygons.empty() && is_inside_out(std::move(faces)))
    return "the faces seem to be reversed, as the floors face down. The winding is probably wrong: flip the normals, "
           "so that each face runs anticlockwise seen from where people walk";
  return std::nullopt;
}

}  // namespace skulk
