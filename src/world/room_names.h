#pragma once

#include <vector>

#include "skulk/barks.h"
#include "world/room_parts.h"
#include "world/world_data.h"

namespace skulk {

/// What the parts of a world's floor are called.
struct RoomNames {
  explicit RoomNames(const WorldData& world);

  /// The room of a point in the world's own coordinates, or `no_index`. It does not allocate.
  Index at(const WorldData& world, Vec3 point) const;

  std::vector<Room> rooms;  ///< The level's names in their order, then those that were generated.

 private:
  struct NamedRegion {
    Index region = 0;
    Index room = 0;
  };

  void name_regions(const WorldData& world);
  void describe(const WorldData& world, const RoomParts& found);

  RoomGrid grid_;
  std::vector<NamedRegion> regions_;  // Smallest first.
  Buckets region_buckets_;            // Of places in that.
  std::vector<Index> cell_rooms_;
};

/// They are found at the first call.
const RoomNames& room_names(const WorldData& world);

}  // namespace skulk
