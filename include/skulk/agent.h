#pragma once

#include <cstdint>

#include "skulk/vector.h"

namespace skulk {

/// Names an agent. The id of a removed agent is refused, even when its slot is in use again.
struct AgentId {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;  ///< 0 is never valid.
  friend bool operator==(AgentId, AgentId) = default;
};

struct Pose {
  Vec3 position;       ///< The feet.
  double heading = 0;  ///< The direction of view, in degrees from +x towards +y (towards +z when y is up).
};

enum class Action {
  none,
  /// Take the body to `Intent::action_target` in any way and at any pace; following the velocity does it too. The
  /// action ends when the pose is there, or when the host calls `fail_action`.
  cross_link,
};

/// What an agent wants to do during the tick that was just stepped.
struct Intent {
  Vec3 velocity;       ///< Metres a second. It rises and falls with the floor.
  double heading = 0;  ///< Degrees to face by the end of the tick, within the body's turn rate.
  Action action = Action::none;
  Vec3 action_target;
};

enum class EventKind {
  set_out,       ///< It made a plan, which ends at `position`.
  arrived,       ///< It reached its goal, its post or a stop of its route, or saw the site that it set out for.
  blocked,       ///< It cannot get to `position`.
  link_started,  ///< It asks to cross a link to `position`.
  link_ended,
};

struct Event {
  EventKind kind = EventKind::set_out;
  AgentId agent;
  Vec3 position;
};

}  // namespace skulk
