#include "behaviour/search/web.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

// The thesis diffuses by 0.05 in a tick of 0.02 s, between cells of 0.5 m or segments of 2 m.
constexpr double thesis_hop_rate = 0.05 / 0.02;
constexpr double thesis_cell = 0.5;
constexpr double thesis_segment = 2;
// Square metres of cells, and metres of roadmap, over which diffusion is kept up: more than a thesis level has.
constexpr double live_area = 2500;
constexpr double live_length = 500;
constexpr double roadmap_detour = 1.2;  // About how many times longer a way along the roadmap is than the shortest.

}  // namespace

Web::Web(const Beat& beat, const PointSites& sites, Flow flow)
    : beat_(beat),
      sites_(sites),
      flow_(flow),
      anchored_(anchor_sites(
          beat, sites.size(),
          [&](Index site) { return sites.has(site) ? std::optional(sites.position(site)) : std::nullopt; })),
      nearest_(find_nearest_sites(beat, anchored_, [](Index /*site*/) { return true; })) {}

void Web::lay(const Strands& strands) {
  strands_ = Lists<Strand>(sites_.size(), strands);
  thresholds_.clear();
  const auto has_door = [](const Strand& strand) { return strand.door != no_index; };
  for (Index site = 0; site < sites_.size(); ++site)
    if (std::any_of(strands_[site].begin(), strands_[site].end(), has_door)) thresholds_.push_back(site);
}

Web Web::of_cells(const Beat& beat, const PointSites& cells, double size) {
  Web web(
      beat, cells,
      {size, beat.def.search.intruder_speed, thesis_hop_rate * squared(thesis_cell / size), live_area / squared(size)});
  const Mesh& mesh = beat.mesh();
  using Key = std::tuple<int, int, Index>;  // Row, column, cell.
  std::vector<Key> keys;
  cells.each([&](Index cell) {
    const Vec2 at = (plan(cells.position(cell)) - mesh.buckets.box().low) * (1 / size);
    keys.emplace_back(static_cast<int>(at.y), static_cast<int>(at.x), cell);
  });
  std::sort(keys.begin(), keys.end());

  Strands strands;
  for (auto key = keys.begin(); key != keys.end(); ++key) {
    const auto [row, column, cell] = *key;
    const Vec3 from = cells.position(cell);
    const Place place = beat.stand(from);
    const auto join = [&, cell = cell](Key first, Key last) {
      for (auto at = std::lower_bound(key, keys.end(), first); at != keys.end() && *at < last; ++at) {
        const Index other = std::get<2>(*at);
        const Vec3 to = cells.position(other);
        const Place reached = place.valid() ? go_straight(mesh, place, plan(to)) : Place{};
        if (!reached.valid() || std::abs(mesh.height(reached) - to.z) > same_floor) continue;
        const Strand strand{other, static_cast<float>(distance(from, to)), beat.doors.crossed(from, to)};
        strands.emplace_back(cell, strand);
        strands.push_back({other, {cell, strand.length, strand.door}});
      }
    };
    join({row, column + 1, 0}, {row, column + 2, 0});
    join({row + 1, column - 1, 0}, {row + 1, column + 2, 0});
  }
  web.lay(strands);
  web.add_bridges(strands);
  web.lay(strands);
  return web;
}

Web Web::of_roadmap(const Beat& beat, const Roadmap& roadmap, double segment_length) {
  const PointSites& points = roadmap.points;
  const double spacing = segment_length / Roadmap::points_per_segment;
  Web web(beat, points,
          {spacing, roadmap_detour * beat.def.search.intruder_speed,
           thesis_hop_rate * squared(thesis_segment / spacing), live_length / spacing});
  Strands strands;
  // From each point beside one node to each beside another, or the same.
  const auto join = [&](Index first, Index second, double gap) {
    const auto beside = [&](Index node, Index segment) {
      const auto own = roadmap.points_of[segment];
      return own.empty() ? no_index : roadmap.segments[segment].from == node ? own.front() : own.back();
    };
    for (const Index in : roadmap.touching[first]) {
      for (const Index out : roadmap.touching[second]) {
        const Index from = beside(first, in);
        const Index to = beside(second, out);
        if (from == no_index || to == no_index || from == to) continue;
        const Vec3 start = points.position(from);
        const Vec3 end = points.position(to);
        const double metres = distance(start, roadmap.nodes[first]) + gap + distance(roadmap.nodes[second], end);
        const Index door =
            std::min(beat.doors.crossed(start, roadmap.nodes[first]), beat.doors.crossed(roadmap.nodes[second], end));
        strands.push_back({from, {to, static_cast<float>(metres), door}});
      }
    }
  };
  for (Index node = 0; node < roadmap.nodes.size(); ++node) join(node, node, 0);
  for (Index number = 0; number < roadmap.segments.size(); ++number) {
    const Roadmap::Segment& segment = roadmap.segments[number];
    const auto own = roadmap.points_of[number];
    for (std::size_t point = 1; point < own.size(); ++point) {
      const Vec3 from = points.position(own[point - 1]);
      const Vec3 to = points.position(own[point]);
      const Strand strand{own[point], static_cast<float>(distance(from, to)), beat.doors.crossed(from, to)};
      strands.emplace_back(own[point - 1], strand);
      strands.push_back({own[point], {own[point - 1], strand.length, strand.door}});
    }
    if (!segment.is_link) continue;
    join(segment.from, segment.to, segment.length);
    join(segment.to, segment.from, segment.length);
  }
  web.lay(strands);
  return web;
}

Index Web::descend(Index site, Vec3 goal, bool through_doors) const {
  double least = squared(sites_.position(site) - goal);
  for (Index last = no_index; std::exchange(last, site) != site;) {
    for (const Strand& strand : strands_[last]) {
      const double gap = squared(sites_.position(strand.to) - goal);
      const bool bridge = strand.length > 2 * flow_.spacing;
      if (gap >= least || bridge || (strand.door != no_index && !through_doors)) continue;
      least = gap;
      site = strand.to;
    }
  }
  return site;
}

void Web::add_bridges(Strands& strands) const {
  const Waypoints& waypoints = beat_.waypoints;
  for (Index waypoint = 0; waypoint < waypoints.size(); ++waypoint) {
    const NearestSite from = nearest_[waypoint];
    for (const Arc& arc : waypoints.graph[waypoint]) {
      const NearestSite to = nearest_[arc.to];
      if (from.site == no_index || to.site == no_index) continue;
      const double metres = from.metres + arc.length + to.metres;
      const Vec3 goal = sites_.position(to.site);
      const bool shortcut = metres < 0.99 * distance(sites_.position(from.site), goal);  // A teleporter.
      if (shortcut || descend(from.site, goal, true) != to.site)
        strands.push_back({from.site,
                           {to.site, static_cast<float>(metres),
                            std::min({from.door, beat_.waypoints.door_between(waypoint, arc.to), to.door})}});
    }
  }
}

Index Web::site_at(Vec3 point) const {
  Place place = beat_.stand(point);
  if (!place.valid()) place = nearest_place(beat_.mesh(), point, infinity, [](Place /*any*/) { return true; });
  const Vec3 feet = beat_.mesh().position(place);
  const Index waypoint = beat_.anchor(feet);
  if (waypoint == no_index || nearest_[waypoint].site == no_index) return no_index;
  return descend(nearest_[waypoint].site, feet, false);
}

}  // namespace skulk
