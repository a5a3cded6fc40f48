#include "navigation/planning/gauge.h"

#include <algorithm>

#include "core/failure.h"

namespace skulk::planning {

Result<void> Gauge::use(const Metric& metric, ReadingsCache& cache) {
  terms_.clear();
  may_forbid_ = false;
  if (auto checked = check_metric(metric); !checked) return checked;
  least_ = {metric.data().per_metre, metric.data().per_second};
  for (const auto& [weight, quantity] : metric.data().terms) {
    const auto readings = cache.of(quantity);
    if (!readings) return failure(readings);
    if (weight == 0) continue;
    terms_.push_back({weight, *readings});
    may_forbid_ = may_forbid_ || quantity->kind == Quantity::Kind::field;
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
  double times_dearer = 0;  // Than the weights are.
  Rates rates = sum([&](Readings& readings) {
    const auto [value, beside_forbidden] = readings.near(place, grain);
    if (beside_forbidden) times_dearer = std::max(times_dearer, 10.0);
    if (grain == Grain::coarse || value < infinity) return value;
    times_dearer = 1e9;
    return 0.0;
  });
  if (times_dearer > 0) rates.per_metre += times_dearer * (weight() + rates.value());
  return rates;
}

bool Gauge::shuns(Place place) const {
  return may_forbid_ && std::any_of(terms_.begin(), terms_.end(), [&](const Term& term) {
           const Reading reading = term.readings->near(place, Grain::fine);
           return reading.beside_forbidden || reading.value == infinity;
         });
}

}  // namespace skulk::planning
