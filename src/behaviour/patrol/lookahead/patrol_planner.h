#pragma once

#include "behaviour/patrol/lookahead/route_beam.h"

namespace skulk {

/// Makes one guard's lookahead plan at a time, and changes nothing but that guard. It holds only working memory.
class PatrolPlanner {
 public:
  PatrolPlanner(Beat& beat, const PointSites& cells, const ViewTable& table, const Watch& watch);

  void plan_for(Guard& guard);

 private:
  bool keep_first_view(Guard& guard);
  void add_view(Guard& guard, Index view);

  Beat& beat_;
  const Watch& watch_;
  Prospects prospects_;
  Pull pull_;
  RouteBeam beam_;
};

}  // namespace skulk
