#pragma once

#include <vector>

#include "core/index.h"

// What two versions of a list have in common.
namespace skulk {

/// By new item: the old one that equals it, or `no_index`. The search goes on from the last match, so an edit that
/// keeps the order costs one pass for each item that it changes.
template <typename Item>
std::vector<Index> match(const std::vector<Item>& old, const std::vector<Item>& items) {
  std::vector<Index> matches(items.size(), no_index);
  std::vector<bool> used(old.size(), false);
  Index next = 0;
  for (Index item = 0; item < items.size(); ++item) {
    for (Index tried = 0; tried < old.size() && matches[item] == no_index; ++tried) {
      const Index other = (next + tried) % count_of(old);
      if (used[other] || !(old[other] == items[item])) continue;
      used[other] = true;
      matches[item] = other;
      next = other + 1;
    }
  }
  return matches;
}

/// Calls `visit(item, is_new)` for each item that only one of the lists has.
template <typename Item, typename Visit>
std::vector<Index> each_change(const std::vector<Item>& old, const std::vector<Item>& items, const Visit& visit) {
  std::vector<Index> matches = match(old, items);
  std::vector<bool> kept(old.size(), false);
  for (Index item = 0; item < items.size(); ++item) {
    if (matches[item] == no_index) {
      visit(items[item], true);
    } else {
      kept[matches[item]] = true;
    }
  }
  for (Index item = 0; item < old.size(); ++item)
    if (!kept[item]) visit(old[item], false);
  return matches;
}

}  // namespace skulk
