#include "bake/level_check.h"

#include <algorithm>
#include <string>

#include "core/failure.h"
#include "world/bodies.h"
#include "world/world_data.h"

namespace skulk {
namespace {

constexpr double farthest_coordinate = 1e9;  // Metres. A double still resolves a micrometre there.
constexpr double widest_level = 50'000;      // Metres. Points are then rounded to 2 mm.
constexpr double smallest_level = 0.001;
constexpr std::size_t most_triangles = 20'000'000;
constexpr double highest_point = 16'000;  // Metres either way. A float still resolves a millimetre there.

std::string item(const char* list, std::size_t index) { return std::string(list) + "[" + std::to_string(index) + "]"; }

bool usable(Vec3 point) {
  return finite(point) && std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) <= farthest_coordinate;
}

tl::unexpected<Error> unusable(const std::string& name, Vec3 point) {
  return failure(name + " has the point " + text(point) + ", which is " +
                 (finite(point) ? "more than " + text(farthest_coordinate) + " m from the origin" : "not finite"));
}

class Checker {
 public:
  explicit Checker(const Level& level) {
    for (const Outline& floor : level.floors) elevations_.push_back(floor.elevation);
  }

  Result<void> check(const char* list, std::size_t index, const Outline& outline, std::size_t fewest, bool shapes) {
    if (outline.points.size() < fewest)
      return failure(item(list, index) + " has " + std::to_string(outline.points.size()) +
                     (outline.points.size() == 1 ? " point" : " points") + ", but needs " + std::to_string(fewest) +
                     " or more");
    for (const Vec2 point : outline.points) {
      if (!usable(raised(point, outline.elevation)))
        return unusable(item(list, index), raised(point, outline.elevation));
      if (shapes) box.add(point);
    }
    points_ += outline.points.size();
    if (points_ > most_points) return failure("the level has more than " + std::to_string(most_points) + " points");
    return {};
  }

  /// Call when the floors have passed, so that no elevation is NaN.
  void sort_elevations() { std::sort(elevations_.begin(), elevations_.end()); }

  Result<void> check_on_storey(const char* list, std::size_t index, const Outline& outline, std::size_t fewest,
                               bool shapes) {
    if (auto checked = check(list, index, outline, fewest, shapes); !checked) return checked;
    if (std::binary_search(elevations_.begin(), elevations_.end(), outline.elevation)) return {};
    return failure(item(list, index) + " is at elevation " + text(outline.elevation) + ", where there is no floor");
  }

  Box box;

 private:
  std::vector<double> elevations_;
  std::size_t points_ = 0;
};

Result<void> check_flat(const Level& level, Checker& checker) {
  if (level.floors.empty()) return failure("the level is empty: it has no floors");
  Result<void> checked;
  for (std::size_t index = 0; checked && index < level.floors.size(); ++index)
    checked = checker.check("floors", index, level.floors[index], 3, true);
  if (checked) checker.sort_elevations();
  for (std::size_t index = 0; checked && index < level.walls.size(); ++index)
    checked = checker.check_on_storey("walls", index, level.walls[index].outline, 2, true);
  for (std::size_t index = 0; checked && index < level.regions.size(); ++index)
    checked =
        checker.check_on_storey("regions", index, level.regions[index].outline, 3, level.regions[index].off_limits);
  return checked;
}

Result<void> check_vertex(const Level& level, const char* list, std::size_t index, Vec3 vertex, Box& box) {
  if (!usable(vertex)) return unusable(item(list, index), vertex);
  const Vec3 upright = Frame{{}, level.up}.turned(vertex);
  if (std::abs(upright.z) > highest_point)
    return failure(item(list, index) + " has the point " + text(vertex) + ", which is more than " +
                   text(highest_point) + " m up or down; check the level's scale");
  box.add(plan(upright));
  return {};
}

Result<void> check_shape(const Level& level, std::size_t index, Box& box) {
  const Shape& shape = level.shapes[index];
  const Surface& surface = shape.surface;
  Result<void> checked =
      check_limits({{"cost", surface.cost, 1, 1000}, {"footing", static_cast<double>(surface.footing), 0, 2}});
  if (!checked) return failure(item("shapes", index) + ".surface." + checked.error().message);
  std::vector<char> seen(shape.vertices.size(), 0);  // One that no triangle uses may be anywhere.
  for (const auto& triangle : shape.triangles) {
    for (const std::uint32_t vertex : triangle) {
      if (vertex >= shape.vertices.size())
        return failure(item("shapes", index) + " has a triangle with vertex " + std::to_string(vertex) + ", but only " +
                       std::to_string(shape.vertices.size()) + " vertices");
      seen[vertex] = 1;
    }
  }
  for (std::size_t vertex = 0; vertex < seen.size(); ++vertex)
    if (seen[vertex] != 0 || !finite(shape.vertices[vertex]))
      if (auto fault = check_vertex(level, "shapes", index, shape.vertices[vertex], box); !fault) return fault;
  return {};
}

Result<void> check_solid(const Level& level, Checker& checker) {
  if (!level.floors.empty() || !level.walls.empty())
    return failure("the level has both a mesh and flat floors or walls; give it one or the other");
  std::size_t triangles = 0;
  for (const Shape& shape : level.shapes) triangles += shape.triangles.size();
  for (const auto& polygon : level.polygons) triangles += polygon.size();
  if (triangles == 0) return failure("the level is empty: it has no triangles");
  if (triangles > most_triangles)
    return failure("the level has more than " + std::to_string(most_triangles) + " triangles");
  Result<void> checked;
  for (std::size_t index = 0; checked && index < level.shapes.size(); ++index)
    checked = check_shape(level, index, checker.box);
  for (std::size_t index = 0; checked && index < level.polygons.size(); ++index) {
    if (level.polygons[index].size() < 3) return failure(item("polygons", index) + " needs 3 or more points");
    for (const Vec3 vertex : level.polygons[index])
      if (checked) checked = check_vertex(level, "polygons", index, vertex, checker.box);
  }
  for (std::size_t index = 0; checked && index < level.regions.size(); ++index)
    checked = checker.check("regions", index, level.regions[index].outline, 3, false);
  return checked;
}

/// Checks the points and numbers of one item after another, and keeps the first fault.
class Items {
 public:
  void check(const char* list, std::size_t index, std::initializer_list<Vec3> points,
             std::initializer_list<Limit> limits) {
    for (const Vec3 point : points)
      if (fault && !usable(point)) fault = unusable(item(list, index), point);
    if (const auto checked = check_limits(limits); fault && !checked)
      fault = failure(item(list, index) + "." + checked.error().message);
  }

