#pragma once

#include <vector>

#include "behaviour/sneak/lookahead/sneak_map.h"

namespace skulk {

inline constexpr std::size_t most_hunches = 12;  ///< Only the nearest rivals are followed.

inline constexpr double turning_share = 0.3;  ///< Of its turn rate. Slower, a guard is not making for a new course.

/// What a sneaker makes of one rival, from how it has moved.
struct Hunch {
  Rival rival;
  Index node = 0;
  std::vector<float> bound_for;  ///< By landmark: the chance that it is going there.
  float stood = 0;               ///< Seconds for which it has not walked.
  float glance = 0;              ///< Degrees that it has lately looked aside from its way, on average.
};

/// Guesses where each guard is going: by Bayes's rule from its course, and by where guards have not lately looked.
class Hunches {
 public:
  Hunches(const Prowl& prowl, const SneakMap& map);

  /// Takes in the rivals as they are now.
  void update();
  std::span<const Hunch> all() const { return {hunches_.data(), count_}; }
  /// From 0 to 1: how long ago a landmark was seen, beside the others.
  float staleness(Index landmark) const { return staleness_[landmark]; }
  /// How likely a guard at a waypoint is to choose a landmark next; only ratios count.
  float appeal(Index landmark, Index node) const;
  /// How often guards have changed their minds, a second.
  float fickleness() const { return surprises_ / watched_; }
  void transfer(Archive& archive);

 private:
  void choose_rivals();
  void note_view(const Hunch& hunch);
  void rank_staleness();
  void revise(Hunch& hunch, float seconds);

  const Prowl& prowl_;
  const SneakMap& map_;
  std::vector<Hunch> hunches_;
  std::size_t count_ = 0;
  std::vector<Index> landmark_at_;  // By waypoint.
  std::vector<double> seen_at_;     // By landmark.
  std::vector<float> staleness_;
  float surprises_ = 2;
  float watched_ = 20;                             // Seconds of guards' time.
  std::vector<std::pair<double, Index>> nearest_;  // Working memory.
};

}  // namespace skulk
