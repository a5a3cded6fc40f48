#pragma once

#include <vector>

#include "navigation/planning/readings.h"

namespace skulk::planning {

/// What a metre and a second cost somewhere.
struct Rates {
  double per_metre = 0;
  double per_second = 0;

  double of(double metres, double seconds) const {
    return (metres > 0 ? per_metre * metres : 0) + (seconds > 0 ? per_second * seconds : 0);
  }
  double value() const { return per_metre + per_second; }
};

/// A metric, ready to be read during one call of the user's.
class Gauge {
 public:
  Result<void> use(const Metric& metric, ReadingsCache& cache);

  /// What it costs at least, anywhere.
  Rates least() const { return least_; }
  /// Whether it is the same everywhere.
  bool even() const { return terms_.empty(); }
  /// The sum of its weights.
  double weight() const;
  Rates at(const Spot& spot) const;
  /// At the fine grain, infinity is given as a huge number, so that less of it is better than more.
  Rates near(Place place, Grain grain) const;

 private:
  struct Term {
    double weight;
    Readings* readings;
  };
  template <typename Read>
  Rates sum(const Read& read) const;

  Rates least_{1, 0};
  std::vector<Term> terms_;
};

}  // namespace skulk::planning
