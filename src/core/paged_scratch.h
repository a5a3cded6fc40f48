#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/scratch.h"

namespace skulk {

/// As Scratch, but it takes room only for the runs of 64 that are written.
template <typename Value>
class PagedScratch {
 public:
  explicit PagedScratch(Index count, Value blank = {}) : places_(count / page_size + 1, 0), pages_(1) {
    pages_.front().values.fill(blank);
    pages_.reserve(std::min(count / page_size + 2, usual_pages));
    order_.reserve(std::min(count, usual_pages * page_size / 2));
  }

  const Value& operator[](Index index) const { return pages_[places_[index / page_size]].values[index % page_size]; }
  bool has(Index index) const { return (pages_[places_[index / page_size]].written >> index % page_size & 1U) != 0; }
  /// The reference is valid until the next write.
  Value& write(Index index) {
    if (places_[index / page_size] == 0) {
      places_[index / page_size] = count_of(pages_);
      pages_.push_back(pages_.front());
    }
    if (!has(index)) order_.push_back(index);
    Page& page = pages_[places_[index / page_size]];
    page.written |= std::uint64_t{1} << index % page_size;
    return page.values[index % page_size];
  }
  /// The indices that were written, earliest first.
  std::span<const Index> written() const { return order_; }
  void clear() {
    for (const Index index : order_) places_[index / page_size] = 0;
    order_.clear();
    pages_.resize(1);
  }

 private:
  static constexpr Index page_size = 64;
  static constexpr Index usual_pages = 256;  // So that a usual search does not allocate.

  struct Page {
    std::array<Value, page_size> values{};
    std::uint64_t written = 0;
  };

  std::vector<Index> places_;  // By run: its page.
  std::vector<Page> pages_;    // The first stays blank.
  std::vector<Index> order_;
};

}  // namespace skulk
