#include "behaviour/best_site.h"

#include <algorithm>

#include "core/digest.h"

namespace skulk {
namespace {

// In waypoints. The thesis's levels fit the first at their standard range, and are searched whole, as in the thesis.
// On a larger level the second keeps a choice's cost flat, and a rare choice with the first finds what was left behind.
constexpr std::size_t largest_whole_level = 640;
constexpr std::size_t local_horizon = 80;
constexpr Index choices_per_wide_one = 32;

}  // namespace

Lists<Anchored> anchor_segments(const Beat& beat, const Roadmap& roadmap) {
  return anchor_sites(beat, count_of(roadmap.segments),
                      [&](Index segment) { return std::optional(roadmap.middle(segment)); });
}

BestSite::BestSite(const Beat& beat) : beat_(beat), search_(beat.waypoints.size()), inside_(beat.waypoints.size(), {}) {
  candidates_.reserve(32 * std::min<std::size_t>(beat.waypoints.size(), largest_whole_level));
}

Vec2 BestSite::way_into(Index waypoint, Vec3 source) const {
  const Index parent = search_[waypoint].parent;
  const std::vector<Vec3>& positions = beat_.waypoints.positions;
  return unit(plan(positions[waypoint] - (parent == no_index ? source : positions[parent])));
}

std::span<const Index> BestSite::survey(const Guard& guard) {
  const Waypoints& waypoints = beat_.waypoints;
  const Vec3 here = guard.walker.pose.position;
  const bool wide = waypoints.size() <= largest_whole_level ||
                    Random(bits_of(beat_.now), guard.id.slot).below(choices_per_wide_one) == 0;
  horizon_ = wide ? largest_whole_level + 1 : local_horizon;
  candidates_.clear();
  inside_.clear();
  search_.clear();
  box_ = {};
  const Index start = beat_.anchor(guard);
  if (start == no_index) return {};
  // The neighbours too, or every way would seem to go by the nearest waypoint.
  search_.offer(start, distance(here, waypoints.positions[start]));
  for (const Arc& arc : waypoints.graph[start])
    if (!beat_.barred(guard, start, arc.to)) search_.offer(arc.to, distance(here, waypoints.positions[arc.to]));
  for (Index node = search_.take(); node != no_index && inside_.written().size() < horizon_; node = search_.take()) {
    beat_.spread(search_, guard, node);
    inside_.write(node) = {search_[node].distance, 0, way_into(node, here), {}};
    box_.add(plan(waypoints.positions[node]));
  }
  box_ = box_.grown(waypoints.spacing);
  return inside_.written();
}

std::span<const Index> BestSite::begin(const Guard& guard) {
  survey(guard);
  measure_others(guard);
  return inside_.written();
}

void BestSite::measure_others(const Guard& guard) {
  const Waypoints& waypoints = beat_.waypoints;
  search_.clear();
  const Guard* outsider = nullptr;  // The nearest beyond the horizon, to whom a straight line must do.
  const auto gap = [&](const Guard* other) {
    return distance(other->walker.pose.position, guard.walker.pose.position);
  };
  for (const Guard& other : beat_.guards) {
    if (&other == &guard) continue;
    const Vec3 position = other.walker.pose.position;
    const Index start = box_.contains(plan(position)) ? beat_.anchor(other) : no_index;
    if (within_horizon(start)) {
      search_.offer(start, distance(position, waypoints.positions[start]));
    } else if (inside_.written().size() == horizon_ && (outsider == nullptr || gap(&other) < gap(outsider))) {
      outsider = &other;
    }
  }
  for (Index node = search_.take(); node != no_index; node = search_.take())
    if (inside_.has(node)) search_.spread(waypoints.graph, node);
  for (const Index node : inside_.written()) {
    Slopes& slopes = inside_.write(node);
    const Vec3 position = waypoints.positions[node];
    const double to_outsider = outsider == nullptr ? infinity : distance(position, outsider->walker.pose.position);
    slopes.others = std::min({search_[node].distance, to_outsider, waypoints.diameter});
    if (slopes.others == search_[node].distance) slopes.others_way = way_into(node, position);
  }
}

BestSite::Scales BestSite::scales_for(const SiteWeights& weights) const {
  float oldest = 0;
  for (const Candidate& candidate : candidates_) oldest = std::max(oldest, candidate.age);
  // What is in view has age 0, so dividing by the oldest is the thesis's scaling from newest to oldest.
  return {weights, oldest > 0 ? weights.staleness / oldest : 0, 1 / beat_.waypoints.diameter};
}

Index BestSite::choose(const SiteWeights& weights) const {
  const Scales scales = scales_for(weights);
  Index best = no_index;
  double fittest = -infinity;
  for (const Candidate& candidate : candidates_) {
    const double fitness = scales.fitness(candidate);
    if (fitness <= fittest) continue;
    fittest = fitness;
    best = candidate.site;
  }
  return best;
}

void BestSite::explain(const SiteWeights& weights, const Guard& guard, std::string_view subject, Index chosen,
                       const std::function<Vec3(Index)>& position) const {
  const Scales scales = scales_for(weights);
  std::vector<Contender> all;
  Index winner = no_index;
  for (const Candidate& candidate : candidates_) {
    if (candidate.site == chosen) winner = count_of(all);
    all.push_back({position(candidate.site), scales.fitness(candidate)});
  }
  guard.note(beat_.now, subject)->fill(all, winner, beat_.grain / 2, [&](Index number, Contender& contender) {
    const auto [site, age, area_share, own, others] = candidates_[number];
    contender.terms = {
        {guard.patrols() ? "staleness" : "likelihood", age * scales.per_second, age, guard.patrols() ? "s" : ""},
        {"distance", -std::abs(own) * weights.distance * scales.per_metre, std::abs(own), "m"},
        {"separation", others * weights.separation * scales.per_metre, others, "m"}};
    if (area_share > 0) contender.terms.push_back({"area", area_share * weights.area, 100 * area_share, "%"});
  });
}

}  // namespace skulk
