#pragma once

#include <vector>

#include "behaviour/patrol/lookahead/pull.h"

namespace skulk {

/// The chooser of lookahead: a beam search over where to walk and where to look, for what is seen on the way.
class RouteBeam {
 public:
  RouteBeam(const Beat& beat, const ViewTable& table, Prospects& prospects, const Pull& pull);

  /// The views to pass through after `start`, which the guard reaches in `seconds`. Empty if it cannot move.
  /// `urgency` is the worth of the guard's errand. Updates the guard's planned gain.
  const std::vector<Index>& choose(Guard& guard, Index start, float seconds, float urgency);

 private:
  struct Step {
    float score = 0;
    float gain = 0;     // Without costs or discount.
    float seconds = 0;  // From now.
    float errand = 0;   // Seconds still to walk for the errand; 0 once it is seen.
    Index view = 0;
    Index parent = no_index;  // Among the steps taken.
    float course = 0;         // Degrees, of the move that led to it.
  };
  /// The best steps that end within one span of time, each at a different waypoint.
  struct Layer {
    std::vector<Step> steps;
    float least = 0;  // The score to beat once it is full.
  };

  static float discount_at(Index layer);
  void explain(const Guard& guard, const Step& chosen) const;
  void expand(const Guard& guard, Step step);
  void offer(const Step& step, Index layer_number);

  const Beat& beat_;
  const ViewTable& table_;
  Prospects& prospects_;
  const Pull& pull_;
  float layer_seconds_;
  Index glance_;  // Headings that the guard can look aside.
  std::vector<Layer> layers_;
  std::vector<Step> taken_;
  std::vector<Prospects::Seen> seen_;  // By step taken.
  std::vector<Index> route_;

  Index layer_ = 0;
  float rate_ = 0;  // The worth of a second.
  float pull_rate_ = 0;
  Index errand_slot_ = 0;
  SiteMask errand_mask_ = 0;
};

}  // namespace skulk
