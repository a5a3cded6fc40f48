// A 3D level as the page shows it: its triangles, its storeys and its named things.
#include <algorithm>
#include <cmath>
#include <map>

#include "bake/facets.h"
#include "engine/core/bytes.h"
#include "engine/core/json.h"
#include "engine/core/worlds.h"
#include "formats/level_words.h"

namespace skulk::studio {
namespace {

/// How triangles are to look.
enum class Finish { solid, hazard, special, obstacle, pushable, clear };
constexpr std::array<std::string_view, 6> finish_names = {"solid",    "hazard",   "special",
                                                          "obstacle", "pushable", "clear"};
using CornersByFinish = std::array<std::vector<Vec3>, finish_names.size()>;

Finish finish_of(const Surface& surface) {
  if (surface.footing == Footing::hazard) return Finish::hazard;
  if (!surface.blocks_sight || !surface.blocks_movement) return Finish::clear;
  return surface.cost > 1 || !surface.ability.empty() ? Finish::special : Finish::solid;
}

/// Ready polygons may be wound either way.
void add_upward_fan(const Frame& frame, const std::vector<Vec3>& polygon, std::vector<Vec3>& corners) {
  for (std::size_t corner = 2; corner < polygon.size(); ++corner) {
    std::array triangle{polygon[0], polygon[corner - 1], polygon[corner]};
    if (frame.turned(cross(triangle[1] - triangle[0], triangle[2] - triangle[0])).z < 0)
      std::swap(triangle[1], triangle[2]);
    corners.insert(corners.end(), triangle.begin(), triangle.end());
  }
}

CornersByFinish corners_of_level(const WorldData& world) {
  const Level& level = *world.level;
  CornersByFinish all;
  const auto of = [&](Finish finish) -> std::vector<Vec3>& { return all[static_cast<std::size_t>(finish)]; };
  for (const Shape& shape : level.shapes)
    for (std::vector<Vec3>& corners = of(finish_of(shape.surface)); const auto& triangle : shape.triangles)
      for (const std::uint32_t vertex : triangle) corners.push_back(shape.vertices[vertex]);
  if (level.shapes.empty())
    for (const std::vector<Vec3>& polygon : level.polygons) add_upward_fan(world.frame, polygon, of(Finish::solid));
  for (const Obstacle& obstacle : level.obstacles) {
    std::vector<Facet> facets;
    add_facets(world.frame, obstacle, facets);
    for (Facet& facet : facets) {
      if (level.up == Up::y) std::swap(facet.corners[1], facet.corners[2]);  // The world's own axes are mirrored.
      for (const Vec3 corner : facet.corners)
        of(obstacle.pushable ? Finish::pushable : Finish::obstacle).push_back(world.frame.outward(corner));
    }
  }
  return all;
}

/// The heights at which much of the floor lies, rising and with room to stand between them.
std::vector<double> storeys_of(const Mesh& floor) {
  constexpr double band = 0.25;                       // Metres.
  constexpr double least_apart = 2;                   // Metres.
  constexpr double least_share = 0.01;                // Of the floor, in one band.
  std::map<double, std::pair<double, double>> bands;  // Area, and its moment about height 0.
  for (Index triangle = 0; triangle < floor.triangle_count(); ++triangle) {
    const double height = floor.height({floor.centroid(triangle), triangle});
    auto& [area, moment] = bands[std::round(height / band)];
    area += floor.area(triangle);
    moment += floor.area(triangle) * height;
  }
  std::vector<std::pair<double, double>> by_area;
  for (const auto& [key, sums] : bands)
    if (sums.first > 0) by_area.emplace_back(sums.first, sums.second / sums.first);
  std::sort(by_area.rbegin(), by_area.rend());
  std::vector<double> storeys;
  for (const auto& entry : by_area) {
    if (!storeys.empty() && entry.first < least_share * floor.total_area()) break;
    const auto crowds = [&](double other) { return std::abs(other - entry.second) < least_apart; };
    if (std::none_of(storeys.begin(), storeys.end(), crowds)) storeys.push_back(entry.second);
  }
  std::sort(storeys.begin(), storeys.end());
  return storeys;
}

JsonText landmarks_text(const Level& level) {
  JsonText landmarks = JsonText::list();
  const auto add = [&](std::string_view sort, std::string_view kind, const std::string& name, Vec3 position) {
    landmarks.add(JsonText::object()
                      .set("sort", JsonText::string(sort))
                      .set("kind", JsonText::string(kind))
                      .set("name", JsonText::string(name))
                      .set("position", JsonText::point(position)));
  };
  for (const Marker& marker : level.markers) add("marker", marker.kind, marker.name, marker.position);
  for (const Link& link : level.links)
    add("link", link_kind_names[static_cast<std::size_t>(link.kind)], link.name, between(link.from, link.to, 0.5));
  for (const Door& door : level.doors) add("door", "door", door.name, between(door.from, door.to, 0.5));
  for (const Light& light : level.lights) add("light", "light", light.name, light.position);
  return landmarks;
}

/// The bytes are three corners for each triangle, in the order of "groups".
Result<Reply> solid_surfaces(const Request& request) {
  return world_of(request).map([](const World& world) {
    Reply reply;
    JsonText groups = JsonText::list();
    for (std::size_t finish = 0; const std::vector<Vec3>& corners : corners_of_level(*world.data())) {
      for (const Vec3 corner : corners) append(reply.bytes, corner);
      groups.add(JsonText::object()
                     .set("finish", JsonText::string(finish_names[finish++]))
                     .set("corners", JsonText::number(static_cast<double>(corners.size()))));
    }
    const auto height_text = [](double height) { return JsonText::rounded(height, 2); };
    reply.json.set("groups", groups).set("storeys", JsonText::list_of(storeys_of(*world.data()->floor), height_text));
    return reply;
  });
}

Result<Reply> solid_landmarks(const Request& request) {
  return world_of(request).map([](const World& world) { return Reply{landmarks_text(world.level())}; });
}

constexpr auto surface_calls = std::to_array<Call>({{"surfaces", solid_surfaces}, {"landmarks", solid_landmarks}});
const Area surface_area("solid", surface_calls);

}  // namespace
}  // namespace skulk::studio
