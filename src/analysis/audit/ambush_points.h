#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/audit/survey.h"

namespace skulk {

/// Counts, for each cell, the chances to step out behind a guard. There is one when a guard comes within 2 m and has
/// its back to the cell, with nothing between the two, and no guard has seen the cell for 5 s.
class AmbushMeter {
 public:
  /// It keeps the first three. `tick` is the seconds between calls of `add`.
  AmbushMeter(const WorldData& world, const MeasureCells& cells, const Doorways& doors, double tick);

  /// Call after each `add` of the PatrolMeter whose `records` these are.
  void add(std::span<const Pose> guards, const std::vector<CellRecord>& records);
  const std::vector<int>& chances() const { return chances_; }

 private:
  const WorldData& world_;
  const MeasureCells& cells_;
  const Doorways& doors_;
  int lull_;  // Ticks that a cell must have been hidden, and that part one chance from the next.
  int ticks_ = -1;
  std::vector<int> chances_;
  std::vector<int> last_chances_;  // By cell: the last tick at which there was one.
};

struct AmbushPoint {
  Vec3 position;
  std::string room;
  double chances = 0;  ///< In a minute.
  double watched = 0;  ///< The share of the time that it is in view.
};

/// Of the cells that are watched no more than half of all are and have at least a chance in a round, those with most
/// chances, each 4 m or more from those before it.
std::vector<AmbushPoint> find_ambush_points(const World& world, const PatrolSurvey& survey, std::size_t most);

}  // namespace skulk
