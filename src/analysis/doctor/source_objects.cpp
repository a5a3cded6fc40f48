#include "analysis/doctor/source_objects.h"

#include <algorithm>
#include <map>

#include "bake/facets.h"
#include "core/failure.h"
#include "formats/nearest_outlines.h"
#include "formats/text.h"

namespace skulk {
namespace {

std::string object_name(const char* list, std::size_t index, const std::string& name,
                        const std::vector<std::string>& origins = {}) {
  if (index < origins.size() && !origins[index].empty()) return origins[index];
  return std::string(list) + "[" + std::to_string(index) + "]" + (name.empty() ? "" : " " + in_quotes(name));
}

std::string shape_name(const Shape& shape, std::size_t index) {
  std::string name = shape.name.empty() ? object_name("shapes", index, "") : "the shape " + in_quotes(shape.name);
  if (!shape.surface.name.empty()) name += " (material " + in_quotes(shape.surface.name) + ")";
  return name;
}

bool winds_round(const Outline& outline, Vec2 point) {
  int turns = 0;
  for (std::size_t corner = 0; corner < outline.points.size(); ++corner) {
    const Vec2 a = outline.points[corner];
    const Vec2 b = outline.points[(corner + 1) % outline.points.size()];
    if (a.y <= point.y && b.y > point.y && side(a, b, point) > 0) ++turns;
    if (a.y > point.y && b.y <= point.y && side(a, b, point) < 0) --turns;
  }
  return turns != 0;
}

/// The same for a triangle whichever way it is wound.
std::array<double, 9> facet_key(const std::array<Vec3, 3>& corners) {
  const auto& [a, b, c] = corners;
  std::array<std::array<double, 3>, 3> sorted{{{a.x, a.y, a.z}, {b.x, b.y, b.z}, {c.x, c.y, c.z}}};
  std::sort(sorted.begin(), sorted.end());
  const auto& [first, second, third] = sorted;
  return {first[0], first[1], first[2], second[0], second[1], second[2], third[0], third[1], third[2]};
}

}  // namespace

std::string point_in_words(Vec3 point, const Level& level) {
  const auto rounded = [](double value) { return text(std::round(value * 100) / 100 + 0.0); };
  const bool on_ground = level.flat() && level.up == Up::z && point.z == 0;
  return "(" + rounded(point.x) + ", " + rounded(point.y) + (on_ground ? "" : ", " + rounded(point.z)) + ")";
}

std::string list_in_words(const std::vector<std::string>& names) {
  const std::size_t shown = std::min<std::size_t>(names.size(), 3);
  std::string words;
  for (std::size_t index = 0; index < shown; ++index) {
    if (index > 0) words += index + 1 == names.size() ? " and " : ", ";
    words += names[index];
  }
  return shown == names.size() ? words : words + " and " + std::to_string(names.size() - shown) + " more";
}

SourceObjects::SourceObjects(const WorldData& world, const ItemOrigins& origins)
    : world_(world), level_(*world.level), origins_(origins) {
  if (!world.flat()) return;
  for (std::size_t wall = 0; wall < level_.walls.size(); ++wall) {
    if (!level_.walls[wall].blocks_movement) continue;
    walls_.push_back(wall);
    outlines_.push_back(&level_.walls[wall].outline);
  }
  const std::vector<double>& storeys = world.floor->elevations;
  for (const Obstacle& obstacle : level_.obstacles) {
    const double foot = world.frame.turned(obstacle.position).z;
    const auto above = std::upper_bound(storeys.begin(), storeys.end(), foot + 0.25);
    Outline& base = bases_.emplace_back();
    if (above == storeys.begin() || foot - above[-1] >= world.bodies.front().height) continue;
    base.elevation = above[-1];
    for (const Vec2 corner : footprint(world.frame, obstacle)) base.points.push_back(corner + world.frame.origin);
  }
  for (const Outline& base : bases_) outlines_.push_back(&base);
  for (const Outline& floor : level_.floors) outlines_.push_back(&floor);
}

std::string SourceObjects::door(std::size_t index) const {
  return object_name("doors", index, level_.doors[index].name, origins_.doors);
}

std::string SourceObjects::marker(std::size_t index) const {
  return object_name("markers", index, level_.markers[index].name, origins_.markers);
}

std::string SourceObjects::name(Number object) const {
  if (object == no_index) return "";
  if (object < walls_.size()) return object_name("walls", walls_[object], "", origins_.walls);
  const std::size_t index = object - walls_.size();
  if (index < bases_.size()) return object_name("obstacles", index, level_.obstacles[index].name);
  return object_name("floors", index - bases_.size(), "", origins_.floors);
}

double SourceObjects::storey_at(double height) const {
  const std::vector<double>& storeys = world_.floor->elevations;
  const auto above = std::upper_bound(storeys.begin(), storeys.end(), height + 0.25);
  return above == storeys.begin() ? *above : above[-1];
}

std::vector<SourceObjects::Number> SourceObjects::bordering(std::span<const Vec3> points, double reach) const {
  const double slack = 4 * world_.floor->lattice.step + 5e-4;  // Metres by which baking may have moved an edge.
  std::vector<Vec2> spots;
  for (const Vec3 point : points) spots.push_back(plan(point) + world_.frame.origin);
  const auto near = outlines_near(outlines_, spots, reach + slack);
  std::vector<Number> found(points.size(), no_index);
  for (std::size_t point = 0; point < points.size(); ++point) {
    const double storey = storey_at(points[point].z);
    double least = infinity;
    for (const auto& [outline, away] : near[point]) {
      if (outlines_[outline]->elevation != storey || away > least + slack) continue;
      least = std::min(least, away);
      found[point] = std::min(found[point], static_cast<Number>(outline));
    }
  }
  return found;
}

std::vector<std::string> SourceObjects::enclosing(std::span<const Vec3> points) const {
  if (!world_.flat()) return enclosing_shapes(points);
  std::vector<Vec2> spots;
  for (const Vec3 point : points) spots.push_back(plan(point) + world_.frame.origin);
  const Buckets buckets = bucket_points(spots);
  std::vector<std::string> found(points.size());
  for (Number object = 0; !points.empty() && !is_floor(object); ++object) {
    const Outline& outline = *outlines_[object];
    Box box;
    for (const Vec2 corner : outline.points) box.add(corner);
    if (!box.overlaps(buckets.box())) continue;
    buckets.within(box, [&](Index point) {
      if (found[point].empty() && box.contains(spots[point]) && outline.elevation == storey_at(points[point].z) &&
          winds_round(outline, spots[point]))
        found[point] = name(object);
    });
  }
  return found;
}

/// A point is in a solid if it sees the back of a face in most directions. In the rest, something may cut into the
/// solid.
std::vector<std::string> SourceObjects::enclosing_shapes(std::span<const Vec3> points) const {
  std::vector<const Facet*> facets;
  for (const Vec3 point : points) {
    const Vec3 eye = lifted(point, 0.01);
    std::vector<const Facet*> backs;
    for (const Vec3 way : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, -1, 0}, Vec3{0, 0, 1}}) {
      const auto met = world_.solids.cast(eye, eye + way * 1e5, blocks_bodies);
      if (met && dot(met->facet->normal(), way) > 0) backs.push_back(met->facet);
    }
    facets.push_back(backs.size() >= 3 ? backs.front() : nullptr);
  }
  return owning(facets);
}

