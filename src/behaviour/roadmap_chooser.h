#pragma once

#include "behaviour/best_route.h"
#include "behaviour/nearest_sites.h"

namespace skulk {

/// A field on the roadmap's segments, as its chooser sees it: staleness on patrol, and likelihood in a search.
class SegmentField {
 public:
  /// How much the segment wants seeing, on any scale from 0.
  virtual double worth(Index segment) const = 0;
  /// Whether the segment is the guard's business at all.
  virtual bool admits(const Guard& guard, Index segment) const = 0;
  /// The point of the segment that a guard sets out to see.
  virtual Vec3 target(const Guard& guard, Index segment) const = 0;
  /// Counts the segment as seen.
  virtual void forgive(Index segment) = 0;

 protected:
  SegmentField() = default;
  SegmentField(const SegmentField&) = default;
  SegmentField& operator=(const SegmentField&) = default;
  ~SegmentField() = default;
};

/// A roadmap, and the two ways to choose on it: sections 3.3.2 and 5.3.2 of the thesis.
class RoadmapChooser {
 public:
  RoadmapChooser(Beat& beat, const RoadmapDef& def);
  RoadmapChooser(const RoadmapChooser&) = delete;
  RoadmapChooser& operator=(const RoadmapChooser&) = delete;

  /// Plans for a guard that has no errand. Its errand's site is the last segment, and its claims are the segments of
  /// its route. False if there is nothing to choose from.
  bool assign(Guard& guard, SegmentField& field);
  /// Whether what the guard holds are segments.
  bool fits(const Guard& guard, bool own_errand) const;

  const Roadmap& roadmap() const { return roadmap_; }
  /// The segment that is nearest to a waypoint by path, or `no_index`.
  Index nearest_segment(Index waypoint) const { return waypoint == no_index ? no_index : nearest_[waypoint].site; }

 private:
  /// What a segment adds to a route.
  struct Merit {
    double worth = 0;
    double solitude = 0;
    double connectivity = 0;
  };

  /// `most` is the greatest worth within reach.
  Merit merit_of(Index number, const SegmentField& field, double most) const;
  void explain_route(const Guard& guard, const SegmentField& field, double most, Index chosen) const;
  bool plan_route(Guard& guard, const SegmentField& field);
  bool plan_segment(Guard& guard, SegmentField& field);
  void follow(Guard& guard, const std::vector<Index>& route);

  Beat& beat_;
  RoadmapDef def_;
  Roadmap roadmap_;
  std::vector<Place> places_;  // By node.
  std::vector<Index> doors_;   // By segment: the one that it goes through, or `no_index`.
  Lists<Anchored> anchored_;
  std::vector<NearestSite> nearest_;
  BestSite best_site_;
  BestRoute best_route_;
  Scratch<Index> passing_;  // By segment: how many other guards plan to pass.
};

}  // namespace skulk
