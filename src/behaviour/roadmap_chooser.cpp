#include "behaviour/roadmap_chooser.h"

#include <algorithm>

#include "behaviour/errands.h"
#include "geometry/line.h"
#include "world/branches.h"

namespace skulk {
namespace {

constexpr double most_connections = 10;  // The thesis's scale for connectivity.

Roadmap roadmap_for(const Beat& beat, const RoadmapDef& def) {
  const double range = beat.def.body.view_range;
  if (!def.branches) return make_roadmap(beat.skeleton(), def.segment_length, range);
  // A node counts as seen from 0.7 of the range, which leaves 0.3 for the floor round it. A vast level gets fewer.
  const double reach = std::max(0.3 * std::max(range, beat.grain), std::sqrt(beat.mesh().total_area() / 50'000));
  const Skeleton branched = with_branches(make_roadmap(beat.skeleton(), reach, range), beat.mesh(), reach);
  return make_roadmap(branched, def.segment_length, range);
}

}  // namespace

RoadmapChooser::RoadmapChooser(Beat& beat, const RoadmapDef& def)
    : beat_(beat),
      def_(def),
      roadmap_(roadmap_for(beat, def)),
      anchored_(anchor_segments(beat, roadmap_)),
      nearest_(find_nearest_sites(beat, anchored_, [&](Index segment) { return !roadmap_.segments[segment].is_link; })),
      best_site_(beat),
      best_route_(roadmap_),
      passing_(count_of(roadmap_.segments), 0) {
  for (const Vec3 node : roadmap_.nodes)
    places_.push_back(beat.thresholds.clear(beat.stand(node), [](Index /*door*/) { return true; }));
  for (const Roadmap::Segment& segment : roadmap_.segments)
    doors_.push_back(segment.is_link ? no_index
                                     : beat.doors.crossed(roadmap_.nodes[segment.from], roadmap_.nodes[segment.to]));
}

bool RoadmapChooser::assign(Guard& guard, SegmentField& field) {
  return (def_.choice == RoadmapChoice::best_route && plan_route(guard, field)) || plan_segment(guard, field);
}

bool RoadmapChooser::fits(const Guard& guard, bool own_errand) const {
  const auto is_segment = [&](Index number) { return number < roadmap_.segments.size(); };
  return (!own_errand || !guard.errand.active() || is_segment(guard.errand.site)) &&
         std::all_of(guard.claims.begin(), guard.claims.end(), is_segment);
}

bool RoadmapChooser::plan_segment(Guard& guard, SegmentField& field) {
  double length = 0;
  for (const Index waypoint : best_site_.begin(guard)) {
    for (const Anchored& entry : anchored_[waypoint]) {
      if (!field.admits(guard, entry.site)) continue;
      length += roadmap_.segments[entry.site].length;
      if (const double worth = field.worth(entry.site); worth > 0)
        best_site_.offer(entry.site, waypoint, {entry.x, entry.y}, worth);
    }
  }
  if (length < beat_.scant_roadmap()) return false;
  const Index segment = best_site_.choose({def_.staleness, def_.distance, def_.separation}, guard, "segment",
                                          [&](Index site) { return field.target(guard, site); });
  if (segment == no_index) return false;
  if (!start_errand(beat_, guard, {segment, field.target(guard, segment)})) field.forgive(segment);
  return true;
}

RoadmapChooser::Merit RoadmapChooser::merit_of(Index number, const SegmentField& field, double most) const {
  const Roadmap::Segment& segment = roadmap_.segments[number];
  const double passing = def_.passing_guards == PassingGuards::max
                             ? std::min(passing_[number], 1U)
                             : passing_[number] / static_cast<double>(count_of(beat_.guards));
  const Index connections = count_of(roadmap_.touching[segment.from]) + count_of(roadmap_.touching[segment.to]) - 2;
  return {std::min(field.worth(number) / most, 1.0) * def_.staleness, (1 - passing) * def_.guard_portion,
          connections / most_connections * def_.connectivity};
}

void RoadmapChooser::explain_route(const Guard& guard, const SegmentField& field, double most, Index chosen) const {
  std::vector<Contender> all;
  std::vector<Index> ends;
  Index winner = no_index;
  best_route_.each_end([&](Index segment, double utility) {
    if (segment == chosen) winner = count_of(all);
    all.push_back({field.target(guard, segment), utility});
    ends.push_back(segment);
  });
  guard.note(beat_.now, "route")->fill(all, winner, beat_.grain, [&](Index number, Contender& contender) {
    Merit sum;
    double metres = 0;
    contender.way = {contender.position};
    for (Index segment = ends[number]; best_route_.parent(segment) != no_index; segment = best_route_.parent(segment)) {
      const Merit merit = merit_of(segment, field, most);
      sum = {sum.worth + merit.worth, sum.solitude + merit.solitude, sum.connectivity + merit.connectivity};
      metres += roadmap_.segments[segment].length;
      contender.way.push_back(roadmap_.nodes[best_route_.entry(segment)]);
    }
    std::reverse(contender.way.begin(), contender.way.end());
    contender.terms = {{guard.patrols() ? "staleness" : "likelihood", sum.worth},
                       {"solitude", sum.solitude},
                       {"junctions", sum.connectivity},
                       {"length", {}, metres, "m"}};
  });
}

bool RoadmapChooser::plan_route(Guard& guard, const SegmentField& field) {
  const Index start = nearest_segment(beat_.anchor(guard));
  if (start == no_index) return false;
  passing_.clear();
  for (const Guard& other : beat_.guards)
    if (other.duty == guard.duty)
      for (const Index segment : other.claims)
        if (segment < roadmap_.segments.size()) ++passing_.write(segment);

  const double longest = def_.max_route * beat_.waypoints.diameter;
  const auto open = [&](Index number) {
    const Roadmap::Segment& segment = roadmap_.segments[number];
    const Place from = places_[segment.from];
    const Place to = places_[segment.to];
    return from.valid() && to.valid() && field.admits(guard, number) && beat_.joined(guard, from) &&
           beat_.joined(guard, to) &&
           (doors_[number] == no_index || !beat_.thresholds.bars(doors_[number], guard.walker.keys));
  };
  double most = 0;  // Worth is scaled by the greatest that a search can come to.
  best_route_.choose(start, longest, [&](Index number) {
    if (field.admits(guard, number)) most = std::max(most, field.worth(number));
    return open(number) ? 0 : -1;
  });
  if (most == 0) return false;
  const auto& route = best_route_.choose(start, longest, [&](Index number) {
    if (!open(number)) return -1.0;
    const Merit merit = merit_of(number, field, most);
    return merit.worth + merit.solitude + merit.connectivity;
  });
  double length = 0;
  for (const Index segment : route) length += roadmap_.segments[segment].length;
  if (route.size() < 2 || length < std::min(beat_.scant_roadmap(), longest)) return false;
  if (guard.rationale) explain_route(guard, field, most, route.back());
  follow(guard, route);
  guard.claims = route;
  return start_errand(beat_, guard, {route.back(), field.target(guard, route.back())});
}

/// Goes by the route's nodes, leaving out those that a straight line passes closely anyway.
void RoadmapChooser::follow(Guard& guard, const std::vector<Index>& route) {
  const double leeway = 0.15 * beat_.grain;  // Metres; a view still takes in the nodes that are cut.
  const auto place = [&](std::size_t index) { return places_[best_route_.entry(route[index])]; };
  Walker& walker = guard.walker;
  Place from = walker.feet;
  for (std::size_t first = 1; first < route.size();) {
    const auto shortcut = [&](std::size_t last) {
      for (std::size_t index = first; index < last; ++index)
        if (distance(place(index).point, nearest_on_segment(place(index).point, from.point, place(last).point)) >
            leeway)
          return false;
      return in_line(beat_.mesh(), from, place(last));
    };
    constexpr std::size_t longest_shortcut = 8;
    std::size_t last = first;
    while (last + 1 < route.size() && last < first + longest_shortcut && shortcut(last + 1)) ++last;
    if (beat_.steering.add_path(walker, place(last))) from = place(last);
    first = last + 1;
  }
  if (walker.legs.empty()) return;
  for (Leg& leg : walker.legs) leg.tag = 0;
  walker.legs.back().tag = no_index;
}

}  // namespace skulk
