#pragma once

#include <optional>
#include <string>

#include "skulk/error.h"
#include "skulk/metric.h"

namespace skulk {

/// Something that has to be measured place by place. Its address names it in a cache.
struct Quantity {
  enum class Kind { visibility, cover, field };
  Kind kind = Kind::field;
  Observers observers{};
  std::function<double(Vec3)> field{};
  double expiry = 0;  ///< Seconds.

  /// Whether it rests on a function of the user's.
  bool changes() const { return kind == Kind::field || observers.moving; }
};

struct Metric::Data {
  struct Term {
    double weight = 1;
    std::shared_ptr<const Quantity> quantity;
  };
  double per_metre = 0;
  double per_second = 0;
  std::vector<Term> terms{};
  std::optional<double> bad_weight{};  ///< The first that was out of range.
};

/// Names the first weight or setting that is out of range.
Result<void> check_metric(const Metric& metric);
Result<void> check_views(const std::vector<View>& views);

}  // namespace skulk
