#include "analysis/audit/score.h"

#include <algorithm>

namespace skulk {

bool PairedChange::clear() const {
  // Each split is weighed against the most even one, so that no term overflows.
  const int tosses = gained + lost;
  double all = 0;
  double tails = 0;
  double weight = 1;
  for (int fewer = tosses / 2; fewer >= 0; --fewer) {
    const double both_ways = 2 * fewer == tosses ? weight : 2 * weight;
    all += both_ways;
    if (fewer <= std::min(gained, lost)) tails += both_ways;
    weight *= fewer / (tosses - fewer + 1.0);
  }
  return tails < 0.05 * all;
}

}  // namespace skulk
