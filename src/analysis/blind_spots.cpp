#include "analysis/blind_spots.h"

#include <algorithm>
#include <tuple>

#include "core/groups.h"
#include "world/world_data.h"

namespace skulk {

std::vector<BlindSpot> find_blind_spots(const World& world, const MeasureCells& cells,
                                        const std::vector<CellRecord>& records, double threshold) {
  const WorldData& data = *world.data();
  const auto blind = [&](Index cell) { return records[cell].longest >= threshold; };
  const double reach = 1.5 * cells.size;  // The eight cells around.
  Groups patches(count_of(records));
  for (Index cell = 0; cell < records.size(); ++cell) {
    if (!blind(cell)) continue;
    cells.buckets.within(box_around(plan(data.frame.turned(cells.centres[cell])), reach), [&](Index other) {
      if (blind(other) && distance(cells.centres[cell], cells.centres[other]) < reach) patches.join(cell, other);
    });
  }
  std::vector<BlindSpot> spots;
  std::vector<Index> numbers(records.size(), no_index);
  for (Index cell = 0; cell < records.size(); ++cell) {
    if (!blind(cell)) continue;
    if (patches.of(cell) == cell) {
      numbers[cell] = count_of(spots);
      spots.emplace_back();
    }
    BlindSpot& spot = spots[numbers[patches.of(cell)]];
    spot.area += squared(cells.size);
    if (records[cell].longest <= spot.unseen) continue;
    spot.unseen = records[cell].longest;
    spot.position = cells.centres[cell];
  }
  for (BlindSpot& spot : spots)
    for (Index region = 0; region < world.regions().size(); ++region)
      if (data.regions.contains(region, data.frame.inward(spot.position))) spot.region = world.regions()[region].name;
  std::stable_sort(spots.begin(), spots.end(), [](const BlindSpot& a, const BlindSpot& b) {
    return std::tie(a.unseen, a.area) > std::tie(b.unseen, b.area);
  });
  return spots;
}

}  // namespace skulk
