// What agents want, and what happens to them.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/body.h"

// NOLINTBEGIN(modernize-*): this is C.
typedef int32_t skulk_role;
enum {
  SKULK_ROLE_GUARD = 0,
  SKULK_ROLE_INTRUDER = 1,
  SKULK_ROLE_CAMERA = 2,
};

/// How a stretch of a path is travelled.
typedef int32_t skulk_ability;
enum {
  SKULK_ABILITY_WALK = 0,
  SKULK_ABILITY_CROUCH = 1,
  SKULK_ABILITY_JUMP = 2,    ///< The step's points follow the arc.
  SKULK_ABILITY_CRAWL = 3,   ///< The points lie on the wall or ceiling.
  SKULK_ABILITY_LINK = 4,    ///< A hand-made link.
  SKULK_ABILITY_PUSH = 5,    ///< Walk, pushing an obstacle ahead.
  SKULK_ABILITY_OPEN = 6,    ///< Stand and open a door; the step has one point.
  SKULK_ABILITY_TAKE = 7,    ///< Stand and take a pickup or a key, or throw a switch; the step has one point.
  SKULK_ABILITY_CUSTOM = 8,  ///< An ability of your own.
};

/// A request to the host, which ends it by finishing or failing it, or by taking the body to its end.
typedef int32_t skulk_action;
enum {
  SKULK_ACTION_NONE = 0,
  SKULK_ACTION_CROSS_LINK = 1,   ///< Take the body to `action_target` in any way; following the velocity does it too.
  SKULK_ACTION_TELEPORT = 2,     ///< Put the body at `action_target`. There is no velocity.
  SKULK_ACTION_OPEN = 3,         ///< Open the door. The body stands at `action_target`.
  SKULK_ACTION_TAKE = 4,         ///< Take the pickup or the key, or throw the switch.
  SKULK_ACTION_PUSH = 5,         ///< Follow the velocity to `action_target`, and move the obstacle with the body.
  SKULK_ACTION_CLOSE = 6,        ///< Shut the door.
  SKULK_ACTION_INSPECT = 7,      ///< Open the locker, or look over what lies at `action_target`.
  SKULK_ACTION_WAKE = 8,         ///< Bring round the guard who lies at `action_target`.
  SKULK_ACTION_RAISE_ALARM = 9,  ///< Press the alarm panel.
  SKULK_ACTION_RELIGHT = 10,     ///< Switch the light back on.
};

/// What an agent wants to do during the tick that was just stepped.
typedef struct skulk_intent {
  skulk_vec3 velocity;  ///< Metres a second. It rises and falls with the floor.
  double heading;       ///< To face by the end of the tick, within the body's turn rate.
  skulk_action action;
  skulk_stance stance;
  skulk_vec3 action_target;
  skulk_ability ability;  ///< Of the step of its path that it is on.
  uint32_t item;          ///< Which link, obstacle, door, marker or custom ability that step is for, or SKULK_NO_ITEM.
  const char* name;       ///< Of that item.
  skulk_vec3 up;          ///< The unit vector away from the floor, or from the wall or ceiling that it crawls on.
} skulk_intent;

typedef int32_t skulk_alert_state;
enum {
  SKULK_ALERT_STATE_CALM = 0,
  SKULK_ALERT_STATE_SUSPICIOUS = 1,     ///< It has stopped to stare at something.
  SKULK_ALERT_STATE_INVESTIGATING = 2,  ///< It goes to look.
  SKULK_ALERT_STATE_CHASING = 3,
  SKULK_ALERT_STATE_SEARCHING = 4,
  SKULK_ALERT_STATE_WARY = 5,         ///< It patrols again, and is quicker to notice.
  SKULK_ALERT_STATE_UNCONSCIOUS = 6,  ///< Or a camera that is off.
};

/// Why a guard knows something, or why something changed.
typedef int32_t skulk_reason;
enum {
  SKULK_REASON_NONE = 0,
  SKULK_REASON_SIGHT = 1,
  SKULK_REASON_TOUCH = 2,
  SKULK_REASON_NOISE = 3,
  SKULK_REASON_EVIDENCE = 4,
  SKULK_REASON_BODY = 5,   ///< Of a guard who was knocked out.
  SKULK_REASON_SHOUT = 6,  ///< From another guard within earshot.
  SKULK_REASON_RADIO = 7,
  SKULK_REASON_CAMERA = 8,
  SKULK_REASON_ALARM = 9,
  SKULK_REASON_MISSING_GUARD = 10,
  SKULK_REASON_LOCKER = 11,      ///< It saw one entered, or found someone in one.
  SKULK_REASON_LOST_SIGHT = 12,  ///< Of the intruder.
  SKULK_REASON_NOTHING_FOUND = 13,
  SKULK_REASON_TIME_PASSED = 14,
  SKULK_REASON_GUARD = 15,  ///< Another guard did it, or this one.
  SKULK_REASON_HOST = 16,   ///< The game said so.
};

