#pragma once

#include "behaviour/patrol/method.h"
#include "behaviour/patrol/surveyor.h"
#include "behaviour/roadmap_chooser.h"

namespace skulk {

/// Skeleton segments, staleness, best route or best site: section 3.3 of the thesis.
class RoadmapPatrol final : public Method, public SegmentField {
 public:
  explicit RoadmapPatrol(Beat& beat);

  void observe() override { surveyor_.survey(beat(), watch_); }
  void direct(Guard& guard) override;
  void heed(const SightingMap& sightings) override;
  const PointSites* point_sites() const override { return &roadmap().points; }
  void inherit(Method& old, Vec3 shift) override;
  void transfer(Archive& archive) override;
  double staleness(Vec3 point) override { return watch_.age_near(point, beat().def.body.view_range); }

  /// Seconds since the last part of the segment was seen.
  double worth(Index segment) const override;
  /// Whether it is in the guard's zone.
  bool admits(const Guard& guard, Index segment) const override;
  Vec3 target(const Guard& /*guard*/, Index segment) const override { return roadmap().middle(segment); }
  void forgive(Index segment) override;

  /// Plans for a guard that has no errand. Its errand's site is the last segment.
  void assign(Guard& guard);
  const Roadmap& roadmap() const { return chooser_.roadmap(); }
  Index nearest_segment(Index waypoint) const { return chooser_.nearest_segment(waypoint); }

 private:
  bool return_to_sighting(Guard& guard);

  RoadmapChooser chooser_;
  Watch watch_;
  Surveyor surveyor_;
  std::vector<Index> marked_;  // Segments that sightings have made more important.
  double length_ = 0;          // Metres of roadmap, once sightings are kept.
};

}  // namespace skulk
