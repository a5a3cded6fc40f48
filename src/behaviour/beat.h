#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "behaviour/team/team.h"
#include "navigation/waypoints.h"
#include "navigation/ways.h"
#include "skulk/director.h"

namespace skulk {

class SightingMap;
class Surroundings;

/// The ground that a team guards and the guards on it: what every method works with.
struct Beat : Ways {
 private:
  struct Shared;
  std::unique_ptr<Shared> shared_;  // Null in every lane but the first.

 public:
  Beat(const WorldData& world, std::shared_ptr<const Walkable> walkable, std::shared_ptr<const Walkable> trespass,
       const DirectorDef& def);
  /// For another lane. It has its own working memory and events, and shares all else.
  Beat(Beat& first, Sharing sharing);
  Beat(const Beat&) = delete;  // Its members refer to each other.
  Beat& operator=(const Beat&) = delete;
  ~Beat();

  const Skeleton& skeleton() const { return own_skeleton ? *own_skeleton : world.skeleton(); }
  /// Metres. A square or round room has next to no skeleton; with less than this, a guard cannot patrol by it.
  double scant_roadmap() const { return 1.5 * grain; }
  /// Its place in `guards`.
  Index number_of(const Guard& guard) const { return static_cast<Index>(&guard - guards.data()); }
  /// The waypoint that stands for a point of the floor, or `no_index`.
  Index anchor(Vec3 point) const;
  Index anchor(const Guard& guard) const { return nearest_waypoint(waypoints, doors, mesh(), guard.walker.feet); }
  /// Whether there is a way from the guard to the place, and back, with the keys that it has.
  bool joined(const Guard& guard, Place place) const {
    return chambers.joined(guard.walker.feet, place, guard.walker.keys);
  }
  bool joined(const Guard& guard, Index waypoint) const { return joined(guard, waypoints.places[waypoint]); }

  // Of the arc from one waypoint to another.
  /// Seconds that it takes to open the doors that are shut.
  double door_seconds(Index from, Index to) const { return doors.empty() ? 0 : seconds_to_open(from, to); }
  bool locked_between(Index from, Index to) const {
    return doors.any_locked() && waypoints.barred(from, to, thresholds, {});
  }
  /// Whether a lock keeps a guard from taking it, or from coming back.
  bool barred(const Guard& guard, Index from, Index to) const {
    return doors.any_locked() && (waypoints.barred(from, to, thresholds, guard.walker.keys) ||
                                  (waypoints.chambers[from] != waypoints.chambers[to] && !joined(guard, to)));
  }
  /// Spreads a search of the waypoints over the arcs that are not barred.
  void spread(GraphSearch& search, const Guard& guard, Index node) const;

  /// The event is valid until the next, so that more can be said in it.
  Event& report(EventKind kind, const Guard& guard, Vec3 position);
  /// Makes a call from the host, whose events go to `coming_events` and leave those of the last step as they are.
  template <typename Call>
  void between_steps(std::vector<Event>& coming_events, const Call& call) {
    events.swap(coming_events);
    call();
    events.swap(coming_events);
  }

  DirectorDef& def;
  /// Metres. The range as far as it decides how finely the floor is divided: a long sight needs no coarser grain.
  double grain;
  const Surroundings* surroundings = nullptr;  ///< Light, smoke and foliage.
  const SightingMap* sightings = nullptr;
  std::optional<Skeleton>& own_skeleton;  ///< Only in 3D.
  Waypoints& waypoints;
  std::unique_ptr<CostlyFloor> costly_floor;  ///< Null if all floor costs the same.

  double& now;
  Team& team;
  std::vector<Guard>& guards;  ///< The team's.
  std::vector<Event> events;

 private:
  double seconds_to_open(Index from, Index to) const;
};

/// Whether a moment that comes every `period` seconds falls in the tick of `seconds` from `now`. Each `turn` has other
/// moments, so that not all the work falls in one tick.
inline bool falls_due(double now, double seconds, double period, Index turn) {
  const double phase = 0.618 * turn + 0.001;  // Off the ticks, where rounding could count a moment twice or never.
  return std::floor(now / period + phase) != std::floor((now + seconds) / period + phase);
}

}  // namespace skulk
