#pragma once

#include <string>
#include <vector>

#include "formats/json_text.h"
#include "games/arena/match.h"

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

/// Every option, axis by axis.
JsonText options_text(const Explanation& explanation);

}  // namespace skulk
