// Holds the baked floor and its jumps against where people really stood in recorded matches.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "formats/files.h"
#include "formats/table.h"
#include "harness.h"
#include "skulk/path.h"
#include "world/world_data.h"

namespace skulk::bench {
namespace {

constexpr double standing_gap = 0.1;  // Metres from the feet to a floor triangle, at most, of someone who stands.
constexpr double near_floor = 0.5;    // Metres.

/// At 32 units to the metre: a box 32 wide and 56 high that steps up 18, and runs at 320 a second. It leaves the ground
/// at 270 a second under a gravity of 800, and no fall kills it.
const Body quake_player{.radius = 0.5,
                        .height = 1.75,
                        .step_height = 0.5625,
                        .slope = 45.5,
                        .jump_gap = 6.75,
                        .jump_height = 1.4,
                        .jump_drop = 100,
                        .can = {.jump = true}};

std::vector<Vec3> recorded_feet(const std::string& folder, const std::string& level) {
  constexpr std::array<std::string_view, 3> axes{"x", "y", "z"};
  std::vector<Vec3> feet;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with(level + "-") || !name.ends_with(".csv") || name.ends_with(".events.csv")) continue;
    const Table table = must(Table::parse(must(read_file(entry.path().string())), axes));
    for (std::size_t row = 0; row < table.row_count(); ++row) {
      const auto on = [&](std::string_view axis) { return must(table.number(row, table.column(axis).value_or(0))); };
      feet.push_back({on("x"), on("y"), on("z")});
    }
  }
  return feet;
}

/// It asks the level's own triangles, and nothing that baking decides.
bool stands(const WorldData& world, Vec3 feet) {
  const Vec3 point = world.frame.inward(feet);
  Volume volume;
  volume.add(point);
  std::vector<const Facet*> near;
  world.solids.gather(volume.grown(standing_gap), near);
  return std::any_of(near.begin(), near.end(), [&](const Facet* facet) {
    return world.surfaces[facet->surface].footing == Footing::floor && unit(facet->normal()).z >= 0.7 &&
           distance(nearest_on_facet(*facet, point), point) <= standing_gap;
  });
}

void measure_on(const Level& level, const std::vector<Vec3>& feet, std::string_view name, const Body& body) {
  const double start = thread_seconds();
  const World world = must(bake(level, {.bodies = {body}, .index = false}));
  const double seconds = thread_seconds() - start;
  Pathfinder finder = must(Pathfinder::create(world, {.body = body}));
  std::vector<DistanceField> from_spawns;
  for (const Marker& marker : level.markers)
    if (marker.kind == "spawn") from_spawns.push_back(must(finder.distances_from({&marker.position, 1})));
  if (from_spawns.empty()) throw std::runtime_error(level.name + " has no spawns");
  const auto spawn_count = static_cast<double>(from_spawns.size());

  double standing = 0;
  double covered = 0;
  double reached = 0;
  double pairs = 0;  // Of a spawn and a position that it leads to.
  for (const Vec3 point : feet) {
    if (!stands(*world.data(), point)) continue;
    ++standing;
    const auto floor = world.nearest_floor(point);
    if (!floor || distance(*floor, point) > near_floor) continue;
    ++covered;
    const auto leads_there = [&](const DistanceField& field) { return field.at(point).has_value(); };
    const auto spawns = static_cast<double>(std::count_if(from_spawns.begin(), from_spawns.end(), leads_there));
    if (spawns == spawn_count) ++reached;
    pairs += spawns;
  }
  const std::vector<PlacedLink>& links = world.data()->walkables.front()->links;
  const auto jumps = std::count_if(links.begin(), links.end(), [](const PlacedLink& link) { return link.is_jump(); });
  fmt::print("{:<7}{:<30}{:>10.0f}{:>12.2f}%{:>17.2f}%{:>19.2f}%{:>7}{:>9.0f}\n", level.name, name, standing,
             100 * covered / standing, 100 * reached / standing, 100 * pairs / spawn_count / standing, jumps,
             seconds * 1e3);
}

}  // namespace

void measure_reach(const Scenes& scenes) {
  if (scenes.traces.empty()) return fmt::print("\nNo recorded matches: skipping the floor that people reached.\n");
  fmt::print(
      "\nRecorded positions with a floor triangle within {} m of the "
      "feet\n{:<7}{:<30}{:>10}{:>13}{:>18}{:>20}{:>7}{:>9}\n",
      standing_gap, "level", "body", "positions", "on our floor", "from every spawn", "from the mean spawn", "jumps",
      "bake, ms");
  for (const Level& level : load_meshes(scenes)) {
    const std::vector<Vec3> feet = recorded_feet(scenes.traces, level.name);
    if (feet.empty()) continue;
    measure_on(level, feet, "Quake's player", quake_player);
    Body body = level.standard_body();
    body.step_height = quake_player.step_height;
    body.can.jump = true;
    measure_on(level, feet, "the default, with its step", body);
    body.can.jump = false;
    measure_on(level, feet, "the same, with no jumps", body);
  }
}

}  // namespace skulk::bench
