#pragma once

#include "behaviour/best_site.h"
#include "behaviour/patrol/method.h"
#include "behaviour/patrol/surveyor.h"

namespace skulk {

/// Grid cells, staleness, best site: section 3.2 of the thesis.
class GridPatrol : public Method {
 public:
  GridPatrol(Beat& beat, PointSites cells);

  void observe() override { surveyor_.survey(beat(), watch_); }
  void direct(Guard& guard) override;
  void heed(const SightingMap& sightings) override { watch_.heed(sightings); }
  const PointSites* point_sites() const override { return &cells_; }
  void inherit(Method& old, Vec3 shift) override;
  void transfer(Archive& archive) override;
  double staleness(Vec3 point) override { return watch_.age_near(point, beat().def.body.view_range); }

 private:
  PointSites cells_;
  Lists<Anchored> anchored_;
  Watch watch_;
  Surveyor surveyor_;
  BestSite chooser_;
};

}  // namespace skulk
