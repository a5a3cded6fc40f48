#pragma once

#include <string>
#include <vector>

#include "analysis/arena/contest.h"
#include "formats/json_text.h"

namespace skulk {

/// Follows the mind in one seat, and picks out the decisions that change what it does.
class DecisionWatch {
 public:
  /// Call at each tick. Null unless it has just taken up or dropped something, and always for a baseline.
  const Explanation* changed(Match& match, int seat);

 private:
  double time_ = -1;
  std::vector<std::pair<std::string, std::uint64_t>> chosen_;  // Actions and their targets.
};

/// Gives enemies the numbers of their players as ids.
Explanation by_players(Explanation explanation, const Contest& contest, int round);

/// Every option, axis by axis.
JsonText options_text(const Explanation& explanation);

}  // namespace skulk
