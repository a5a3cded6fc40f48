#include "analysis/arena/arena_report.h"

#include <map>

#include "analysis/report.h"
#include "analysis/report_map.h"
#include "arena_page.h"
#include "games/arena/ground.h"

namespace skulk {
namespace {

constexpr double terrace_height = 0.5;  // Metres.
constexpr Index most_shaded_triangles = 100'000;

/// The floor's triangles by floor and height, rising, so that the page can tell high ground from low.
JsonText terraces_text(const WorldData& world, const Floors& floors) {
  const Mesh& mesh = *world.floor;
  if (world.flat() || mesh.triangle_count() > most_shaded_triangles) return JsonText::list();
  std::map<std::pair<Index, double>, JsonText> terraces;
  for (Index triangle = 0; triangle < mesh.triangle_count(); ++triangle) {
    const Index floor = floors.of_triangle(triangle);
    if (floor == no_index) continue;
    const double height =
        std::round(mesh.height({mesh.centroid(triangle), triangle}) / terrace_height) * terrace_height;
    JsonText& points = terraces.try_emplace({floor, height}, JsonText::list()).first->second;
    for (const Vec2 corner : mesh.corners(triangle))
      points.add(JsonText::rounded(corner.x + world.frame.origin.x, 2))
          .add(JsonText::rounded(corner.y + world.frame.origin.y, 2));
  }
  return JsonText::list_of(terraces, [](const auto& terrace) {
    return JsonText::object()
        .set("floor", JsonText::number(terrace.first.first))
        .set("height", JsonText::number(terrace.first.second))
        .set("points", terrace.second);
  });
}

/// A point on each island that is played on, whether or not anyone went there.
std::vector<Vec3> played_places(const ArenaGround& ground) {
  std::vector<Vec3> places = {ground.spawns.front().position};
  for (const Vault& vault : ground.vaults)
    if (ground.is_played(vault.to)) places.push_back(vault.end);
  return places;
}

}  // namespace

std::string arena_report(const Level& level, const Contest& contest, const Standings& standings,
                         const ArenaReplay& replay) {
  const World& world = contest.ground->world;
  const ArenaRules& rules = contest.ground->rules;
  const WorldData& own = *world.data();
  const Floors floors(own, played_places(*contest.ground));
  const auto door_text = [](const Door& /*always_open*/) { return series_text({}); };
  const JsonText data = with_standings(JsonText::object(), standings)
                            .set("level", map_text(level, world, floors, rules.body))
                            .set("terraces", terraces_text(own, floors))
                            .set("seed", JsonText::string(std::to_string(contest.seed)))
                            .set("matches", JsonText::number(standings.players.front().sum.matches))
                            .set("range", JsonText::rounded(rules.body.view_range))
                            .set("angle", JsonText::number(rules.body.view_angle))
                            .set("speed", JsonText::number(2 * rules.body.speed))  // So that a dash is no teleport.
                            .set("fullHealth", JsonText::number(rules.health))
                            .set("mostHealth", JsonText::number(rules.most_health))
                            .set("tick", JsonText::number(standard_tick))
                            .set("doors", JsonText::list_of(level.doors, door_text));
  return filled_page(arena_page, replay.with_text(data, world, floors));
}

}  // namespace skulk
