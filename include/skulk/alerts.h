#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "skulk/agent.h"
#include "skulk/level.h"
#include "skulk/vector.h"

namespace skulk {

/// How guards take what they sense. Times are in seconds, 0 to 1e9.
struct AlertDef {
  double stare_level = 0.2;         ///< Of the meter, 0 to 1, at which a guard stops to stare.
  double investigate_level = 0.45;  ///< At which it goes to look; from `stare_level` to 1.
  double stare_seconds = 2;         ///< After the last sign of something that is not worth a walk.
  int investigators = 1;            ///< How many who are in touch go to look at one thing, 1 to 1000.
  int false_alarms = 2;             ///< That a guard lets pass before the next starts a search, 0 to 1000.
  double search_seconds = 60;       ///< After the last sign of an intruder, before searchers give up.

  double wary_seconds = 90;       ///< For wariness to fade from 1 to 0.
  double wary_keenness = 2;       ///< Times as fast that meters fill at a wariness of 1; 1 to 100.
  double lasting_wariness = 0.4;  ///< 0 to 1: what never fades, after a body or a sure sighting.

  double haste = 1.25;  ///< Times the body's speed, in a chase, just after one, or on the way to the alarm; 0.1 to 10.
  double reach = 0.5;   ///< Metres between two bodies of a guard's size, within which one is caught; 0 to 100.

  double earshot = 15;       ///< Metres that a shout carries, round walls; 0 to 10,000.
  double radio_delay = 1.5;  ///< That a call takes to go out. A guard who is knocked out sooner has told nobody.
  double miss_seconds = 60;  ///< Before a guard who was knocked out is missed.

  bool raise_alarms = true;   ///< After a sighting or a body, one guard goes to a marker of the kind "alarm".
  double alarm_seconds = 90;  ///< That the alarm rings after the last sign of an intruder.
};

/// An eye on a wall, which reports to its squad by radio. Its intent gives its heading.
struct CameraDef {
  Pose pose{};  ///< The lens, at most 10 m above a floor, and the middle of its sweep.
  std::uint32_t squad = 0;
  double view_range = 10;     ///< Metres, 0.1 to 10,000.
  double view_angle = 60;     ///< Degrees from one edge of its cone to the other, 10 to 360.
  double sweep = 90;          ///< Degrees from one end of its turn to the other, 0 to 360.
  double turn_rate = 20;      ///< Degrees a second, 0 to 100,000.
  bool raises_alarm = false;  ///< When it recognises an intruder, or sees a body or grave evidence.
};

/// What a guard breaks off a script for.
enum class Heed { nothing, intruders, anything };

/// The game's own orders for a while. Afterwards the guard takes up what it was doing.
struct Script {
  std::vector<Stop> stops{};  ///< Walked once, in turn. With none, the guard stands still until `resume`.
  Heed heed = Heed::intruders;
  double haste = 1;  ///< Times the body's speed, 0.1 to 10.
};

/// What a guard is busy with.
enum class Duty {
  patrol,  ///< Or its post or route.
  stare,
  investigate,
  follow,   ///< The intruder.
  cut_off,  ///< The intruder's way out.
  search,
  open_locker,
  raise_alarm,
  look_for_guard,
  wake_guard,
  script,
  none,  ///< It is unconscious, or a camera.
};

/// What a guard or a camera has in mind.
struct Awareness {
  AlertState state = AlertState::calm;
  Reason reason = Reason::none;  ///< For that state.
  double since = 0;              ///< The director's time when it began.
  AgentId intruder{};            ///< Whom it is after, if it knows.
  std::optional<Vec3> lead{};    ///< Where it last sensed or was told that something was.
  Duty duty = Duty::patrol;
  double wariness = 0;  ///< 0 to 1.
};

}  // namespace skulk
