#pragma once

#include <vector>

#include "analysis/patrol_meter.h"

namespace skulk {

/// A patch of floor that the guards neglect.
struct BlindSpot {
  Vec3 position;       ///< Its worst cell.
  double area = 0;     ///< Square metres.
  double unseen = 0;   ///< Seconds at a stretch, at that cell.
  std::string region;  ///< The name of the region that it is in, if any.
};

/// Joins the neighbouring cells that went unseen for `threshold` seconds or more at a stretch. Worst first, then
/// largest.
std::vector<BlindSpot> find_blind_spots(const World& world, const MeasureCells& cells,
                                        const std::vector<CellRecord>& records, double threshold);

}  // namespace skulk
