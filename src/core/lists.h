#pragma once

#include <span>
#include <utility>
#include <vector>

#include "core/index.h"

namespace skulk {

/// Many short lists, numbered from 0, in one block of memory.
template <typename Item>
class Lists {
 public:
  Lists() = default;

  /// Groups (list, item) pairs. Each list keeps its items in the order given.
  Lists(Index count, const std::vector<std::pair<Index, Item>>& entries) : starts_(count + 2, 0) {
    for (const auto& entry : entries) ++starts_[entry.first + 2];
    for (Index list = 0; list < count; ++list) starts_[list + 2] += starts_[list + 1];
    items_.resize(entries.size());
    for (const auto& [list, item] : entries) items_[starts_[list + 1]++] = item;
    starts_.pop_back();
  }

  void add_list(std::span<const Item> items) {
    items_.insert(items_.end(), items.begin(), items.end());
    starts_.push_back(count_of(items_));
  }

  /// Gives back the room that was kept for more.
  void shrink() {
    starts_.shrink_to_fit();
    items_.shrink_to_fit();
  }

  std::span<const Item> operator[](Index list) const {
    return {items_.data() + starts_[list], starts_[list + 1] - starts_[list]};
  }
  Index size() const { return count_of(starts_) - 1; }

 private:
  std::vector<Index> starts_{0};
  std::vector<Item> items_;
};

}  // namespace skulk
