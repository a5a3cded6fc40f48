// What guards sense, and how they take it.
#pragma once

#include "skulk/c/agent.h"
#include "skulk/c/base.h"
#include "skulk/c/body.h"
#include "skulk/c/level_items.h"

// NOLINTBEGIN(modernize-*): this is C.
/// A guard's central cone is the view of its body. Its side cone is wider, shorter and slower.
typedef struct skulk_senses_def {
  uint32_t size;
  skulk_bool plain;  ///< Whoever is in the bare cone is recognised at once. There is no light, hearing or suspicion.
  double notice_seconds;  ///< That a meter takes to fill when every factor is 1; 0.001 to 3600.
  double hold_seconds;    ///< That a meter stays after the last sign of anything; 0 to 3600.
  double drain_seconds;   ///< That a full meter then takes to empty; 0.001 to 3600.
  double side_angle;      ///< From one edge of the side cone to the other, 0 to 360.
  double side_range;      ///< Its share of the view's range, 0 to 1.
  double point_blank;     ///< Metres within which darkness, smoke and foliage hide nothing; 0 to 100.
  double footstep_range;  ///< That the steps of an upright intruder carry at its full speed; 0 to 100.
} skulk_senses_def;
SKULK_API skulk_status skulk_senses_def_init(skulk_senses_def* def, uint32_t def_size);

/// How noticeable an intruder is, apart from its pose.
typedef struct skulk_presence {
  uint32_t size;
  skulk_stance stance;
  skulk_bool has_light;  ///< If not, the level's lights count.
  uint32_t reserved;
  double light;      ///< 0 to 1, as the game measures it.
  double suspicion;  ///< 0 to 100 times as fast as usual: under 1 for a disguise, over 1 for a trespass.
  double loudness;   ///< 0 to 10 times as far as its footsteps usually carry.
} skulk_presence;
SKULK_API skulk_status skulk_presence_init(skulk_presence* def, uint32_t def_size);

typedef struct skulk_noise {
  uint32_t size;
  uint32_t reserved;
  skulk_vec3 position;
  double range;  ///< That it carries, round walls; 0 to 1000.
  double alarm;  ///< 0 to 1: how much it alarms. A thrown stone is 0.5, and a shot is 1.
} skulk_noise;
SKULK_API skulk_status skulk_noise_init(skulk_noise* def, uint32_t def_size);

/// A noise, as it comes to a listener.
typedef struct skulk_hearing {
  skulk_vec3 from;  ///< The last opening or corner on its way, or else where it was made.
  double distance;  ///< Along all of its way.
  double loudness;  ///< The share of its range that it has left: 1 where it is made, and 0 where it dies.
} skulk_hearing;

/// Names a piece of evidence. 0 is never valid.
typedef uint64_t skulk_evidence_id;

/// Something that alarms a guard who sees it.
typedef struct skulk_evidence {
  uint32_t size;
  uint32_t reserved;
  skulk_vec3 position;
  double alarm;  ///< 0 to 1. A body is 1, and a doused lamp is 0.5.
  skulk_bool has_light;
  uint32_t light;  ///< The level's light that was put out. It is then seen in the dark, and goes when that is on.
} skulk_evidence;
SKULK_API skulk_status skulk_evidence_init(skulk_evidence* def, uint32_t def_size);

/// A ball of smoke. It is thick for half of its time, and then thins.
typedef struct skulk_smoke {
  uint32_t size;
  uint32_t reserved;
  skulk_vec3 position;
  double radius;   ///< 0.01 to 1000.
  double seconds;  ///< That it lasts, 0.01 to 1e6.
} skulk_smoke;
SKULK_API skulk_status skulk_smoke_init(skulk_smoke* def, uint32_t def_size);

/// A guard's or a camera's meter. It fills at the product of its factors over `notice_seconds`.
typedef struct skulk_suspicion {
  double level;          ///< 0 to 1. At 1 it is sure.
  double rate;           ///< A second: above 0 while the intruder is in view, and below 0 while it drains.
  skulk_agent intruder;  ///< Who filled it, if somebody was seen or touched.
  skulk_vec3 position;   ///< Where it takes that to be.
  skulk_reason cause;
  skulk_bool in_view;  ///< Whether the intruder is. If not, every factor is 1.
  double distance_factor;
  double angle_factor;  ///< Less in the side cone.
  double light_factor;
  double smoke_factor;
  double foliage_factor;
  double exposure_factor;  ///< The share of the body that nothing hides.
  double stance_factor;
  double motion_factor;
  double suspicion_factor;  ///< From the intruder's presence.
  double keenness_factor;   ///< The observer's, from its state.
} skulk_suspicion;

