#include "navigation/planning/gauge.h"

#include "core/failure.h"

namespace skulk::planning {

Result<void> Gauge::use(const Metric& metric, ReadingsCache& cache) {
  terms_.clear();
  if (auto checked = check_metric(metric); !checked) return checked;
  least_ = {metric.data().per_metre, metric.data().per_second};
  for (const auto& [weight, quantity] : metric.data().terms) {
    const auto readings = cache.of(quantity);
    if (!readings) return failure(readings);
    if (weight > 0) terms_.push_back({weight, *readings});
  }
  return {};
}

double Gauge::weight() const {
  double weight = least_.value();
  for (const Term& term : terms_) weight += term.weight;
  return weight;
}

template <typename Read>
Rates Gauge::sum(const Read& read) const {
  Rates rates = least_;
  for (const auto& [weight, readings] : terms_) {
    const bool timed = readings->quantity()->kind == Quantity::Kind::visibility;
    (timed ? rates.per_second : rates.per_metre) += weight * read(*readings);
  }
  return rates;
}

Rates Gauge::at(const Spot& spot) const {
  return sum([&](Readings& readings) { return readings.at(spot); });
}

Rates Gauge::near(Place place, Grain grain) const {
  constexpr double huge = 1e9;
  return sum([&](Readings& readings) {
    const double value = readings.near(place, grain);
    return grain == Grain::fine && value == infinity ? huge : value;
  });
}

}  // namespace skulk::planning
