#include "bake/level_check.h"

#include <algorithm>
#include <string>

#include "core/failure.h"

namespace skulk {
namespace {

constexpr double farthest_coordinate = 1e9;  // Metres. A double still resolves a micrometre there.
constexpr double widest_level = 50'000;      // Metres. Points are then rounded to 2 mm.
constexpr double smallest_level = 0.001;
constexpr std::size_t most_points = 5'000'000;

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

}  // namespace

Result<Box> check_level(const Level& level) {
  if (level.floors.empty()) return failure("the level is empty: it has no floors");
  Checker checker(level);
  Result<void> checked;
  for (std::size_t index = 0; checked && index < level.floors.size(); ++index)
    checked = checker.check("floors", index, level.floors[index], 3, true);
  if (checked) checker.sort_elevations();
  for (std::size_t index = 0; checked && index < level.walls.size(); ++index)
    checked = checker.check_on_storey("walls", index, level.walls[index].outline, 2, true);
  for (std::size_t index = 0; checked && index < level.regions.size(); ++index) {
    const Region& region = level.regions[index];
    checked = check_limits({{item("regions", index) + ".importance", region.importance, 0, 100}});
    if (checked) checked = checker.check_on_storey("regions", index, region.outline, 3, region.off_limits);
  }
  if (!checked) return failure(checked);
  for (std::size_t index = 0; index < level.links.size(); ++index)
    for (const Vec3 end : {level.links[index].from, level.links[index].to})
      if (!usable(end)) return unusable(item("links", index), end);
  const double extent = checker.box.longer_side();
  if (extent > widest_level || extent < smallest_level)
    return failure("the level is " + text(extent) + " m across, but must be from " + text(smallest_level) + " to " +
                   text(widest_level) + " m; check its scale");
  return checker.box;
}

}  // namespace skulk
