#pragma once

#include <memory>
#include <vector>

#include "navigation/following/avoidance.h"
#include "navigation/following/traveller.h"

namespace skulk {

/// All that a Navigator holds.
struct Fleet {
  NavigatorDef def;
  Scene scene;
  std::vector<std::shared_ptr<Kit>> kits{};
  std::vector<Traveller> slots{};
  StepNames names{};
  double now = 0;
  Index next_planner = 0;  ///< The slot whose turn it is.
  std::vector<Event> events{};
  Index stepped_events = 0;  ///< How many of them the last step gave; the rest are for the next.

  // Working memory.
  Avoidance avoidance{};
  std::vector<Mover> movers{};
  Path found{};

  const Frame& frame() const { return scene.data().frame; }
  Result<Traveller*> find(AgentId agent);
  Result<std::shared_ptr<Kit>> kit_for(const Body& body, bool respect_off_limits);
  void drop_unused_kits();
  /// Makes room for as many agents as there are slots.
  void reserve();
  Following following(Traveller& traveller) const { return {scene, *traveller.kit, traveller.follower}; }
  /// `position` is the world's own.
  void report(EventKind kind, const Traveller& traveller, Vec3 position, Trouble trouble = Trouble::none) {
    events.push_back({kind, traveller.id, frame().outward(position), trouble});
  }
};

struct Navigator::Data : Fleet {};

// trips.cpp: when to plan, and when a trip has ended.

/// Replaces the agent's trip.
void begin_trip(Fleet& fleet, Traveller& traveller, Trip trip);
/// Takes in what the host did since the last step.
void review(Fleet& fleet, Traveller& traveller, double seconds);
/// Asks for a plan if the goal has moved or the route is running out.
void review_goal(Fleet& fleet, Traveller& traveller);
/// Whether it is too far into an action to leave it, so that a new plan must wait.
bool committed(const Fleet& fleet, const Traveller& traveller);
void plan_path(Fleet& fleet, Traveller& traveller);
/// Ends the trip or begins an action, if it has come to that.
void proceed(Fleet& fleet, Traveller& traveller, double seconds);
/// Metres before the end of its route at which it stops.
double stops_short(const Fleet& fleet, const Traveller& traveller);
void drop_route(Fleet& fleet, Traveller& traveller);
/// Makes it plan again, if it has a trip. Unless its route is `sound`, it begins no action and does not arrive by it.
void replan(Traveller& traveller, bool sound);

// changes.cpp: doors, markers and the world.

Result<void> change_door(Fleet& fleet, std::size_t door, DoorState state);
Result<void> change_marker(Fleet& fleet, std::size_t marker, bool present);
Result<void> change_world(Fleet& fleet, const World& world);
/// Where the points of its route from `first` to `last` meet a change, on the way from `from`.
std::optional<Vec3> meets_change(const Fleet& fleet, const Traveller& traveller, Vec3 from, Index first, Index last);
/// Marks its route if that meets a change.
void mark_route(Fleet& fleet, Traveller& traveller);

// tick.cpp

void step_fleet(Fleet& fleet, double seconds);

}  // namespace skulk
