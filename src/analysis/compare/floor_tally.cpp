#include "analysis/compare/floor_tally.h"

#include <algorithm>
#include <cmath>

namespace skulk {
namespace {

double total_of_squares(const SquareSums& sums) {
  double total = 0;
  for (const auto& [square, amount] : sums) total += amount;
  return total;
}

/// Kullback-Leibler, of `own` from the mean of the two.
double bits_from_mean(const SquareSums& own, const SquareSums& other) {
  const double own_total = total_of_squares(own);
  const double other_total = total_of_squares(other);
  double bits = 0;
  for (const auto& [square, amount] : own) {
    const auto found = other.find(square);
    const double share = amount / own_total;
    const double other_share = found == other.end() ? 0 : found->second / other_total;
    if (share > 0) bits += share * std::log2(2 * share / (share + other_share));
  }
  return bits;
}

}  // namespace

std::optional<double> divergence_of(const SquareSums& first, const SquareSums& second) {
  if (first.empty() || second.empty()) return std::nullopt;
  return std::clamp((bits_from_mean(first, second) + bits_from_mean(second, first)) / 2, 0.0, 1.0);
}

void FloorTally::add(PlayMap map, Vec3 position, double amount) {
  const auto count = [&](double metres) { return static_cast<std::int64_t>(std::floor(metres / cell_)); };
  for (const Up up : {Up::y, Up::z}) {
    const auto way = static_cast<std::size_t>(up);
    if (up_.value_or(up) != up || overflowed_[way]) continue;
    squares_[way][{count(position.x), count(up == Up::y ? position.z : position.y)}][static_cast<std::size_t>(map)] +=
        amount;
    overflowed_[way] = squares_[way].size() > most_compared_cells;
  }
}

SquareSums FloorTally::sums(PlayMap map, Up up) const {
  SquareSums sums;
  for (const auto& [square, amounts] : squares_[static_cast<std::size_t>(up)])
    if (const double amount = amounts[static_cast<std::size_t>(map)]; amount > 0) sums.emplace(square, amount);
  return sums;
}

}  // namespace skulk
