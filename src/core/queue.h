#pragma once

#include <algorithm>
#include <vector>

#include "core/index.h"

namespace skulk {

/// A priority queue that gives the lowest cost first and ends ties with the index, so that its order is the same
/// under every standard library. It keeps its capacity when cleared.
class Queue {
 public:
  struct Entry {
    double cost;
    Index index;
  };

  Queue() { entries_.reserve(2048); }  // So that a usual search does not allocate.

  void push(double cost, Index index) {
    entries_.push_back({cost, index});
    std::push_heap(entries_.begin(), entries_.end(), Later{});
  }
  Entry pop() {
    std::pop_heap(entries_.begin(), entries_.end(), Later{});
    const Entry entry = entries_.back();
    entries_.pop_back();
    return entry;
  }
  const Entry& top() const { return entries_.front(); }
  bool empty() const { return entries_.empty(); }
  void clear() { entries_.clear(); }

 private:
  struct Later {
    bool operator()(const Entry& a, const Entry& b) const {
      return a.cost == b.cost ? a.index > b.index : a.cost > b.cost;
    }
  };
  std::vector<Entry> entries_;
};

}  // namespace skulk
