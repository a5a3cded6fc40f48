#pragma once

#include "skulk/bot.h"
#include "world/doorways.h"
#include "world/eye.h"

namespace skulk {

/// Whether nothing stands between the eyes of two such bodies. It is the same either way round.
inline bool eyes_meet(const WorldData& world, const Doorways& doors, const Body& body, Vec3 feet, Vec3 other) {
  const double height = body.eye_height(Stance::standing);
  return ray_reaches(world, {{}, feet, height, true, &doors}, lifted(other, height));
}

/// What a fighter has in view at one moment. Points are on the floor, in the world's own coordinates.
struct FighterView {
  static constexpr double close_by = 2;  ///< Metres within which it is aware of all round it.

  const WorldData& world;
  const Doorways& doors;
  const Body& body;
  Vec3 feet;
  Cone cone;

  bool sees(Vec3 point) const {
    const Vec2 offset = plan(point - feet);
    return (cone.holds(offset) || squared(offset) < squared(close_by)) && eyes_meet(world, doors, body, feet, point);
  }
};

}  // namespace skulk
