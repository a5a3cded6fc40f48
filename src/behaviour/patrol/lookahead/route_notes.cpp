// Why a lookahead guard took the route that it did.
#include <algorithm>

#include "behaviour/patrol/lookahead/route_beam.h"

namespace skulk {

/// Scores are in seconds of usual gain. The beam keeps only their sums, so the terms are worked out again step by step.
void RouteBeam::explain(const Guard& guard, const Step& chosen) const {
  std::vector<float> discounts;  // By step taken.
  for (Index layer = 0; layer + 1 < layers_.size(); ++layer)
    discounts.insert(discounts.end(), layers_[layer].steps.size(), discount_at(layer));
  const auto position = [&](const Step& step) { return beat_.waypoints.positions[step.view / heading_count]; };
  const std::vector<Step>& ends = layers_.back().steps;
  std::vector<Contender> all;
  all.reserve(ends.size());
  for (const Step& end : ends) all.push_back({position(end), end.score / double{rate_}});

  const auto describe = [&](Index number, Contender& contender) {
    double view = 0;
    double time = 0;
    double errand = 0;
    const Step* step = &ends[number];
    for (; step->parent != no_index; step = &taken_[step->parent]) {
      const Step& before = taken_[step->parent];
      const double discount = discounts[step->parent];
      view += discount * (step->gain - before.gain) / rate_;
      time -= discount * (step->seconds - before.seconds);
      errand += discount * (before.errand - step->errand) * pull_rate_ / rate_;
      contender.way.push_back(position(*step));
    }
    contender.way.push_back(position(*step));
    std::reverse(contender.way.begin(), contender.way.end());
    errand += step->score / rate_;  // If its first view shows the errand.
    contender.terms = {{"view", view},
                       {"errand", errand},
                       {"time", time, ends[number].seconds, "s"},
                       {"fuss", contender.score - view - errand - time}};
  };
  guard.note(beat_.now, "walk")->fill(all, static_cast<Index>(&chosen - ends.data()), beat_.grain / 2, describe);
}

}  // namespace skulk