/// How guards take what they sense. Times run from 0 to 1e9.
typedef struct skulk_alert_def {
  uint32_t size;
  skulk_bool raise_alarms;   ///< After a sighting or a body, one guard goes to a marker of the kind "alarm".
  double stare_level;        ///< Of the meter, 0 to 1, at which a guard stops to stare.
  double investigate_level;  ///< At which it goes to look; from `stare_level` to 1.
  double stare_seconds;      ///< After the last sign of something that is not worth a walk.
  int32_t investigators;     ///< How many who are in touch go to look at one thing, 1 to 1000.
  int32_t false_alarms;      ///< That a guard lets pass before the next starts a search, 0 to 1000.
  double search_seconds;     ///< After the last sign of an intruder, before searchers give up.
  double wary_seconds;       ///< For wariness to fade from 1 to 0.
  double wary_keenness;      ///< Times as fast that meters fill at a wariness of 1; 1 to 100.
  double lasting_wariness;   ///< 0 to 1: what never fades, after a body or a sure sighting.
  double haste;          ///< Times the body's speed, in or just after a chase or on the way to the alarm; 0.1 to 10.
  double reach;          ///< Between two bodies of a guard's size, within which one is caught; 0 to 100.
  double earshot;        ///< That a shout carries, round walls; 0 to 10,000.
  double radio_delay;    ///< That a call takes to go out. A guard who is knocked out sooner has told nobody.
  double miss_seconds;   ///< Before a guard who was knocked out is missed.
  double alarm_seconds;  ///< That the alarm rings after the last sign of an intruder.
} skulk_alert_def;
SKULK_API skulk_status skulk_alert_def_init(skulk_alert_def* def, uint32_t def_size);

/// What a guard breaks off a script for.
typedef int32_t skulk_heed;
enum {
  SKULK_HEED_NOTHING = 0,
  SKULK_HEED_INTRUDERS = 1,
  SKULK_HEED_ANYTHING = 2,
};

/// The game's own orders for a while. Afterwards the guard takes up what it was doing.
typedef struct skulk_script {
  uint32_t size;
  skulk_heed heed;
  const skulk_stop* stops;  ///< Walked once, in turn. With none, the guard stands still until it is resumed.
  uint32_t stops_count;
  uint32_t reserved;
  double haste;  ///< Times the body's speed, 0.1 to 10.
} skulk_script;
SKULK_API skulk_status skulk_script_init(skulk_script* def, uint32_t def_size);

/// What a guard is busy with.
typedef int32_t skulk_duty;
enum {
  SKULK_DUTY_PATROL = 0,  ///< Or its post or route.
  SKULK_DUTY_STARE = 1,
  SKULK_DUTY_INVESTIGATE = 2,
  SKULK_DUTY_FOLLOW = 3,   ///< The intruder.
  SKULK_DUTY_CUT_OFF = 4,  ///< The intruder's way out.
  SKULK_DUTY_SEARCH = 5,
  SKULK_DUTY_OPEN_LOCKER = 6,
  SKULK_DUTY_RAISE_ALARM = 7,
  SKULK_DUTY_LOOK_FOR_GUARD = 8,
  SKULK_DUTY_WAKE_GUARD = 9,
  SKULK_DUTY_SCRIPT = 10,
  SKULK_DUTY_NONE = 11,  ///< It is unconscious, or a camera.
};

/// What a guard or a camera has in mind.
typedef struct skulk_awareness {
  skulk_alert_state state;
  skulk_reason reason;   ///< For that state.
  double since;          ///< The director's time when it began.
  skulk_agent intruder;  ///< Whom it is after, if it knows.
  skulk_duty duty;
  skulk_bool has_lead;
  skulk_vec3 lead;  ///< Where it last sensed or was told that something was.
  double wariness;  ///< 0 to 1.
} skulk_awareness;
// NOLINTEND(modernize-*)
