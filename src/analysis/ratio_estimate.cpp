#include "analysis/ratio_estimate.h"

#include <algorithm>
#include <array>

namespace skulk {
namespace {

/// The 97.5th percentile of Student's t. Beyond the table, Fisher's series is within 0.1%.
double student_deviations(std::size_t freedom) {
  constexpr std::array<double, 6> table = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
  if (freedom <= table.size()) return table[freedom - 1];
  const double inverse = 1 / static_cast<double>(freedom);
  return 1.95996 + inverse * (2.37227 + inverse * (2.82250 + inverse * 2.55585));
}

}  // namespace

RatioEstimate estimate_ratio(std::span<const RatioSample> rounds) {
  RatioSample sum;
  for (const auto& [above, below] : rounds) sum = {sum.above + above, sum.below + below};
  if (sum.below <= 0) return {};
  const double ratio = sum.above / sum.below;
  if (rounds.size() < 2) return {ratio};
  double squares = 0;
  for (const auto& [above, below] : rounds) squares += (above - ratio * below) * (above - ratio * below);
  const auto count = static_cast<double>(rounds.size());
  const double half = student_deviations(rounds.size() - 1) * std::sqrt(squares * count / (count - 1)) / sum.below;
  return {ratio, std::max(ratio - half, 0.0), ratio + half};
}

}  // namespace skulk
