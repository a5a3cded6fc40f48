#include <algorithm>
#include <map>
#include <set>

#include "analysis/doctor/examination.h"
#include "core/failure.h"
#include "core/groups.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

/// Islands that links or jumps join.
struct JoinedIslands {
  double area = 0;
  Index largest = no_index;  // Triangle.
  std::vector<Index> islands;

  Vec3 middle(const Mesh& floor) const { return floor.position({floor.centroid(largest), largest}); }
};

/// Largest first.
std::vector<JoinedIslands> joined_islands(const Examination& examined) {
  const Mesh& floor = *examined.data.floor;
  Groups groups(count_of(floor.island_areas));
  const auto join = [&](Vec3 start, Vec3 end) {
    const Index from = snap(floor, start, snap_distance, 0).triangle;
    const Index to = snap(floor, end, snap_distance, 0).triangle;
    if (from != no_index && to != no_index) groups.join(floor.islands[from], floor.islands[to]);
  };
  for (const Link& link : examined.data.links) join(link.from, link.to);
  if (const auto& walker = examined.walker; walker && examined.body.can.jump)
    for (const PlacedLink& link : walker->links)
      join(walker->mesh->position(link.from), walker->mesh->position(link.to));
  std::vector<JoinedIslands> parts(floor.island_areas.size());
  for (Index island = 0; island < parts.size(); ++island) parts[groups.of(island)].islands.push_back(island);
  for (Index triangle = 0; triangle < floor.triangle_count(); ++triangle) {
    JoinedIslands& part = parts[groups.of(floor.islands[triangle])];
    part.area += floor.area(triangle);
    if (part.largest == no_index || floor.area(triangle) > floor.area(part.largest)) part.largest = triangle;
  }
  std::erase_if(parts, [](const JoinedIslands& part) { return part.largest == no_index; });
  std::stable_sort(parts.begin(), parts.end(), [](const auto& a, const auto& b) { return a.area > b.area; });
  return parts;
}

/// For each part of a flat level, the objects along its border: walls before floors, and then the longest first.
std::vector<std::vector<SourceObjects::Number>> island_borders(const Examination& examined,
                                                               const std::vector<JoinedIslands>& parts) {
  const Mesh& floor = *examined.data.floor;
  std::vector<Index> part_of(floor.island_areas.size(), no_index);
  for (Index part = 0; part < parts.size(); ++part)
    for (const Index island : parts[part].islands) part_of[island] = part;
  std::vector<Index> edges;
  std::vector<Vec3> middles;
  for (Index edge = 0; edge < floor.edge_count(); ++edge) {
    if (!floor.is_wall(edge) || part_of[floor.islands[triangle_of(edge)]] == no_index) continue;
    edges.push_back(edge);
    middles.push_back(raised(between(floor.start(edge), floor.end(edge), 0.5), floor.elevation(triangle_of(edge))));
  }
  const auto objects = examined.objects.bordering(middles);
  std::vector<std::map<SourceObjects::Number, double>> lengths(parts.size());
  for (std::size_t index = 0; index < edges.size(); ++index)
    if (const Index edge = edges[index]; objects[index] != no_index)
      lengths[part_of[floor.islands[triangle_of(edge)]]][objects[index]] +=
          distance(floor.start(edge), floor.end(edge));
  std::vector<std::vector<SourceObjects::Number>> borders(parts.size());
  for (std::size_t part = 0; part < parts.size(); ++part) {
    for (const auto& entry : lengths[part]) borders[part].push_back(entry.first);
    const auto rank = [&](Index object) {
      return std::pair{examined.objects.is_floor(object), -lengths[part][object]};
    };
    std::stable_sort(borders[part].begin(), borders[part].end(), [&](Index a, Index b) { return rank(a) < rank(b); });
  }
  return borders;
}

void blame_borders(const Examination& examined, const std::vector<JoinedIslands>& parts, std::span<Finding> findings) {
  const auto borders = island_borders(examined, parts);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    Finding& finding = findings[part];
    if (borders[part].empty()) continue;
    const bool walled = !examined.objects.is_floor(borders[part].front());
    std::set<std::string> named;  // All the walls that come of one layer of tiles have its name.
    for (const Index object : borders[part])
      if (examined.objects.is_floor(object) != walled && named.insert(examined.objects.name(object)).second)
        finding.sources.push_back(examined.objects.name(object));
    finding.message += (walled ? " by " : "; it is on ") + list_in_words(finding.sources);
  }
}

void blame_shapes(const Examination& examined, const std::vector<JoinedIslands>& parts, std::span<Finding> findings) {
  std::vector<const Facet*> facets;
  facets.reserve(parts.size());
  for (const JoinedIslands& part : parts)
    facets.push_back(examined.objects.facet_under(part.middle(*examined.data.floor)));
  const std::vector<std::string> names = examined.objects.owning(facets);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (names[part].empty()) continue;
    findings[part].sources = {names[part]};
    findings[part].message += "; it is on " + names[part];
  }
}

}  // namespace

void examine_islands(const Examination& examined, Diagnosis& diagnosis) {
  std::vector<JoinedIslands> parts = joined_islands(examined);
  if (parts.size() < 2) return;
  parts.erase(parts.begin());
  diagnosis.shorten(FindingKind::island, parts);
  for (const JoinedIslands& part : parts) {
    const Vec3 middle = part.middle(*examined.data.floor);
    const std::string area = part.area < 0.005 ? "under 0.01" : text(std::round(part.area * 100) / 100);
    diagnosis.findings.push_back(
        {.kind = FindingKind::island,
         .message = "an island of " + area + " m² at " + examined.shown(middle) + " is cut off from the rest",
         .position = examined.data.frame.outward(middle),
         .measure = part.area,
         .islands = part.islands});
  }
  const auto added = std::span(diagnosis.findings).last(parts.size());
  (examined.data.flat() ? blame_borders : blame_shapes)(examined, parts, added);
}

}  // namespace skulk
