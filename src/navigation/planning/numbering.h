#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/index.h"
#include "core/vectors.h"

namespace skulk::planning {

/// Numbers keys from 0 in the order in which it first meets them. The order of their hashes is never seen.
class Numbering {
 public:
  struct Key {
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    friend bool operator==(Key, Key) = default;
  };

  /// A key that is new gets the number `size()`.
  Index number(Key key) {
    if (2 * keys_.size() >= slots_.size()) grow();
    Index& slot = slot_of(key);
    if (slot == no_index) {
      slot = count_of(keys_);
      keys_.push_back(key);
    }
    return slot;
  }
  Index size() const { return count_of(keys_); }
  /// Keeps its capacity, and costs as much as what it held.
  void clear() {
    for (; !keys_.empty(); keys_.pop_back()) slot_of(keys_.back()) = no_index;  // Latest first, so no probe is cut.
  }

 private:
  Index& slot_of(Key key) {
    std::uint64_t hash = key.first * 0x9E3779B97F4A7C15U;
    hash = (hash ^ (hash >> 32U) ^ key.second) * 0xD6E8FEB86659FD93U;
    const std::size_t mask = slots_.size() - 1;
    auto at = static_cast<std::size_t>(hash >> 32U) & mask;
    while (slots_[at] != no_index && keys_[slots_[at]] != key) at = (at + 1) & mask;
    return slots_[at];
  }
  void grow() {
    slots_.assign(std::max<std::size_t>(1024, 2 * slots_.size()), no_index);
    for (Index key = 0; key < keys_.size(); ++key) slot_of(keys_[key]) = key;
  }

  std::vector<Key> keys_;
  std::vector<Index> slots_;
};

/// The nearest point whose coordinates are whole multiples of `step`.
inline Vec2 rounded(Vec2 point, double step) {
  return {std::floor(point.x / step + 0.5) * step, std::floor(point.y / step + 0.5) * step};
}

/// Names such a point as seen from one triangle. The triangle tells storeys, and the sides of a wall, apart.
inline Numbering::Key key_of(Vec2 point, double step, Index triangle) {
  const auto count = [&](double metres) {
    return std::uint64_t{static_cast<std::uint32_t>(static_cast<std::int64_t>(std::floor(metres / step + 0.5)))};
  };
  return {count(point.x) << 32U | count(point.y), triangle};
}

}  // namespace skulk::planning
