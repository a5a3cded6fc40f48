#include <fmt/core.h>

#include <algorithm>

#include "commands.h"
#include "core/failure.h"
#include "core/groups.h"
#include "geometry/locate.h"
#include "world/world_data.h"

namespace skulk::cli {
namespace {

constexpr std::size_t most_named = 10;  // Of each kind of warning.

void warn_of_islands(const WorldData& world, std::vector<std::string>& warnings) {
  const Mesh& floor = *world.floor;
  Groups parts(count_of(floor.island_areas));
  const auto island_at = [&](Vec3 point) { return floor.islands[snap(floor, point, snap_distance, 0).triangle]; };
  for (const Link& link : world.links) parts.join(island_at(link.from), island_at(link.to));
  struct Part {
    double area = 0;
    Index largest = no_index;  // Triangle.
  };
  std::vector<Part> found(floor.island_areas.size());
  for (Index triangle = 0; triangle < floor.triangle_count(); ++triangle) {
    Part& part = found[parts.of(floor.islands[triangle])];
    part.area += floor.area(triangle);
    if (part.largest == no_index || floor.area(triangle) > floor.area(part.largest)) part.largest = triangle;
  }
  std::erase_if(found, [](const Part& part) { return part.largest == no_index; });
  std::stable_sort(found.begin(), found.end(), [](const Part& a, const Part& b) { return a.area > b.area; });
  for (std::size_t part = 1; part < std::min(found.size(), most_named + 1); ++part) {
    const Vec3 middle = raised(floor.centroid(found[part].largest), floor.elevation(found[part].largest));
    warnings.push_back(fmt::format("an island of {:.4g} m² at {} is cut off from the rest", found[part].area,
                                   shown(world.frame.outward(middle))));
  }
  if (found.size() > most_named + 1)
    warnings.push_back(fmt::format("{} smaller islands are cut off too", found.size() - most_named - 1));
}

void warn_of_gaps(const std::vector<Gap>& gaps, double radius, std::vector<std::string>& warnings) {
  for (std::size_t gap = 0; gap < std::min(gaps.size(), most_named); ++gap)
    warnings.push_back(fmt::format("a gap at {} is {:.3f} m wide, too narrow for a body of radius {} m",
                                   shown(gaps[gap].position), gaps[gap].width, radius));
  if (gaps.size() > most_named)
    warnings.push_back(fmt::format("{} wider gaps are too narrow too", gaps.size() - most_named));
}

void warn_of_orders(const OpenLevel& level, double radius, std::vector<std::string>& warnings) {
  auto director =
      Director::create(level.world, {.body = {.radius = radius}, .patrol = {.method = PatrolMethod::random}});
  if (!director) {
    warnings.push_back(director.error().message);
    return;
  }
  const std::vector<Orders>& guards = level.file.level.guards;
  const WorldData& world = *level.world.data();
  const Vec3 anywhere = world.frame.outward(world.floor->position(world.floor->place_of(0)));
  for (std::size_t guard = 0; guard < guards.size(); ++guard)
    if (const auto added = director->add_guard({{anywhere}, guards[guard]}); !added)
      warnings.push_back(fmt::format("guards[{}]: {}", guard, added.error().message));
}

}  // namespace

Result<Answer> run(const CheckOptions& options) {
  if (const auto checked = check_limits({{"--radius", options.radius, 0, largest_radius}}); !checked)
    return failure(checked);
  const auto level = open_level(options.level, {.index = false});
  if (!level) return failure(level);
  const LevelFigures figures = level->world.figures();
  const std::vector<Gap> gaps = level->world.gaps(2 * options.radius);
  std::vector<std::string> warnings = level->file.warnings;
  warn_of_islands(*level->world.data(), warnings);
  warn_of_gaps(gaps, options.radius, warnings);
  warn_of_orders(*level, options.radius, warnings);

  const auto [low, high] = level->world.bounds();
  Answer answer{fmt::format(
      "{}: {:.1f} m² of floor in {} {}, from {} to {}\nSkeleton: edges {}, radius {:.1f} m, diameter {:.1f} m\n",
      options.level.path, figures.area, figures.islands, figures.islands == 1 ? "island" : "islands", shown(low),
      shown(high), figures.skeleton_edges, figures.radius, figures.diameter)};
  for (const std::string& warning : warnings) answer.summary += "Warning: " + warning + "\n";
  if (warnings.empty()) answer.summary += "No warnings.\n";
  const auto gap_text = [](const Gap& gap) {
    return JsonText::object().set("position", JsonText::point(gap.position)).set("width", JsonText::rounded(gap.width));
  };
  answer.json.set("area", JsonText::rounded(figures.area))
      .set("islands", JsonText::number(figures.islands))
      .set("skeleton_edges", JsonText::number(figures.skeleton_edges))
      .set("radius", JsonText::rounded(figures.radius))
      .set("diameter", JsonText::rounded(figures.diameter))
      .set("low", JsonText::point(low))
      .set("high", JsonText::point(high))
      .set("gaps", JsonText::list_of(gaps, gap_text))
      .set("warnings", JsonText::list_of(warnings, JsonText::string));
  return answer;
}

}  // namespace skulk::cli
