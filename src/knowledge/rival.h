#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "knowledge/lead.h"
#include "skulk/sneak.h"

namespace skulk {

inline constexpr std::size_t most_rivals = 1000;

/// Metres that any rival sees at most.
inline double longest_view(const SneakDef& def) { return std::max(def.guard.view_range, def.longest_view); }

/// What a sneaker knows of a guard or a camera. It is all that its planner is given about them.
struct Rival {
  AgentId id;
  Pose pose;              ///< In the world's own coordinates.
  Vec3 velocity;          ///< Metres a second.
  double turning = 0;     ///< Degrees a second, anticlockwise.
  double known_at = 0;    ///< When all that was so, in the sneaker's seconds.
  double view_range = 0;  ///< Metres; at most the `longest_view`.
  double view_angle = 0;  ///< Degrees.
  bool camera = false;
};

/// The order of a list of them.
inline bool by_id(const Rival& first, const Rival& second) {
  return std::tie(first.id.slot, first.id.generation) < std::tie(second.id.slot, second.id.generation);
}

inline void transfer(Archive& archive, Rival& rival) {
  transfer(archive, rival.id);
  transfer_position(archive, rival.pose.position);
  transfer_position(archive, rival.velocity);
  archive.fields(rival.pose.heading, rival.turning, rival.known_at, rival.view_range, rival.view_angle, rival.camera);
  archive.require(std::abs(rival.pose.heading) <= 180 && std::abs(rival.turning) <= 1e13 &&
                  std::abs(rival.known_at) <= 1e13 && rival.view_range >= 0 && rival.view_range <= 1e4 &&
                  rival.view_angle >= 0 && rival.view_angle <= 360);
}

/// One that is out of order, sees farther than `view_range` metres or is known from after `now` is a bad read.
inline void transfer_rivals(Archive& archive, std::vector<Rival>& rivals, double view_range, double now) {
  archive.list(rivals, [&](Rival& rival) {
    transfer(archive, rival);
    archive.require(rival.view_range <= view_range && rival.known_at >= 0 && rival.known_at <= now &&
                    (&rival == rivals.data() || by_id(*(&rival - 1), rival)));
  });
  archive.require(rivals.size() <= most_rivals);
}

}  // namespace skulk
