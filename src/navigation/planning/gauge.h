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
  /// At the fine grain, infinity is given as a huge number, so that less of it is better than more, and the floor
  /// beside it is dear, so that a path keeps clear where it can.
  Rates near(Place place, Grain grain) const;
  /// Whether it has a field, and so may forbid some of the floor.
  bool may_forbid() const { return may_forbid_; }
  /// Whether a place is forbidden or just beside what is.
  bool shuns(Place place) const;
  /// Whether a way with this cost at the fine grain enters what is forbidden.
  bool forbids(double cost) const { return may_forbid_ && cost >= 1e6 * weight(); }
  /// Whether this very place is forbidden, which no grain can tell at the edge.
  bool forbids(const Mesh& mesh, Place place) const {
    return shuns(place) && at(spot_at(mesh, place)).value() == infinity;
  }

 private:
  struct Term {
    double weight;
    Readings* readings;
  };
  template <typename Read>
  Rates sum(const Read& read) const;

  Rates least_{1, 0};
  std::vector<Term> terms_;
  bool may_forbid_ = false;
};

}  // namespace skulk::planning