typedef int32_t skulk_event_kind;
enum {
  SKULK_EVENT_KIND_SET_OUT = 0,       ///< It made a plan, which ends at `position`.
  SKULK_EVENT_KIND_ARRIVED = 1,       ///< At its goal, its post or a stop; or it saw the site that it set out for.
  SKULK_EVENT_KIND_BLOCKED = 2,       ///< It cannot get to `position`.
  SKULK_EVENT_KIND_LINK_STARTED = 3,  ///< It asks to cross a link to `position`.
  SKULK_EVENT_KIND_LINK_ENDED = 4,
  SKULK_EVENT_KIND_ACTION_STARTED = 5,  ///< It asks for `action`, on the door, light or marker `item` if any.
  SKULK_EVENT_KIND_ACTION_ENDED = 6,
  SKULK_EVENT_KIND_GAVE_WAY = 7,        ///< It began to make room for another agent.
  SKULK_EVENT_KIND_PATH_MARKED = 8,     ///< Its path meets a place that is changing, at `position`.
  SKULK_EVENT_KIND_RETRYING = 9,        ///< It got no farther, and plans again.
  SKULK_EVENT_KIND_STUCK = 10,          ///< It got no farther after its retries, and has given up the trip.
  SKULK_EVENT_KIND_STATE_CHANGED = 11,  ///< It is now in `state`.
  SKULK_EVENT_KIND_SPOTTED = 12,        ///< It recognised the intruder `other` at `position`.
  SKULK_EVENT_KIND_LOST = 13,           ///< It no longer sees the intruder `other`, who was last at `position`.
  SKULK_EVENT_KIND_CAUGHT = 14,         ///< It has come within reach of the intruder `other`.
  SKULK_EVENT_KIND_HEARD = 15,          ///< A noise, which seemed to come from `position`.
  SKULK_EVENT_KIND_FOUND = 16,          ///< Evidence, or the body of the guard `other`, at `position`.
  SKULK_EVENT_KIND_TOLD = 17,           ///< By `other`, of something at `position`.
  SKULK_EVENT_KIND_MISSED = 18,         ///< It noticed that the guard `other` is gone.
  SKULK_EVENT_KIND_ALARM_RAISED = 19,   ///< At the marker `item` if a guard did it; or else by a camera or the game.
  SKULK_EVENT_KIND_ALARM_ENDED = 20,
  SKULK_EVENT_KIND_DOOR_CHANGED = 21,    ///< The door `item`.
  SKULK_EVENT_KIND_LIGHT_CHANGED = 22,   ///< The light `item`.
  SKULK_EVENT_KIND_LOCKER_OPENED = 23,   ///< The marker `item`. `other` is who was in it, if anyone.
  SKULK_EVENT_KIND_SCRIPT_STARTED = 24,  ///< It broke off what it was doing for the game's script.
  SKULK_EVENT_KIND_SCRIPT_ENDED = 25,
  SKULK_EVENT_KIND_BARK_STARTED = 26,  ///< It began the line `item`.
  SKULK_EVENT_KIND_BARK_ENDED = 27,
};

/// Why an agent does not get to its goal.
typedef int32_t skulk_trouble;
enum {
  SKULK_TROUBLE_NONE = 0,
  SKULK_TROUBLE_NO_WAY = 1,         ///< No path reaches the goal.
  SKULK_TROUBLE_NO_GOAL = 2,        ///< The goal is off the floor, names nothing, or is an agent that was removed.
  SKULK_TROUBLE_OFF_FLOOR = 3,      ///< The body is not where it can stand.
  SKULK_TROUBLE_NO_PROGRESS = 4,    ///< The body does not move as it intends to.
  SKULK_TROUBLE_CROWDED = 5,        ///< Other agents are in its way.
  SKULK_TROUBLE_ACTION_FAILED = 6,  ///< The host failed an action, or never ended it.
};

typedef struct skulk_event {
  skulk_event_kind kind;
  skulk_reason reason;
  skulk_agent agent;
  skulk_agent other;  ///< Whom it is about, if anyone.
  skulk_vec3 position;
  skulk_alert_state state;  ///< A guard's, after the event.
  skulk_trouble trouble;    ///< Of a retry, and of a navigator's agent that is blocked or stuck.
  skulk_action action;      ///< That started or ended.
  uint32_t item;            ///< What it is about, if its kind says so; or else SKULK_NO_ITEM.
} skulk_event;
// NOLINTEND(modernize-*)
