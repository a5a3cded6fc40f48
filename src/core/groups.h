#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/index.h"

namespace skulk {

/// Disjoint sets. Each group is named by its lowest member.
class Groups {
 public:
  explicit Groups(Index count) { reset(count); }

  /// Each is alone again. It keeps its capacity.
  void reset(Index count) {
    parents_.resize(count);
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  Index of(Index member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }
  void join(Index a, Index b) {
    a = of(a);
    b = of(b);
    parents_[std::max(a, b)] = std::min(a, b);
  }

 private:
  std::vector<Index> parents_;
};

}  // namespace skulk
