#pragma once

#include "navigation/planning/costs.h"

namespace skulk::planning {

/// Straightens a course that goes from sample to sample, wherever that makes it no dearer.
class Tightener {
 public:
  Tightener(const Terrain& terrain, Router& router, Costs& costs) : terrain_(terrain), router_(router), costs_(costs) {}

  void tighten(Course& course);

 private:
  struct Stop {
    Place place;
    double cost;  // From the one before.
  };

  /// Walks in place of each custom move that gains nothing.
  void drop_needless_moves(Course& course);
  /// Tries the shortest way, links and all, between each two things that the course takes or pushes.
  void reroute(Course& course);
  double cost_of(Place from, std::span<const Move> moves);
  /// Pulls one run of walks taut. Each pass over it costs as much as measuring it a few times.
  void pull(std::vector<Place>& places);
  double walk(Place from, Place to) { return costs_.walk(from, to, progress_, Grain::fine); }
  /// Puts the shortest walk between two places in `way_`, and gives its cost: infinity if it takes a link.
  double shortest(Place from, Place to);
  /// Takes the shortest way for the whole run if that is no dearer.
  bool take_shortest();
  /// Tries the shortest way in place of every other bend, so that a straight run of n takes log n passes.
  bool cut_bends();
  /// Moves a bend by `step` metres if that is cheaper.
  bool nudge(std::size_t bend, double step);

  const Terrain& terrain_;
  Router& router_;
  Costs& costs_;
  Progress progress_;
  Walks walks_;
  std::vector<Stop> stops_;
  std::vector<Stop> next_;
  std::vector<Stop> way_;
  std::vector<Bend> bends_;
  Course direct_;
  std::vector<Move> kept_;
};

/// Turns the bends of a course's walks into curves, where there is room. A bend that hugs a wall swings wide first.
class Rounder {
 public:
  Rounder(const Terrain& terrain, Costs& costs);

  void round(Course& course);

 private:
  void round_run(std::vector<Place>& places);
  /// A body with a radius takes one corner in several small bends. Gives the last of those that begin at `first`.
  std::size_t end_of_corner(const std::vector<Place>& places, Vec2 from, std::size_t first) const;
  double cost_per_metre(Place from, const std::vector<Place>& places, Place to);
  /// Fills `curve_` with a parabola that leaves the lines to `apex` at `reach` metres from it.
  bool trace_curve(Place from, Vec2 apex, Place to, double reach, Index chords);
  bool curve_round(Place from, Place to);

  const Mesh& mesh_;
  Costs& costs_;
  Progress progress_;
  double radius_;  // Metres.
  Walks walks_;
  std::vector<Place> made_;
  std::vector<Place> corner_;
  std::vector<Place> curve_;
};

/// Metres: the radius of the tightest circle that the body can walk at full speed.
double turning_radius(const Body& body);

}  // namespace skulk::planning
