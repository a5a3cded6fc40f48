#pragma once

#include <span>
#include <string>
#include <vector>

#include "skulk/world.h"

namespace skulk {

/// Where several intruders were caught, or one.
struct CatchSpot {
  Vec3 position;  ///< Of the catch in its midst.
  std::string room;
  int count = 0;
};

/// Takes the catch that has most others within 3 m and in the same room, with those others, and so on with what is
/// left, until there are `most` spots.
std::vector<CatchSpot> cluster_catches(const World& world, std::span<const Vec3> catches, std::size_t most);

/// The same, for the whole of the room with most catches. Its count is 0 if no catch is in a room.
CatchSpot deadliest_room(const World& world, std::span<const Vec3> catches);

}  // namespace skulk
