#include "behaviour/sneak/roadmap/spot_ranking.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "world/seen_outline.h"

namespace skulk {
namespace {

constexpr double neighbourhood_reach = 20;  // Metres, so that a long street does not bring in a whole city's spots.

}  // namespace

SpotRanking::SpotRanking(const Prowl& prowl, const SneakRoads& roads, const Trajectories& trajectories,
                         NodeFinder& finder, RoadDistances& to_goal)
    : prowl_(prowl),
      roads_(roads),
      trajectories_(trajectories),
      finder_(finder),
      to_goal_(to_goal),
      from_guards_(roads),
      gathered_(count_of(roads.spots), 0),
      covers_(roads.spots.size(), -1) {
  constexpr std::size_t usual_count = 1024;
  candidates_.reserve(usual_count);
  pending_.reserve(usual_count);
  outline_.reserve(usual_count);
}

std::span<const SpotRanking::Candidate> SpotRanking::rank(std::span<const Index> nodes, const SpotWeights& weights) {
  gathered_.clear();
  for (const Index node : nodes) add_neighbourhood(roads_.nearest_spots[node]);
  if (weights.proximity > 0) from_guards_.start_from_guards(prowl_, finder_);
  candidates_.clear();
  for (const Index spot : gathered_.written())
    candidates_.push_back(
        {spot, trajectories_.risk_at(roads_.spots[spot].eye.feet), spot_fitness(weights, utilities(spot, weights))});
  std::sort(candidates_.begin(), candidates_.end(), [](const Candidate& a, const Candidate& b) {
    return std::tie(a.risk, b.fitness, a.spot) < std::tie(b.risk, a.fitness, b.spot);
  });
  return candidates_;
}

void SpotRanking::explain(const SpotWeights& weights, std::size_t chosen, Shortlist& noted) {
  constexpr std::size_t most_barred = 2;
  const double diameter = roads_.nodes.diameter;
  noted.weighed = candidates_.size();
  for (std::size_t rank = 0; rank < candidates_.size() && noted.best.size() < Shortlist::most_contenders; ++rank) {
    if (rank >= most_barred && rank < chosen && chosen < candidates_.size()) continue;
    const auto [spot, risk, fitness] = candidates_[rank];
    const SpotUtilities own = utilities(spot, weights);
    Contender contender{roads_.spots[spot].eye.feet, fitness, {{"risk", {}, 100 * risk, "%"}}};
    const auto add = [&](std::string_view name, double weight, double share, double input, std::string_view unit) {
      if (weight > 0) contender.terms.push_back({name, weight * share, input, unit});
    };
    add("goal", weights.goal, 1 - own.goal, own.goal * diameter, "m");
    add("remoteness", weights.proximity, own.proximity, own.proximity * diameter, "m");
    add("occlusion", weights.occlusion, 1 - own.occlusion, 100 * (1 - own.occlusion), "%");
    add("cover", weights.cover, own.cover, 100 * own.cover, "%");
    contender.barred = rank < chosen ? "no safe way" : "";
    contender.chosen = rank == chosen;
    noted.best.push_back(std::move(contender));
  }
}

void SpotRanking::add_neighbourhood(Index spot) {
  if (spot == no_index || gathered_[spot] == 1) return;
  gathered_.write(spot) = 1;
  const Eye& eye = roads_.spots[spot].eye;
  roads_.spot_buckets.within(box_around(plan(eye.feet), neighbourhood_reach), [&](Index other) {
    if (!gathered_.has(other) && has_line(prowl_, eye, roads_.spots[other].eye.feet, neighbourhood_reach))
      gathered_.write(other);
  });
}

SpotUtilities SpotRanking::utilities(Index spot, const SpotWeights& weights) {
  const SneakRoads::Spot& own = roads_.spots[spot];
  const auto share_of_level = [&](double metres) { return std::min(metres / roads_.nodes.diameter, 1.0); };
  SpotUtilities utilities;
  if (weights.goal > 0) utilities.goal = share_of_level(to_goal_.at_spot(spot));
  if (weights.proximity > 0) utilities.proximity = share_of_level(from_guards_.at_spot(spot));
  if (weights.cover > 0) utilities.cover = cover(spot);
  if (const auto guards = trajectories_.all(); weights.occlusion > 0 && !guards.empty()) {
    const auto in_line = std::count_if(guards.begin(), guards.end(), [&](const Trajectories::Trajectory& guard) {
      return has_line(prowl_, guard.eye, own.eye.feet, infinity);
    });
    utilities.occlusion = static_cast<double>(in_line) / static_cast<double>(guards.size());
  }
  return utilities;
}

/// With every door open. It is exact on a flat level, and sampled in 3D.
double SpotRanking::cover(Index spot) {
  if (covers_[spot] >= 0) return covers_[spot];
  const WorldData& world = prowl_.world;
  const Eye& eye = roads_.spots[spot].eye;
  double seen = 0;
  if (eye.place.valid()) {
    constexpr double chord_angle = 90;  // Degrees. A view of any range has no arc.
    seen = trace_seen_outline(*world.sight, eye.place, {}, chord_angle, {}, pending_, outline_) /
           world.floor->total_area();
  }
  const Vec3 body = lifted(eye.feet, sighting_height(world));
  const double eye_height = prowl_.def.guard.eye_height(Stance::standing);
  for (const Vec3 sample : roads_.floor_samples)
    if (!world.solids.blocked(lifted(sample, eye_height), body, blocks_sight))
      seen += 1.0 / static_cast<double>(roads_.floor_samples.size());
  covers_[spot] = std::max(1 - seen, 0.0);
  return covers_[spot];
}

}  // namespace skulk
