#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "skulk/body.h"
#include "skulk/vector.h"

namespace skulk {

enum class Ability;  // In skulk/path.h.

/// Names an agent. The id of a removed agent is refused, even when its slot is in use again.
struct AgentId {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;  ///< Never 0 in an id that Skulk made. With a slot of 0 too, it is nobody.
  friend bool operator==(AgentId, AgentId) = default;
};

/// The `item` of what is about no door, light, marker or the like.
inline constexpr std::size_t no_item = 0xFFFFFFFF;

enum class Role { guard, intruder, camera };

struct Pose {
  Vec3 position;       ///< The feet.
  double heading = 0;  ///< The direction of view, in degrees from +x towards +y (towards +z when y is up).
};

/// A request to the host, which ends it with `finish_action` or `fail_action`, or by taking the body to its end.
enum class Action {
  none,
  /// Take the body to `Intent::action_target` in any way and at any pace; following the velocity does it too. The
  /// action ends when the pose is there, or when the host calls `fail_action`.
  cross_link,
  teleport,     ///< Put the body at `action_target`. There is no velocity.
  open,         ///< Open the door. The body stands at `action_target`.
  take,         ///< Take the pickup or the key, or throw the switch. The body stands at `action_target`.
  push,         ///< Follow the velocity to `action_target`, and move the obstacle with the body.
  close,        ///< Shut the door.
  inspect,      ///< Open the locker, or look over what lies at `action_target`.
  wake,         ///< Bring round the guard who lies at `action_target`.
  raise_alarm,  ///< Press the alarm panel.
  relight,      ///< Switch the light back on.
};

/// What an agent wants to do during the tick that was just stepped.
struct Intent {
  Vec3 velocity;       ///< Metres a second. It rises and falls with the floor.
  double heading = 0;  ///< Degrees to face by the end of the tick, within the body's turn rate.
  Action action = Action::none;
  Vec3 action_target;
  Stance stance = Stance::standing;
  Ability ability{};           ///< Of the step of its path that it is on.
  std::string_view name{};     ///< Of that step's link, obstacle, door, marker or custom ability.
  std::size_t item = no_item;  ///< Which of those it is, as in `PathStep`.
  Vec3 up{};                   ///< The unit vector away from the floor, or from the wall or ceiling that it crawls on.
};

enum class AlertState {
  calm,
  suspicious,     ///< It has stopped to stare at something.
  investigating,  ///< It goes to look.
  chasing,
  searching,
  wary,         ///< It patrols again, and is quicker to notice.
  unconscious,  ///< Or a camera that is off.
};

/// Why a guard knows something, or why something changed.
enum class Reason {
  none,
  sight,
  touch,
  noise,
  evidence,
  body,   ///< Of a guard who was knocked out.
  shout,  ///< From another guard within earshot.
  radio,
  camera,
  alarm,
  missing_guard,
  locker,      ///< It saw one entered, or found someone in one.
  lost_sight,  ///< Of the intruder.
  nothing_found,
  time_passed,
  guard,  ///< Another guard did it, or this one.
  host,   ///< The game said so.
};

enum class EventKind {
  set_out,       ///< It made a plan, which ends at `position`. An alert guard gives its `reason`.
  arrived,       ///< It reached its goal, its post or a stop of its route, or saw the site that it set out for.
  blocked,       ///< It cannot get to `position`.
  link_started,  ///< It asks to cross a link to `position`.
  link_ended,
  action_started,  ///< It asks for `action`, on the door, light or marker `item` if there is one.
  action_ended,
  gave_way,       ///< It began to make room for another agent.
  path_marked,    ///< Its path meets a place that is changing, at `position`.
  retrying,       ///< It got no farther, and plans again.
  stuck,          ///< It got no farther after its retries, and has given up the trip.
  state_changed,  ///< It is now in `state`.
  spotted,        ///< It recognised the intruder `other` at `position`.
  lost,           ///< It no longer sees the intruder `other`, who was last at `position`.
  caught,         ///< It has come within reach of the intruder `other`. What follows is up to the game.
  heard,          ///< A noise, which seemed to come from `position`.
  found,          ///< Evidence, or the body of the guard `other`, at `position`.
  told,           ///< By `other`, of something at `position`.
  missed,         ///< It noticed that the guard `other` is gone.
  alarm_raised,   ///< At the marker `item` if a guard did it; or else by a camera or the game.
  alarm_ended,
  door_changed,    ///< The door `item`.
  light_changed,   ///< The light `item`.
  locker_opened,   ///< The marker `item`. `other` is who was in it, if anyone.
  script_started,  ///< It broke off what it was doing for the game's script.
  script_ended,
  bark_started,  ///< It began the line `item`.
  bark_ended,
};

/// Why an agent does not get to its goal.
enum class Trouble {
  none,
  no_way,         ///< No path reaches the goal.
  no_goal,        ///< The goal is off the floor, or names nothing, or is an agent that was removed.
  off_floor,      ///< The body is not where it can stand.
  no_progress,    ///< The body does not move as it intends to.
  crowded,        ///< Other agents are in its way.
  action_failed,  ///< The host failed an action, or never ended it.
};

struct Event {
  EventKind kind = EventKind::set_out;
  AgentId agent;
  Vec3 position;
  Trouble trouble = Trouble::none;  ///< Of `retrying`, and of a Navigator's `blocked` and `stuck`.
  Reason reason = Reason::none;
  AlertState state = AlertState::calm;  ///< A guard's, after the event.
  AgentId other{};                      ///< Whom it is about, if anyone.
  std::size_t item = no_item;           ///< What it is about, if its kind says so.
  Action action = Action::none;         ///< That started or ended.
};

}  // namespace skulk
