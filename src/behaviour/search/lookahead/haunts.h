#pragma once

#include <span>
#include <vector>

#include "behaviour/beat.h"
#include "world/gaze.h"

namespace skulk {

/// The sites of lookahead search: every hiding spot, and cells between them, since a player may stop anywhere.
class SearchHaunts {
 public:
  /// A site that is in the open from a waypoint.
  struct Sight {
    Index site;
    float x;  ///< The unit vector towards it; or zero if it is so dim that a guard must stop and walk up to it.
    float y;
  };

  static Result<SearchHaunts> create(const Beat& beat);

  const PointSites& sites() const { return sites_; }
  /// The waypoint that a site is got to from, or `no_index`.
  Index anchor(Index site) const { return anchors_[site]; }
  std::span<const Index> around(Index waypoint) const { return around_[waypoint]; }
  /// Of those who stop around its anchor, the share who stop at the site.
  float share(Index site) const { return shares_[site]; }
  /// How well the sites around a waypoint hide someone: 1 for each bare cell, and much more for a hiding spot.
  float appeal(Index waypoint) const { return appeals_[waypoint]; }
  /// Metres from a waypoint to the best of its sites.
  float depth(Index waypoint) const { return depths_[waypoint]; }

  /// Whether a searcher whose feet are at `from` is near enough to make out somebody at a site, in its light and cover.
  bool shows(Index site, Vec3 from);
  /// What a guard there could make out by turning, with doors and lights as they are; and the sites around the waypoint
  /// however dim, as it can walk up to them. Valid until the next call.
  std::span<const Sight> seen_from(Index waypoint);

 private:
  struct Run {
    Index first = 0;
    Index count = 0;
  };

  explicit SearchHaunts(const Beat& beat);
  void forget_if_changed();

  const Beat& beat_;
  PointSites sites_;
  std::vector<Index> anchors_;
  std::vector<float> shares_;
  Lists<Index> around_;
  std::vector<float> appeals_;
  std::vector<float> depths_;

  // These are found when first asked for, since a search uses few of a large level's. They cannot change a result.
  Gaze gaze_;
  Scratch<float> notice_ranges_;  // By site; metres.
  Scratch<Run> runs_;             // By waypoint.
  std::vector<Sight> sights_;
  std::uint64_t changes_ = 0;  // Of doors and lights.
};

}  // namespace skulk
