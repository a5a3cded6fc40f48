#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/index.h"

namespace skulk {

/// A set of numbers that takes room only for the runs of 64 that have a member.
class SparseBits {
 public:
  bool empty() const { return runs_.empty(); }
  /// The members from 64 times `run`, one bit each.
  std::uint64_t word(Index run) const {
    const auto found = std::lower_bound(runs_.begin(), runs_.end(), run);
    return found != runs_.end() && *found == run ? words_[static_cast<std::size_t>(found - runs_.begin())] : 0;
  }
  bool has(Index number) const { return (word(number / 64) >> number % 64 & 1U) != 0; }
  void add(Index number) {
    const auto place = std::lower_bound(runs_.begin(), runs_.end(), number / 64) - runs_.begin();
    const auto entry = static_cast<std::size_t>(place);
    if (entry == runs_.size() || runs_[entry] != number / 64) {
      runs_.insert(runs_.begin() + place, number / 64);
      words_.insert(words_.begin() + place, 0);
    }
    words_[entry] |= std::uint64_t{1} << number % 64;
  }

 private:
  std::vector<Index> runs_;  // Rising.
  std::vector<std::uint64_t> words_;
};

}  // namespace skulk
