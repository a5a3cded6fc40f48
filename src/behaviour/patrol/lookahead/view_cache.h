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
        whole_(table.view_count() <= most_kept),
        entries_(whole_ ? table.view_count() : 1U << latest_bits) {}

  /// Valid until the next call.
  PlannedView view(Index number) {
    CutView& entry = entries_[whole_ ? number : number * golden_ratio >> (32 - latest_bits)];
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
  static constexpr Index latest_bits = 12;           // A plan asks for about a thousand views.
  static constexpr Index golden_ratio = 0x9E3779B1;  // Of 2^32. It scatters runs of numbers evenly.

  const PointSites& cells_;
  const ViewTable& table_;
  Gaze gaze_;
  bool whole_;
  std::vector<CutView> entries_;
};

}  // namespace skulk
