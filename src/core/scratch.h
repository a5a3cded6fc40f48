#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/index.h"

namespace skulk {

/// An array for one search. Clearing it costs as much as what was written, however large the level is.
template <typename Value>
class Scratch {
 public:
  Scratch() = default;
  Scratch(Index count, Value blank) : values_(count, blank), written_(count, 0), blank_(blank) {
    order_.reserve(std::min<Index>(count, 1U << 14U));  // So that a usual search does not allocate.
  }

  const Value& operator[](Index index) const { return values_[index]; }
  bool has(Index index) const { return written_[index] != 0; }
  Value& write(Index index) {
    if (written_[index] == 0) order_.push_back(index);
    written_[index] = 1;
    return values_[index];
  }
  /// The indices that were written, earliest first.
  std::span<const Index> written() const { return order_; }
  void clear() {
    for (const Index index : order_) {
      values_[index] = blank_;
      written_[index] = 0;
    }
    order_.clear();
  }

 private:
  std::vector<Value> values_;
  std::vector<std::uint16_t> written_;  // Not bytes: a store to a byte may alias anything, which slows the loops.
  std::vector<Index> order_;
  Value blank_{};
};

}  // namespace skulk
