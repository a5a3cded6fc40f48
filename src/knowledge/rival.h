#pragma once

#include "knowledge/lead.h"

namespace skulk {

/// What a sneaker knows of a guard or a camera. It is all that its planner is given about them.
struct Rival {
  AgentId id;
  Pose pose;              ///< In the world's own coordinates.
  Vec3 velocity;          ///< Metres a second.
  double turning = 0;     ///< Degrees a second, anticlockwise.
  double known_at = 0;    ///< When all that was so, in the sneaker's seconds.
  double view_range = 0;  ///< Metres; at most that of `SneakDef::guard`.
  double view_angle = 0;  ///< Degrees.
  bool camera = false;
};

inline void transfer(Archive& archive, Rival& rival) {
  transfer(archive, rival.id);
  transfer_position(archive, rival.pose.position);
  transfer_position(archive, rival.velocity);
  archive.fields(rival.pose.heading, rival.turning, rival.known_at, rival.view_range, rival.view_angle, rival.camera);
  archive.require(std::abs(rival.pose.heading) <= 180 && std::abs(rival.turning) <= 1e13 &&
                  std::abs(rival.known_at) <= 1e13 && rival.view_range >= 0 && rival.view_range <= 1e4 &&
                  rival.view_angle >= 0 && rival.view_angle <= 360);
}

}  // namespace skulk
