#pragma once

#include <vector>

#include "behaviour/patrol/lookahead/view_table.h"

namespace skulk {

/// The views of a table, cut when they are first asked for. A small level's are all kept, and a large one's latest.
class ViewCache {
 public:
  ViewCache(const Beat& beat, const PointSites& cells, const ViewTable& table)
      : cells_(cells),
        table_(table),
        gaze_(beat.world),
        mask_(table.view_count() <= most_kept ? most_kept - 1 : latest_kept - 1),
        entries_(std::min(table.view_count(), mask_ + 1)) {}

  /// Valid until the next call.
  PlannedView view(Index number) {
    CutView& entry = entries_[number & mask_];
    if (entry.number != number) entry = table_.cut(number, cells_, gaze_);
    return {entry.parts.data(), entry.parts.data() + entry.count};
  }
  /// Calls `visit(block, mask)` for each part of a view.
  template <typename Visit>
  void each_part(Index number, const Visit& visit) {
    const auto [first, last] = view(number);
    for (const ViewPart& part : std::span(first, last)) visit(part.block, mask_of(part));
  }

 private:
  static constexpr Index most_kept = 1U << 15U;
  static constexpr Index latest_kept = 1U << 11U;  // A plan asks for a few hundred.

  const PointSites& cells_;
  const ViewTable& table_;
  Gaze gaze_;
  Index mask_;
  std::vector<CutView> entries_;
};

}  // namespace skulk
