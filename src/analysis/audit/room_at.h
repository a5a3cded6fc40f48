#pragma once

#include <string>

#include "skulk/barks.h"

namespace skulk {

/// Empty where there is no room.
inline std::string room_name_at(const World& world, Vec3 point) {
  const Room* room = room_at(world, point);
  return room == nullptr ? "" : room->name;
}

}  // namespace skulk