const Facet* SourceObjects::facet_under(Vec3 point) const {
  const auto under = world_.solids.nearest(point, snap_distance, std::numeric_limits<Blocks>::max());
  return under ? under->facet : nullptr;
}

std::vector<std::string> SourceObjects::owning(std::span<const Facet* const> facets) const {
  std::map<std::array<double, 9>, std::string> names;
  for (const Facet* facet : facets)
    if (facet != nullptr) names[facet_key(facet->corners)];
  std::vector<std::string> found(facets.size());
  if (names.empty()) return found;
  std::vector<Facet> own;
  const auto claim = [&](const auto& name) {
    for (const Facet& facet : own)
      if (const auto entry = names.find(facet_key(facet.corners)); entry != names.end()) entry->second = name();
    own.clear();
  };
  const Frame& frame = world_.frame;
  for (std::size_t index = 0; index < level_.polygons.size(); ++index) {
    const std::vector<Vec3>& ring = level_.polygons[index];
    for (std::size_t corner = 2; corner < ring.size(); ++corner)
      own.push_back({{frame.inward(ring[0]), frame.inward(ring[corner - 1]), frame.inward(ring[corner])}});
    claim([&] { return object_name("polygons", index, ""); });
  }
  for (std::size_t index = 0; index < level_.shapes.size(); ++index) {
    add_facets(world_, level_.shapes[index], own);
    claim([&] { return shape_name(level_.shapes[index], index); });
  }
  for (std::size_t index = 0; index < level_.obstacles.size(); ++index) {
    add_facets(frame, level_.obstacles[index], own);
    claim([&] { return object_name("obstacles", index, level_.obstacles[index].name); });
  }
  for (std::size_t index = 0; index < facets.size(); ++index)
    if (facets[index] != nullptr) found[index] = names[facet_key(facets[index]->corners)];
  return found;
}

}  // namespace skulk
