#pragma once

#include <vector>

#include "navigation/doors/chambers.h"
#include "navigation/router.h"

namespace skulk {

/// Shortest paths to which some doors are walls. A path that meets none costs no more to find than on a level without.
class DoorRouter {
 public:
  DoorRouter(Router& router, const Thresholds& thresholds, const Chambers& chambers);

  /// Adds the bends after `from`, up to and with `to`. False, adding none, if these keys give no way, or none back.
  bool extend(Place from, Place to, const Keyring& keys, std::vector<Bend>& bends);
  /// The same, whether or not there is a way back.
  bool extend_one_way(Place from, Place to, const Keyring& keys, std::vector<Bend>& bends);
  /// Likewise, through no door at all.
  bool extend_indoors(Place from, Place to, std::vector<Bend>& bends);

  Router& router() const { return router_; }
  const Thresholds& thresholds() const { return thresholds_; }
  const Chambers& chambers() const { return chambers_; }

 private:
  class ShutOut;

  bool go_round(Place from, Place to, const ShutOut& barrier, std::vector<Bend>& bends);

  Router& router_;
  const Thresholds& thresholds_;
  const Chambers& chambers_;
  std::vector<Bend> best_;
  std::vector<Bend> trial_;
};

}  // namespace skulk
