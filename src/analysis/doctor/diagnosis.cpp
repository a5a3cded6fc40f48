#include "analysis/doctor/diagnosis.h"

#include <algorithm>
#include <set>

#include "analysis/doctor/examination.h"
#include "analysis/doctor/likely_scale.h"
#include "formats/orientation.h"
#include "formats/text.h"
#include "navigation/standing.h"
#include "skulk/director.h"

namespace skulk {
namespace {

/// What the reader warned of. That includes a mesh that lies on its side or is inside out.
void examine_reading(const Examination& examined, std::vector<std::string> warnings, Diagnosis& diagnosis) {
  const auto axis = warnings.empty() ? std::nullopt : orientation_warning(examined.level);
  const auto [low, high] = examined.world.bounds();
  diagnosis.shorten(FindingKind::file, warnings);
  for (const std::string& warning : warnings) {
    if (axis && warning.ends_with(*axis))
      diagnosis.findings.push_back({FindingKind::axis, warning, between(low, high, 0.5)});
    else
      diagnosis.findings.push_back({FindingKind::file, warning});
  }
}

void examine_scale(const Examination& examined, double scale, bool baked, Diagnosis& diagnosis) {
  auto finding = scale_finding(examined.level, examined.body, baked ? 1 : scale, examined.walker.get());
  if (!finding) return;
  if (baked) finding->message += ". Give that when you bake it, times any scale that you gave before";
  diagnosis.findings.push_back(std::move(*finding));
}

void examine_keys(const Examination& examined, Diagnosis& diagnosis) {
  constexpr std::size_t most_suggested = 20;  // Each takes a pass over the markers' names.
  const Level& level = examined.level;
  std::set<std::string_view> names;
  for (const Marker& marker : level.markers) names.insert(marker.name);
  std::vector<std::size_t> keyless;
  for (std::size_t door = 0; door < level.doors.size(); ++door)
    if (!level.doors[door].key.empty() && !names.contains(level.doors[door].key)) keyless.push_back(door);
  diagnosis.shorten(FindingKind::key, keyless);
  const std::vector<std::string_view> choices(names.begin(), names.end());
  for (std::size_t index = 0; index < keyless.size(); ++index) {
    const Door& door = level.doors[keyless[index]];
    const Vec3 middle = between(door.from, door.to, 0.5);
    const std::string source = examined.objects.door(keyless[index]);
    const auto meant = index < most_suggested ? likely_meant(door.key, choices) : std::nullopt;
    diagnosis.findings.push_back({.kind = FindingKind::key,
                                  .message = source + " at " + point_in_words(middle, level) + " has the key " +
                                             in_quotes(door.key) + ", but no marker has that name" +
                                             (meant ? "; did you mean " + in_quotes(*meant) + "?" : ""),
                                  .position = middle,
                                  .sources = {source},
                                  .span = Segment{door.from, door.to}});
  }
}

/// A stop that is off the floor, or else the first.
std::optional<Vec3> place_of_orders(const World& world, const Orders& orders) {
  if (orders.post) return orders.post->position;
  for (const Stop& stop : orders.route)
    if (!world.nearest_floor(stop.position)) return stop.position;
  return orders.route.empty() ? std::nullopt : std::optional(orders.route.front().position);
}

void examine_orders(const Examination& examined, Diagnosis& diagnosis) {
  const std::vector<Orders>& guards = examined.level.guards;
  const bool fits = !examined.walker || examined.walker->mesh->triangle_count() > 0;  // If not, the scale is blamed.
  if (!fits || (guards.empty() && !examined.level.flat())) return;
  auto director = Director::create(examined.world, {.body = examined.body, .patrol = {.method = PatrolMethod::random}});
  if (!director) {
    diagnosis.findings.push_back({FindingKind::orders, director.error().message});
    return;
  }
  const Mesh& floor = examined.walker ? *examined.walker->mesh : *examined.data.floor;
  const Vec3 anywhere = examined.data.frame.outward(floor.position(floor.place_of(0)));
  std::vector<Finding> refused;
  for (std::size_t guard = 0; guard < guards.size(); ++guard) {
    const auto added = director->add_guard({{anywhere}, guards[guard]});
    if (added) continue;
    const std::string source = "guards[" + std::to_string(guard) + "]";
    refused.push_back({FindingKind::orders,
                       source + ": " + added.error().message,
                       place_of_orders(examined.world, guards[guard]),
                       {source}});
  }
  diagnosis.shorten(FindingKind::orders, refused);
  diagnosis.findings.insert(diagnosis.findings.end(), refused.begin(), refused.end());
}

}  // namespace

Diagnosis diagnose(const LevelFile& file, const World& world, const Body& body, double scale) {
  const WorldData& data = *world.data();
  const Examination examined{world,
                             data,
                             world.level(),
                             body,
                             walkable_for(data, body, false).value_or(nullptr),
                             SourceObjects(data, file.origins)};
  Diagnosis diagnosis;
  examine_reading(examined, file.warnings, diagnosis);
  examine_scale(examined, scale, file.world.has_value(), diagnosis);
  for (const auto examine :
       {examine_islands, examine_gaps, examine_markers, examine_doors, examine_keys, examine_orders})
    examine(examined, diagnosis);
  std::stable_sort(diagnosis.findings.begin(), diagnosis.findings.end(),
                   [](const Finding& a, const Finding& b) { return a.kind < b.kind; });
  return diagnosis;
}

}  // namespace skulk
