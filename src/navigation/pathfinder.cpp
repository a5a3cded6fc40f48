#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "core/groups.h"
#include "geometry/locate.h"
#include "navigation/distance_field.h"
#include "navigation/planning/planner.h"
#include "navigation/planning/questions.h"
#include "navigation/standing.h"
#include "skulk/path.h"

namespace skulk {

using planning::Budget;
using planning::Fixtures;
using planning::Gauge;
using planning::Planner;
using planning::Terrain;

struct Pathfinder::Data {
  PathfinderDef def;
  Fixtures fixtures{};
  planning::Names names{};
  std::optional<double> time{};
  std::unique_ptr<Planner> planner{};
  /// For a body that both pushes and jumps: on the mesh that has the crates, and the jumps over them. Else null.
  std::unique_ptr<Planner> jumper{};
  Path spare{};

  const WorldData& world() const { return planner->terrain().world(); }
  const Level& level() const { return *world().level; }

  Result<void> use(const Metric& metric, Gauge& gauge) const {
    planner->cache().begin(time);
    return gauge.use(metric, planner->cache());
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
  inside.reserve(areas.size());
  for (Index island = 0; island < areas.size(); ++island) inside.push_back(parts.of(island) == largest);
  return inside;
}

/// By item of `now`: the index of the same item in `before`, or `no_index`.
template <typename Item>
std::vector<Index> match(const std::vector<Item>& before, const std::vector<Item>& now) {
  std::vector<std::pair<std::string_view, Index>> by_name;
  by_name.reserve(before.size());
  for (Index index = 0; index < before.size(); ++index) by_name.emplace_back(before[index].name, index);
  std::sort(by_name.begin(), by_name.end());
  std::vector<Index> matches(now.size(), no_index);
  for (Index index = 0; index < now.size(); ++index) {
    if (index < before.size() && before[index] == now[index]) matches[index] = index;
    const std::string_view name = now[index].name;
    for (auto other = std::lower_bound(by_name.begin(), by_name.end(), std::pair{name, Index{0}});
         matches[index] == no_index && other != by_name.end() && other->first == name; ++other)
      if (before[other->second] == now[index]) matches[index] = other->second;
  }
  return matches;
}

Fixtures carried_over(const Fixtures& old, const Level& before, const Level& now) {
  Fixtures fixtures;
  for (const Index same : match(before.doors, now.doors)) {
    const DoorState fresh = now.doors[fixtures.doors.size()].first_state();
    fixtures.doors.push_back(same == no_index ? fresh : old.doors[same]);
    if (fixtures.doors.back() == DoorState::locked) ++fixtures.locked;
  }
  for (const Index same : match(before.markers, now.markers))
    fixtures.markers.push_back(same == no_index || old.markers[same]);
  return fixtures;
}

Result<void> check_def(const PathfinderDef& def) {
  for (std::size_t index = 0; index < def.abilities.size(); ++index) {
    const CustomAbility& ability = def.abilities[index];
    const std::string name = "abilities[" + std::to_string(index) + "].";
    if (!ability.moves) return failure(name + "moves has no function");
    const auto checked = check_limits({{"speed", ability.speed, 0.01, 1e9}, {"seconds", ability.seconds, 0, 3600}});
    if (!checked) return failure(name + checked.error().message);
  }
  return def.spacing == 0 ? Result<void>{} : check_limits({{"spacing", def.spacing, 0.01, 100}});
}

Result<void> check_index(const std::string& noun, std::size_t index, std::size_t count) {
  if (index < count) return {};
  return failure("there is no " + noun + " " + std::to_string(index) + ": the level has " + std::to_string(count));
}

void clear(Path& path) {
  path.status = PathStatus::none;
  path.length = 0;
  path.seconds = 0;
  path.work = 0;
  path.exhausted = false;
  path.points.clear();
  path.steps.clear();
  path.normals.clear();
}

}  // namespace

Pathfinder::Pathfinder(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

Result<Pathfinder> Pathfinder::create(const World& world, const PathfinderDef& def) {
  Pathfinder finder(std::make_unique<Data>(Data{def}));
  const auto ready = check_def(def).and_then([&] { return finder.set_world(world); });
  if (!ready) return failure(ready);
  return finder;
}

Result<void> Pathfinder::set_world(const World& world) {
  Data& data = *data_;
  const Level& level = *world.data()->level;
  Body body = meant_body(*world.data(), data.def.body, PathfinderDef{}.body);
  auto walkable = walkable_for(*world.data(), body, data.def.respect_off_limits);
  if (!walkable) return failure(walkable);

  const Level none;
  data.fixtures = carried_over(data.fixtures, data.planner ? data.level() : none, level);
  const auto keep_names = [&](const auto& items) {
    for (const auto& item : items) data.names.insert(item.name);
  };
  keep_names(level.links);
  keep_names(level.obstacles);
  keep_names(level.doors);
  keep_names(level.markers);
  body.can.push = body.can.push && !data.def.respect_off_limits;
  data.planner = std::make_unique<Planner>(world.data(), std::move(*walkable), body, data.def, data.fixtures);
  data.jumper.reset();
  const bool crates = std::any_of(level.obstacles.begin(), level.obstacles.end(),
                                  [](const Obstacle& obstacle) { return obstacle.pushable; });
  if (!crates || !body.can.push || !body.can.jump) return {};
  body.can.push = false;
  if (auto with_crates = walkable_for(*world.data(), body, false))
    data.jumper = std::make_unique<Planner>(world.data(), std::move(*with_crates), body, data.def, data.fixtures);
  return {};
}

Result<void> Pathfinder::find(Vec3 from, Vec3 to, Path& path) {
  Planner& planner = *data_->planner;
  if (!planner.unhindered()) return find(from, Goal::point(to), {}, path);
  clear(path);
  const auto status = planner.plan_shortest(from, to);
  if (!status) return failure(status);
  path.status = *status;
  if (path.status != PathStatus::none) planner.write(from, data_->names, path);
  return {};
}

Result<void> Pathfinder::find(Vec3 from, const Goal& goal, const PathOptions& options, Path& path) {
  clear(path);
  auto checked = check_limits({{"options.detour", options.detour, 0, infinity},
                               {"options.most_work", static_cast<double>(options.most_work), 1, infinity}});
  if (checked && !options.supply.empty())
    checked = planning::check_marker_word(data_->level(), "options.supply", options.supply);
  if (!checked) return checked;
  Budget budget{options.most_work};
  Planner* chosen = data_->planner.get();
  auto plan = chosen->plan(from, goal, options, data_->time, budget);
  if (!plan) return failure(plan);
  if (data_->jumper) {
    const auto other = data_->jumper->plan(from, goal, options, data_->time, budget);
    if (other && other->better_than(*plan)) {
      plan = other;
      chosen = data_->jumper.get();
    }
  }
  path.status = plan->status;
  path.work = budget.used;
  path.exhausted = budget.exhausted;
  if (path.status != PathStatus::none) chosen->write(from, data_->names, path);
  return {};
}

Result<bool> Pathfinder::reaches(Vec3 from, const Goal& goal, const PathOptions& options) {
  return find(from, goal, options, data_->spare).map([&] { return data_->spare.status == PathStatus::complete; });
}

Result<double> Pathfinder::measure(const Path& path, const Metric& metric) {
  Gauge gauge;
  const auto ready = planning::check_path(path).and_then([&] { return data_->use(metric, gauge); });
  if (!ready) return failure(ready);
  const double sum = measure_path(data_->planner->terrain(), gauge, path);
  return data_->planner->cache().check().map([&] { return sum; });
}

Result<double> Pathfinder::value_at(Vec3 point, const Metric& metric) {
  const Terrain& terrain = data_->planner->terrain();
  const auto place = terrain.stand("the point", point);
  if (!place) return failure(place);
  if (!place->valid()) return failure("the body cannot stand near the point " + text(point));
  Gauge gauge;
  if (const auto ready = data_->use(metric, gauge); !ready) return failure(ready);
  const double value = gauge.at(planning::spot_at(terrain.mesh(), *place)).value();
  return data_->planner->cache().check().map([&] { return value; });
}

Result<std::vector<std::size_t>> Pathfinder::markers_along(const Path& path, std::string_view kind, double reach) {
  return planning::check_path(path)
      .and_then([&] {
        return check_limits({{"reach", reach, 0, 1e6}});
      })
      .map([&] { return find_markers_along(data_->planner->terrain(), data_->fixtures, path, kind, reach); });
}

Result<void> Pathfinder::set_door(std::size_t door, DoorState state) {
  Fixtures& fixtures = data_->fixtures;
  if (auto checked = check_index("door", door, fixtures.doors.size()); !checked) return checked;
  if (state != DoorState::open && state != DoorState::closed && state != DoorState::locked)
    return failure("a door's state must be open, closed or locked");
  if (std::exchange(fixtures.doors[door], state) == DoorState::locked) --fixtures.locked;
  if (state == DoorState::locked) ++fixtures.locked;
  return {};
}

Result<void> Pathfinder::set_door(std::string_view name, DoorState state) {
  const std::vector<Door>& doors = data_->level().doors;
  std::optional<Result<void>> set;
  for (std::size_t door = 0; door < doors.size(); ++door)
    if (doors[door].name == name) set = set_door(door, state);
  return set ? *set : failure("the level has no door named \"" + std::string(name) + "\"");
}

Result<void> Pathfinder::set_marker(std::size_t marker, bool present) {
  std::vector<bool>& markers = data_->fixtures.markers;
  return check_index("marker", marker, markers.size()).map([&] { markers[marker] = present; });
}

Result<void> Pathfinder::set_time(double seconds) {
  return check_limits({{"the time", seconds, -1e15, 1e15}}).map([&] { data_->time = seconds; });
}

Result<DistanceField> Pathfinder::distances_from(std::span<const Vec3> sources) {
  const Terrain& terrain = data_->planner->terrain();
  DistanceField::Data field{terrain.shared_world(), terrain.shared_walkable(), {}, {}};
  for (const Vec3 source : sources) {
    const auto place = terrain.stand("the source", source);
    if (!place) return failure(place);
    if (place->valid()) field.sources.push_back(*place);
  }
  return spread_distances(std::move(field));
}

std::vector<Vec3> Pathfinder::corners() const {
  const WorldData& world = data_->world();
  const Walkable& walkable = data_->planner->terrain().walkable();
  const Mesh& source = *walkable.source;
  const Mesh& mesh = *walkable.mesh;
  const std::vector<bool> wanted = largest_part(walkable);
  std::vector<Vec3> corners;
  for (Index vertex = 0; vertex < source.points.size(); ++vertex) {
    // A hair into the vertex's own triangle, so that it keeps to its own side of any wall that it is on.
    const Place at = source.place_of(vertex);
    const Vec2 inward = unit(source.centroid(at.triangle) - at.point) * (64 * source.lattice.step);
    const Vec3 point = source.position(nearest_in_triangle(source, at.triangle, at.point + inward));
    const Place place = stand_near(world, mesh, point, fitting_reach(walkable));
    if (place.valid() && wanted[mesh.islands[place.triangle]])
      corners.push_back(world.frame.outward(mesh.position(place)));
  }
  return corners;
}

}  // namespace skulk
