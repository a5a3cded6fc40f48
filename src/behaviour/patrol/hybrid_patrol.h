#pragma once

#include <vector>

#include "behaviour/patrol/roadmap_patrol.h"
#include "behaviour/patrol/vismesh_patrol.h"

namespace skulk {

/// What section 9.2.1 of the thesis proposes: the roadmap keeps guards apart on the main ways, and a guard who comes
/// to a dead end that is due searches all of it by the VisMesh before going on.
class HybridPatrol : public Method {
 public:
  explicit HybridPatrol(Beat& beat);

  void observe() override;
  void direct(Guard& guard) override;
  void heed(const SightingMap& sightings) override;
  const PointSites* point_sites() const override { return main_ways_.point_sites(); }
  void inherit(Method& old, Vec3 shift) override;
  void transfer(Archive& archive) override;
  double staleness(Vec3 point) override { return main_ways_.staleness(point); }

 private:
  Index dead_end_at(Index waypoint) const;
  Index due_dead_end(const Guard& guard) const;
  bool sweep(Guard& guard);

  RoadmapPatrol main_ways_;
  VisMeshPatrol rooms_;
  std::vector<Index> dead_ends_;  // By segment. A dead end is numbered by one of its segments.
  Lists<Index> spaces_;           // By dead end: the VisMesh's spaces that reach into it.
  Lists<Index> segments_;         // By dead end.
  std::vector<double> due_at_;    // By dead end.
  std::vector<double> rests_;     // By dead end: seconds from one search to the next.
  std::vector<double> hastes_;    // By dead end: seconds by which sightings bring the next search forward.
};

}  // namespace skulk
