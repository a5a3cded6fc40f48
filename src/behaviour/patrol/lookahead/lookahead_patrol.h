#pragma once

#include "behaviour/patrol/lookahead/route_beam.h"
#include "behaviour/patrol/method.h"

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

  void observe() override { watch_with_guards(beat(), gaze_, watch_); }
  void direct(Guard& guard) override;
  void heed(const SightingMap& sightings) override { watch_.heed(sightings); }
  const PointSites* point_sites() const override { return &cells_; }
  void inherit(Method& old, Vec3 shift) override;
  void transfer(Archive& archive) override;
  double staleness(Vec3 point) override { return watch_.age_near(point, beat().def.body.view_range); }

 private:
  void forgive_misses(const Guard& guard);
  bool keep_first_view(Guard& guard);
  void add_view(Guard& guard, Index view);

  PointSites cells_;
  ViewTable table_;
  Watch watch_;
  Gaze gaze_;
  Prospects prospects_;
  Pull pull_;
  RouteBeam beam_;
};

}  // namespace skulk
