#pragma once

#include <algorithm>
#include <vector>

#include "behaviour/guard.h"

namespace skulk {

/// Finds the guards near a point, as seen from above. Within a tick a large team is filed in a grid; between ticks,
/// when the host moves them, all are looked at. The answers are the same.
class Neighbours {
 public:
  /// A guard's squared distance and its number.
  using Found = std::pair<double, Index>;

  /// `floor` bounds the level.
  Neighbours(const std::vector<Guard>& guards, Box floor) : guards_(guards), floor_(floor) {}

  /// Call it when a guard has come or gone.
  void make_room();
  /// Each tick: note every guard, from any thread; file them; and at its end forget them.
  void note(Index number) { points_[number] = plan(guards_[number].walker.pose.position); }
  void file();
  void forget() { filed_ = false; }
  /// Where a guard was noted.
  Vec2 point(Index number) const { return points_[number]; }

  /// Calls `visit(number, squared_distance)` for each guard within `reach` metres, in no set order.
  template <typename Visit>
  void each(Vec2 centre, double reach, const Visit& visit) const {
    const auto offer = [&](Vec2 point, Index number) {
      if (const double gap = squared(point - centre); gap <= squared(reach)) visit(number, gap);
    };
    if (!filed_) {
      for (Index number = 0; number < guards_.size(); ++number)
        offer(plan(guards_[number].walker.pose.position), number);
      return;
    }
    const Index left = column(centre.x - reach);
    const Index right = column(centre.x + reach);
    for (Index line = row(centre.y - reach), last = row(centre.y + reach); line <= last; ++line)
      for (Index entry = starts_[line * columns_ + left]; entry < starts_[line * columns_ + right + 1]; ++entry)
        offer(entries_[entry].point, entries_[entry].number);
  }
  template <typename Suits>
  bool any(Vec2 centre, double reach, const Suits& suits) const {
    bool found = false;
    each(centre, reach, [&](Index number, double /*gap*/) { found = found || suits(guards_[number]); });
    return found;
  }
  /// Overwrites `found` with the `most` nearest that suit, of those less than `reach` metres away, in no set order.
  template <typename Suits>
  void nearest(Vec2 centre, double reach, std::size_t most, const Suits& suits, std::vector<Found>& found) const {
    double radius = filed_ ? std::min(reach, 0.7 * std::sqrt(static_cast<double>(most)) / per_metre_) : reach;
    for (;; radius = std::min(reach, 1.5 * radius)) {
      found.clear();
      each(centre, radius, [&](Index number, double gap) {
        const Found one{gap, number};
        if (gap >= squared(reach) || (found.size() == most && found.front() < one) || !suits(guards_[number])) return;
        if (found.size() == most) {
          std::pop_heap(found.begin(), found.end());
          found.pop_back();
        }
        found.push_back(one);
        std::push_heap(found.begin(), found.end());
      });
      if (found.size() == most || radius >= reach) return;
    }
  }

 private:
  struct Entry {
    Vec2 point;
    Index number = 0;
  };

  Index column(double x) const {
    return static_cast<Index>(std::clamp((x - corner_.x) * per_metre_, 0.0, columns_ - 1.0));
  }
  Index row(double y) const { return static_cast<Index>(std::clamp((y - corner_.y) * per_metre_, 0.0, rows_ - 1.0)); }

  const std::vector<Guard>& guards_;
  Box floor_;
  bool filed_ = false;
  std::vector<Vec2> points_;  // By guard.
  std::vector<Index> cells_;  // By guard.
  Vec2 corner_;
  double per_metre_ = 1;
  Index columns_ = 1;
  Index rows_ = 1;
  std::vector<Index> starts_;  // By cell: its first entry.
  std::vector<Entry> entries_;
};

}  // namespace skulk
