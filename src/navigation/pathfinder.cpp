#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "core/groups.h"
#include "geometry/locate.h"
#include "navigation/distance_field.h"
#include "navigation/router.h"
#include "navigation/standing.h"
#include "skulk/path.h"

namespace skulk {

struct Pathfinder::Data {
  std::shared_ptr<const WorldData> world;
  std::shared_ptr<const Walkable> walkable;
  Router router{*walkable};
  std::vector<Bend> bends{};

  /// Where the body stands for a point of the level: an error if that is off the floor, invalid if it does not fit.
  Result<Place> stand(std::string_view name, Vec3 point) const {
    const Vec3 local = world->frame.inward(point);
    if (const Place place = locate(*walkable->mesh, plan(local), local.z); place.valid()) return place;
    return place_near(*world, *world->floor, name, point, snap_distance).map([&](Place on_floor) {
      return stand_near(*world, *walkable->mesh, on_floor, snap_distance);
    });
  }

  /// The caller's own point, if the place differs from it only by rounding.
  Vec3 end_point(Place place, Vec3 asked) const {
    const Vec3 point = world->frame.outward(walkable->mesh->position(place));
    return box_around(plan(point), walkable->mesh->lattice.step).contains(plan(asked)) ? raised(plan(asked), point.z)
                                                                                       : point;
  }

  void describe(Place start, Vec3 from, Vec3 to, Path& path) const {
    const Mesh& mesh = *walkable->mesh;
    path.points.push_back(end_point(start, from));
    Vec2 last = start.point;
    for (const Bend& bend : bends) {
      const bool is_end = &bend == &bends.back();
      if (!bend.by_link && bend.place.point == last && !(is_end && path.points.size() == 1)) continue;
      last = bend.place.point;
      const Vec3 point = is_end ? end_point(bend.place, to) : world->frame.outward(mesh.position(bend.place));
      path.length += distance(path.points.back(), point);
      const std::size_t index = path.points.size();
      if (bend.by_link || path.steps.empty() || path.steps.back().ability == Ability::link)
        path.steps.push_back({bend.by_link ? Ability::link : Ability::walk, index - 1, index});
      path.steps.back().last = index;
      path.points.push_back(point);
    }
  }
};

namespace {

/// By island: whether it is in the largest set of islands that links join.
std::vector<bool> largest_part(const Walkable& walkable) {
  const Mesh& mesh = *walkable.mesh;
  Groups parts(count_of(mesh.island_areas));
  for (const PlacedLink& link : walkable.links)
    parts.join(mesh.islands[link.from.triangle], mesh.islands[link.to.triangle]);
  std::vector<double> areas(mesh.island_areas.size(), 0);
  for (Index island = 0; island < areas.size(); ++island) areas[parts.of(island)] += mesh.island_areas[island];
  const auto largest = static_cast<Index>(std::max_element(areas.begin(), areas.end()) - areas.begin());
  std::vector<bool> inside;
  for (Index island = 0; island < areas.size(); ++island) inside.push_back(parts.of(island) == largest);
  return inside;
}

}  // namespace

Pathfinder::Pathfinder(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

Result<Pathfinder> Pathfinder::create(const World& world, const PathfinderDef& def) {
  auto walkable = walkable_for(*world.data(), def.body, def.respect_off_limits);
  if (!walkable) return failure(walkable);
  return Pathfinder(std::make_unique<Data>(Data{world.data(), std::move(*walkable)}));
}

Result<void> Pathfinder::find(Vec3 from, Vec3 to, Path& path) {
  path.status = PathStatus::none;
  path.length = 0;
  path.points.clear();
  path.steps.clear();
  const auto start = data_->stand("the start", from);
  if (!start) return failure(start);
  const auto goal = data_->stand("the goal", to);
  if (!goal) return failure(goal);
  if (!start->valid()) return {};

  Router& router = data_->router;
  data_->bends.clear();
  const bool complete = goal->valid() && router.extend(*start, *goal, data_->bends);
  if (!complete &&
      !router.extend(*start, router.nearest_reachable(*start, data_->world->frame.inward(to)), data_->bends))
    data_->bends.push_back({*start});
  path.status = complete ? PathStatus::complete : PathStatus::partial;
  data_->describe(*start, from, to, path);
  return {};
}

Result<DistanceField> Pathfinder::distances_from(std::span<const Vec3> sources) {
  DistanceField::Data field{data_->world, data_->walkable, {}, {}};
  for (const Vec3 source : sources) {
    const auto place = data_->stand("the source", source);
    if (!place) return failure(place);
    if (place->valid()) field.sources.push_back(*place);
  }
  return spread_distances(std::move(field));
}

std::vector<Vec3> Pathfinder::corners() const {
  const Walkable& walkable = *data_->walkable;
  const Mesh& source = *walkable.source;
  const Mesh& mesh = *walkable.mesh;
  const std::vector<bool> wanted = largest_part(walkable);
  std::vector<Vec3> corners;
  for (Index vertex = 0; vertex < source.points.size(); ++vertex) {
    // A hair into the vertex's own triangle, so that it keeps to its own side of any wall that it is on.
    const Place at = source.place_of(vertex);
    const Vec2 inward = unit(source.centroid(at.triangle) - at.point) * (64 * source.lattice.step);
    const Vec3 point = source.position(nearest_in_triangle(source, at.triangle, at.point + inward));
    const Place place = stand_near(*data_->world, mesh, point, fitting_reach(walkable));
    if (place.valid() && wanted[mesh.islands[place.triangle]])
      corners.push_back(data_->world->frame.outward(mesh.position(place)));
  }
  return corners;
}

}  // namespace skulk
