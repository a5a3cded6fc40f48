#pragma once

#include "behaviour/patrol/lookahead/patrol_planner.h"
#include "behaviour/patrol/method.h"
#include "behaviour/patrol/surveyor.h"

namespace skulk {

/// Grid cells, staleness, lookahead: Skulk's own patrol. Each guard plans a few ranges ahead, walks the start of that
/// plan, and plans again. The tag of each leg that it plans is the number of a view.
class LookaheadPatrol : public Method {
 public:
  LookaheadPatrol(Beat& beat, PointSites cells);

  /// Metres. A view then spans about four blocks.
  static double cell_size(const Beat& beat);
  /// Metres from the walls that cells are kept: about as deep in a corner as someone could stand.
  static double cell_inset(const Beat& beat);

  void observe() override { surveyor_.survey(beat(), watch_, survey_interval()); }
  double survey_interval() const override;
  void direct(Guard& guard) override;
  bool may_plan(const Guard& guard) const override;
  bool plans_in_lanes() const override { return true; }
  void make_room() override;
  bool begin_plan(Guard& guard) override;
  void finish_plan(Index lane, Guard& guard) override { planners_[lane]->plan_for(guard); }
  void heed(const SightingMap& sightings) override { watch_.heed(sightings); }
  const PointSites* point_sites() const override { return &cells_; }
  void inherit(Method& old, Vec3 shift) override;
  void transfer(Archive& archive) override;
  double staleness(Vec3 point) override { return watch_.age_near(point, beat().def.body.view_range); }

 private:
  void forgive_misses(const Guard& guard);

  PointSites cells_;
  ViewTable table_;
  Watch watch_;
  Surveyor surveyor_;
  std::vector<std::unique_ptr<PatrolPlanner>> planners_;  // By lane.
};

}  // namespace skulk
