#pragma once

#include <memory>

#include "navigation/following/follower.h"
#include "navigation/following/mover.h"
#include "skulk/navigator.h"

namespace skulk {

inline constexpr double longest_trip = 1e12;  ///< Metres.

/// Notices from elapsed time that a trip gets no farther. Distances are along its paths, since it began.
struct Watchdog {
  double done = 0;                   ///< Metres.
  double mark = 0;                   ///< Metres done when it last got on.
  double farthest = 0;               ///< The same, but never lowered when it gives way.
  double least_left = longest_trip;  ///< Metres that were left at the retry nearest to the goal.
  double stalled = 0;                ///< Seconds since it passed `mark`, with nobody in its way.
  double queued = 0;                 ///< Seconds since it passed `farthest`, with somebody.
  double acted = 0;                  ///< Seconds of the current action.
  double deferred = 0;               ///< Seconds that it has waited for room at the end of its next link.
  Index retries = 0;
};

/// What an agent was told to do, and how that stands.
struct Trip {
  bool active = false;
  Goal goal{};
  AgentId target{};  ///< Whom it follows instead, if the generation is not 0.
  TripOptions options{};

  TripState rest = TripState::idle;  ///< Its state while it has no route and wants none.
  Trouble trouble = Trouble::none;
  bool wants_plan = false;
  bool outdated = false;   ///< Its route is only to keep it moving until it has planned.
  bool last_try = false;   ///< Its route was planned near the end of a partial one, and gets no farther.
  double planned_at = 0;   ///< Seconds.
  Vec3 planned_goal{};     ///< Where the goal was then, in the level's coordinates.
  double metres_left = 0;  ///< At the last step.
  Watchdog watchdog{};

  bool follows() const { return target.generation != 0; }
};

enum class ActionEnd { none, finished, failed };

/// One agent of a Navigator.
struct Traveller {
  AgentId id{};
  std::shared_ptr<Kit> kit{};  ///< Null in a free slot.
  Follower follower{};
  Trip trip{};
  Manners manners{};
  Intent intent{};                         ///< In the level's coordinates.
  ActionEnd action_end = ActionEnd::none;  ///< What the host has said since the last step.
  bool at_end = false;                     ///< Of its run, in this step.
  bool yielded = false;                    ///< It was giving way when this step began.
  bool marked = false;                     ///< Its route meets a change.
  bool held = false;                       ///< It stands at the edge of one, or waits to begin a link.
};

}  // namespace skulk
