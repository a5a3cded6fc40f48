#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "skulk/director.h"
#include "skulk/path.h"

// The reference host: what its kinds of round share. It drives the director through the public interface alone.
namespace skulk {

inline constexpr double standard_tick = 0.02;  ///< Seconds.

/// A tenth of the longer side of the level seen from above, in metres.
double standard_range(const World& world);

struct RoundDef {
  DirectorDef director{};  ///< Its seed and the round's number fix the whole round.
  int guards = 4;
  double seconds = 120;
  std::vector<Orders> orders{};   ///< For the first guards.
  std::vector<Vec3> sightings{};  ///< Where intruders were seen before. With none, the guards keep none.

  int ticks() const { return static_cast<int>(std::lround(seconds / standard_tick)); }
  Orders orders_for(std::size_t guard) const { return guard < orders.size() ? orders[guard] : Orders{}; }
};

/// A round's intruder.
struct Fugitive {
  AgentId id;
  Pose pose;
  Stance stance = Stance::standing;
  std::optional<std::size_t> locker{};  ///< The marker of the one that it is in.
  bool in_view = false;                 ///< In the bare cone of some guard, with no wall or shut door between.
};

/// One tick of a round. Guard k's agent has slot k.
struct Moment {
  int tick = 0;
  std::span<const Pose> guards;
  std::span<const Event> events;  ///< Of the step that follows these poses.
  const Director& director;       ///< As that step left it.
  std::span<const AgentId> guard_ids;
  std::span<const AgentId> cameras{};
  std::optional<Fugitive> intruder{};
  std::optional<Vec3> goal{};  ///< Of a sneak round.

  double time() const { return tick * standard_tick; }
};

/// The first guard takes a random corner, and each next one the corner farthest by path from those before. A guard
/// with a post or route starts there instead, and one with a zone on a corner of it. The method plays no part.
Result<std::vector<Pose>> place_guards(const World& world, const RoundDef& def, int round);

/// Where a body that does exactly as it intends is after `seconds`.
inline Pose follow(const Pose& pose, const Intent& intent, double seconds) {
  return {intent.action == Action::teleport ? intent.action_target : pose.position + intent.velocity * seconds,
          intent.heading};
}

/// Adds a camera at each marker of the kind "camera".
Result<std::vector<AgentId>> mount_cameras(const Level& level, Director& director);

/// Each key that a door names, once.
std::vector<std::string> door_keys(const Level& level);

/// Times an intruder at a door.
class DoorWork {
 public:
  /// Call at each tick. Whether it has now been at one door for as long as that takes to open.
  bool opens(const Level& level, const Intent& intent);

 private:
  std::size_t door_ = no_item;
  double seconds_ = 0;
};

/// A round's director, and its guards' bodies. Each guard has every door's key.
struct Garrison {
  static Result<Garrison> create(const World& world, const RoundDef& def, int round, std::vector<Pose> poses);

  /// Each body does for a tick exactly as it intends.
  Result<void> move();
  /// After the round's last tick there is no step, and so there are no events.
  Moment moment(int tick, bool last) const {
    return {tick, poses, last ? std::span<const Event>{} : director.events(), director, ids};
  }

  Director director;
  std::vector<Pose> poses;
  std::vector<AgentId> ids{};
};

}  // namespace skulk
