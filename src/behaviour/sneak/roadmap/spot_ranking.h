#pragma once

#include <span>
#include <vector>

#include "behaviour/sneak/roadmap/road_distances.h"
#include "behaviour/sneak/roadmap/trajectories.h"

// Which hiding spot to make for: section 7.2.4.
namespace skulk {

/// Each runs from 0 to 1.
struct SpotUtilities {
  double goal = 0;       ///< The distance to the goal, over the level's diameter.
  double proximity = 0;  ///< The distance from the nearest guard, likewise.
  double occlusion = 0;  ///< The share of the guards who have a line to it.
  double cover = 0;      ///< The share of the floor that has no line to it.
};

/// Equation 7.2, with cover the right way up.
constexpr double spot_fitness(const SpotWeights& weights, const SpotUtilities& utilities) {
  return weights.goal * (1 - utilities.goal) + weights.proximity * utilities.proximity +
         weights.occlusion * (1 - utilities.occlusion) + weights.cover * utilities.cover;
}

class SpotRanking {
 public:
  struct Candidate {
    Index spot = 0;
    double risk = 0;
    double fitness = 0;
  };

  SpotRanking(const Prowl& prowl, const SneakRoads& roads, const Trajectories& trajectories, NodeFinder& finder,
              RoadDistances& to_goal);

  /// The spot nearest to each node, and those in line with it: the least risky first, and then the fittest.
  std::span<const Candidate> rank(std::span<const Index> nodes, const SpotWeights& weights);
  /// Only those that have a weight. Call `rank` first, whenever the guards have moved.
  SpotUtilities utilities(Index spot, const SpotWeights& weights);
  /// Notes the last ranking, of which all before `chosen` had no safe way. That is past its end if none had.
  void explain(const SpotWeights& weights, std::size_t chosen, Shortlist& noted);

 private:
  void add_neighbourhood(Index spot);
  double cover(Index spot);

  const Prowl& prowl_;
  const SneakRoads& roads_;
  const Trajectories& trajectories_;
  NodeFinder& finder_;
  RoadDistances& to_goal_;
  RoadDistances from_guards_;
  Scratch<Index> gathered_;     // By spot: 1 if its own neighbourhood is among them too.
  std::vector<double> covers_;  // By spot; below 0 until it is first needed. They depend on nothing that changes.
  std::vector<Candidate> candidates_;
  std::vector<Beam> pending_;
  std::vector<Vec3> outline_;
};

}  // namespace skulk
