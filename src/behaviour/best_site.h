#pragma once

#include <vector>

#include "behaviour/beat.h"
#include "world/roadmap.h"

namespace skulk {

/// The weights of the thesis's equations 3.1, 3.2 and 3.4.
struct SiteWeights {
  double staleness = 0;
  double distance = 0;
  double separation = 0;
  double area = 0;
};

/// A fixed site as its waypoint lists it.
struct Anchored {
  Index site = 0;
  float x = 0;  ///< Metres from the waypoint.
  float y = 0;
};

/// The chooser that picks the fittest site. Path distances come from two searches of the waypoints, where the thesis
/// finds a path from every guard to every site. On a very large level only the nearest waypoints take part.
class BestSite {
 public:
  explicit BestSite(const Beat& beat);

  /// The waypoints within a guard's horizon, nearest first.
  std::span<const Index> survey(const Guard& guard);
  /// The same, and starts a choice for that guard.
  std::span<const Index> begin(const Guard& guard);
  bool within_horizon(Index waypoint) const { return waypoint != no_index && inside_.has(waypoint); }
  const Box& horizon_box() const { return box_; }

  /// Enters a site that lies `offset` metres from a waypoint within the horizon. `age` is in seconds.
  void offer(Index site, Index waypoint, Vec2 offset, double age, double area_share = 0) {
    const Slopes& slopes = inside_[waypoint];
    candidates_.push_back({site, static_cast<float>(age), static_cast<float>(area_share),
                           static_cast<float>(slopes.own + dot(slopes.own_way, offset)),
                           static_cast<float>(slopes.others + dot(slopes.others_way, offset))});
  }
  /// The fittest site that was offered, or `no_index`.
  Index choose(const SiteWeights& weights) const;
  /// The same, and notes why if the guard is asked. `position(site)` is where a site is.
  template <typename Position>
  Index choose(const SiteWeights& weights, const Guard& guard, std::string_view subject,
               const Position& position) const {
    const Index site = choose(weights);
    if (guard.rationale && site != no_index) explain(weights, guard, subject, site, position);
    return site;
  }

 private:
  /// The two path distances at a waypoint in metres, and the ways in which they grow there.
  struct Slopes {
    double own = 0;
    double others = 0;
    Vec2 own_way;
    Vec2 others_way;
  };
  struct Candidate {
    Index site;
    float age;
    float area_share;
    float own;
    float others;
  };

  /// The weights, for candidates' own units.
  struct Scales {
    SiteWeights weights;
    double per_second = 0;
    double per_metre = 0;

    double fitness(const Candidate& candidate) const {
      return candidate.age * per_second + candidate.area_share * weights.area +
             (candidate.others * weights.separation - std::abs(candidate.own) * weights.distance) * per_metre;
    }
  };

  Scales scales_for(const SiteWeights& weights) const;
  void explain(const SiteWeights& weights, const Guard& guard, std::string_view subject, Index chosen,
               const std::function<Vec3(Index)>& position) const;
  void measure_others(const Guard& guard);
  Vec2 way_into(Index waypoint, Vec3 source) const;

  const Beat& beat_;
  GraphSearch search_;
  Scratch<Slopes> inside_;
  std::size_t horizon_ = 0;
  Box box_;
  std::vector<Candidate> candidates_;
};

/// By waypoint: the segments whose middles are nearest to it.
Lists<Anchored> anchor_segments(const Beat& beat, const Roadmap& roadmap);

/// By waypoint: the sites that are nearest to it. `position(site)` is empty for a number that is no site.
template <typename Position>
Lists<Anchored> anchor_sites(const Beat& beat, Index count, const Position& position) {
  std::vector<std::pair<Index, Anchored>> entries;
  for (Index site = 0; site < count; ++site) {
    const std::optional<Vec3> point = position(site);
    const Index waypoint = point ? beat.anchor(*point) : no_index;
    if (waypoint == no_index) continue;
    const Vec3 offset = *point - beat.waypoints.positions[waypoint];
    entries.push_back({waypoint, {site, static_cast<float>(offset.x), static_cast<float>(offset.y)}});
  }
  return {beat.waypoints.size(), entries};
}

}  // namespace skulk