  Result<void> fault;
};

Result<void> check_contents(const Level& level) {
  Items items;
  std::size_t index = 0;
  for (const Region& region : level.regions)
    items.check("regions", index++, {},
                {{"importance", region.importance, 0, 100},
                 {"cost", region.cost, 1, 1000},
                 {"height", region.height, 0, 1e5},
                 {"concealment", region.concealment, 0, 1}});
  index = 0;
  for (const Link& link : level.links)
    items.check("links", index++, {link.from, link.to},
                {{"seconds", link.seconds, 0, 3600}, {"kind", static_cast<double>(link.kind), 0, 3}});
  index = 0;
  for (const auto& [name, position, size, heading, pushable] : level.obstacles)
    items.check("obstacles", index++, {position},
                {{"size.x", size.x, 1e-3, 1e4},
                 {"size.y", size.y, 1e-3, 1e4},
                 {"size.z", size.z, 1e-3, 1e4},
                 {"heading", heading, -1e9, 1e9}});
  index = 0;
  for (const Door& door : level.doors) {
    if (items.fault && door.open && door.locked) return failure(item("doors", index) + " is both open and locked");
    items.check(
        "doors", index++, {door.from, door.to},
        {{"height", door.height, 0.01, 1e4}, {"seconds", door.seconds, 0, 3600}, {"muffling", door.muffling, 0, 1}});
  }
  index = 0;
  for (const Light& light : level.lights)
    items.check("lights", index++, {light.position},
                {{"range", light.range, 1e-3, 1e6}, {"brightness", light.brightness, 0, 100}});
  index = 0;
  for (const Marker& marker : level.markers)
    items.check("markers", index++, {marker.position}, {{"heading", marker.heading, -1e9, 1e9}});
  if (items.fault && level.body) return check_body(*level.body, "body");
  return items.fault;
}

}  // namespace

Result<Box> check_level(const Level& level) {
  Checker checker(level);
  const auto checked =
      check_limits(
          {{"up", static_cast<double>(level.up), 0, 1}, {"ambient_light", level.ambient_light.value_or(1), 0, 1}})
          .and_then([&] { return level.flat() ? check_flat(level, checker) : check_solid(level, checker); })
          .and_then([&] { return check_contents(level); });
  if (!checked) return failure(checked);
  const double extent = checker.box.longer_side();
  if (extent > widest_level || extent < smallest_level)
    return failure("the level is " + text(extent) + " m across, but must be from " + text(smallest_level) + " to " +
                   text(widest_level) + " m; check its scale");
  return checker.box;
}

}  // namespace skulk
