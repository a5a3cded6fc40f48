#include "skulk/concerns.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "behaviour/utility/spot_grid.h"
#include "core/failure.h"
#include "navigation/standing.h"
#include "skulk/director.h"
#include "skulk/path.h"
#include "world/bodies.h"

namespace skulk {
namespace {

constexpr double no_measure = std::numeric_limits<double>::quiet_NaN();  // It scores 0 on any curve.
constexpr double unbounded = 1e9;

/// `measure(from, to)` gives a Result or an optional.
template <typename Measure>
Concern between_points(std::string name, double highest, const char* meaning, Measure measure) {
  return {std::move(name),
          {"*"},
          0,
          highest,
          meaning,
          [measure = std::move(measure)](const Subject& self, const Subject& target) mutable {
            return measure(self.position, target.position).value_or(no_measure);
          }};
}

/// `measure(path)` is called with the shortest path, if that is complete.
template <typename Measure>
Concern along_path(std::string name, const char* meaning, Pathfinder& finder, Measure measure) {
  return between_points(std::move(name), unbounded, meaning,
                        [&finder, measure = std::move(measure), path = Path()](Vec3 from, Vec3 to) mutable {
                          return finder.find(from, to, path).and_then([&] {
                            return path.status == PathStatus::complete ? measure(path) : Result<double>(no_measure);
                          });
                        });
}

Blend blend_now(const BlendOf& blend) { return blend ? blend() : Blend{}; }

/// The first point of a path that is some way from its start, which may have been moved off a wall.
Vec3 first_turn(const Path& path, Vec3 from) {
  constexpr double no_way = 0.25;  // Metres.
  for (const Vec3 point : path.points)
    if (distance(point, from) > no_way) return point;
  return from;
}

}  // namespace

Concern distance_concern() {
  return between_points("distance", unbounded, "metres to it in a straight line",
                        [](Vec3 from, Vec3 to) { return std::optional(distance(from, to)); });
}

Concern path_length_concern(Pathfinder& finder) {
  return along_path("path_length", "metres to it by the shortest path", finder,
                    [](const Path& path) { return Result<double>(path.length); });
}

Concern path_metric_concern(std::string name, Pathfinder& finder, const Metric& metric) {
  return along_path(std::move(name), "a metric's sum over the shortest path to it", finder,
                    [&finder, metric](const Path& path) { return finder.measure(path, metric); });
}

Concern metric_concern(std::string name, Pathfinder& finder, const Metric& metric, double highest) {
  return between_points(std::move(name), highest, "a metric's value there",
                        [&finder, metric](Vec3 /*from*/, Vec3 to) { return finder.value_at(to, metric); });
}

Concern distance_field_concern(std::string name, const DistanceField& field) {
  return between_points(std::move(name), unbounded, "metres to it by path from the nearest source",
                        [field](Vec3 /*from*/, Vec3 to) { return field.at(to); });
}

Concern sight_concern(const World& world, const Body& body) {
  const Vec3 rise = world.data()->frame.turned({0, 0, body.eye_height(Stance::standing)});
  return between_points("sight", 1, "how much of a body there can be seen",
                        [world, body, rise](Vec3 from, Vec3 to) { return world.seen_share(from + rise, to, body); });
}

Concern clearance_concern(const World& world, double limit) {
  return between_points("clearance", limit, "metres from it to the nearest edge of the floor",
                        [world, limit](Vec3 /*from*/, Vec3 to) { return world.clearance(to, limit); });
}

Concern light_concern(const Director& director) {
  return between_points("light", 1, "how well lit it is",
                        [&director](Vec3 /*from*/, Vec3 to) { return director.light_at(to); });
}

Concern staleness_concern(const Director& director) {
  return between_points("staleness", unbounded, "seconds since a guard saw the floor there, times its importance",
                        [&director](Vec3 /*from*/, Vec3 to) { return director.staleness_at(to); });
}

Concern sightings_concern(const Director& director) {
  return between_points("sightings", 3, "what is left of the guards' sightings of intruders there",
                        [&director](Vec3 /*from*/, Vec3 to) { return director.sightings_at(to); });
}

Concern likelihood_concern(const Director& director, AgentId guard) {
  return between_points("likelihood", 1, "how strongly a guard's hunt believes that the intruder is there",
                        [&director, guard](Vec3 /*from*/, Vec3 to) { return director.likelihood_at(guard, to); });
}

Concern pheromone_concern(std::string name, const Pheromones& map, BlendOf blend) {
  Concern concern = between_points(std::move(name), unbounded, "the weighted sum of the pheromones there",
                                   [&map, blend = std::move(blend)](Vec3 /*from*/, Vec3 to) {
                                     const auto cell = map.cell_at(to);
                                     return cell ? std::optional(map.value_in(*cell, blend_now(blend))) : std::nullopt;
                                   });
  concern.lowest = -unbounded;
  return concern;
}

Concern attraction_concern(std::string name, const Pheromones& map, BlendOf blend, const AttractionDef& def,
                           Pathfinder* finder) {
  auto agreement = [&map, blend = std::move(blend), def, finder, path = Path()](
                       Vec3 from, Vec3 to) mutable -> std::optional<double> {
    if (finder != nullptr) {
      if (!finder->find(from, to, path) || path.status != PathStatus::complete) return std::nullopt;
      to = first_turn(path, from);
    }
    const auto level = [&](Vec3 vector) { return unit(plan(Frame{{}, map.up()}.turned(vector))); };
    return dot(level(to - from), level(map.attraction(from, blend_now(blend), def)));
  };
  Concern concern = between_points(std::move(name), 1, "how well the way to it agrees with the pull of pheromones",
                                   std::move(agreement));
  concern.lowest = -1;
  return concern;
}

TargetKind peak_targets(std::string name, const Pheromones& map, BlendOf blend, const PeaksDef& def) {
  return {std::move(name), [&map, blend = std::move(blend), def, peaks = std::vector<Peak>()](
                               const Subject& /*self*/, std::vector<Subject>& targets) mutable {
            map.peaks(blend_now(blend), def, peaks);
            for (const Peak& peak : peaks) targets.push_back({peak.cell, peak.position, peak.cell});
          }};
}

Metric pheromone_metric(const Pheromones& map, BlendOf blend, double expiry) {
  auto cost = [&map, blend = std::move(blend)](Vec3 point) {
    const double value = map.value_at(point, blend_now(blend));
    return value > 0 ? 1 / (1 + value) : std::min(unbounded, 1 - value);
  };
  return Metric::field(std::move(cost), expiry);
}

Result<TargetKind> spot_targets(const World& world, const SpotGridDef& def) {
  const Body body = meant_body(*world.data(), def.body, Body{});
  const auto walkable =
      check_limits({{"spacing", def.spacing, 0.01, 1000}, {"rings", static_cast<double>(def.rings), 0, 32}})
          .and_then([&] { return check_body(body, "body"); })
          .and_then([&] { return walkable_for(*world.data(), body, false); });
  if (!walkable) return failure(walkable);
  auto gather = [data = world.data(), ground = *walkable, spacing = def.spacing, rings = def.rings,
                 spots = std::vector<GridSpot>()](const Subject& self, std::vector<Subject>& targets) mutable {
    if (!(length(self.position) <= 1e12)) return;
    const Mesh& mesh = *ground->mesh;
    const Place feet = stand_near(*data, mesh, data->frame.inward(self.position), fitting_reach(*ground));
    spots.clear();
    if (feet.valid()) add_grid_spots(mesh, feet, spacing, rings, spots);
    for (const GridSpot& spot : spots) targets.push_back({spot.id, data->frame.outward(mesh.position(spot.place))});
  };
  return TargetKind{"spot", std::move(gather)};
}

TargetKind marker_targets(const World& world, const std::string& kind) {
  std::vector<Subject> found;
  const std::vector<Marker>& markers = world.level().markers;
  for (std::size_t marker = 0; marker < markers.size(); ++marker)
    if (markers[marker].kind == kind) found.push_back({marker, markers[marker].position, marker});
  return {kind, [found = std::move(found)](const Subject& /*self*/, std::vector<Subject>& targets) {
            targets.insert(targets.end(), found.begin(), found.end());
          }};
}

}  // namespace skulk
