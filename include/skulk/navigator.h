#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "skulk/agent.h"
#include "skulk/body.h"
#include "skulk/error.h"
#include "skulk/path.h"
#include "skulk/world.h"

namespace skulk {

struct NavigatorDef {
  int plans_per_tick = 8;  ///< 1 to 1,000,000. Agents take turns, and one that waits keeps to the path that it has.
  bool avoidance = true;   ///< Agents keep clear of each other.
  /// Seconds, each 0.01 to 1e9, before an agent that gets no farther plans again: when nothing that it knows of is in
  /// its way, when other agents are, and when an action has had twice its time.
  double patience = 2;
  double crowd_patience = 30;
  double action_patience = 10;
  int retries = 2;  ///< 0 to 1000. After that many in one place, it is stuck.
  /// Each is for the bodies that list its name in `can.named`.
  std::vector<CustomAbility> abilities{};
};

struct AgentDef {
  Pose pose{};
  std::optional<Body> body{};  ///< With none, the world's first. Agents with equal bodies share one Pathfinder.
  bool respect_off_limits = false;
};

/// How to make a trip.
struct TripOptions {
  PathOptions path{};  ///< Keys that the agent takes are added for the rest of the trip.
  double within = 0;   ///< Metres short of the goal, along the path, at which it has arrived; 0 to 1e9.
  /// Seconds between fresh plans, for a metric that changes; 0 to 1e9. With 0 it plans only when it must, and each
  /// second for a goal that may move and is not one point.
  double refresh = 0;
};

enum class TripState {
  idle,
  planning,    ///< It has no path, and waits for its turn to plan or to be back on the floor.
  moving,      ///< The path may be partial; then there is a trouble.
  giving_way,  ///< To another agent.
  waiting,     ///< At the edge of a place that is changing, or for room at the far end of a link.
  acting,
  arrived,
  blocked,  ///< It is as near as it can get. It goes on when the world, a door or the goal changes.
  stuck,    ///< It has given up.
};

struct TripProgress {
  TripState state = TripState::idle;
  Trouble trouble = Trouble::none;
  double metres_done = 0;  ///< Along its paths since the trip began, less what it was set back.
  double metres_left = 0;  ///< To the end of its path.
  double seconds_left = 0;
  bool marked = false;  ///< Its path meets a place that is changing.
};

/// What a snapshot cannot hold, because it may rest on functions of yours.
struct RestoreDef {
  std::vector<CustomAbility> abilities{};
  /// Each is asked only about an agent whose goal is not one fixed point, or whose metric is not the default.
  std::function<Goal(AgentId)> goal_of{};
  std::function<Metric(AgentId)> metric_of{};
};

/// Takes agents to their goals. The host owns their bodies: each tick it calls `set_pose` for each agent, then `step`,
/// then moves each body by its `intent`, or in any other way that it likes.
class Navigator {
 public:
  static Result<Navigator> create(const World& world, const NavigatorDef& def = {});
  /// A navigator that continues bit for bit as the saved one would. Damaged bytes or another world are refused.
  static Result<Navigator> restore(const World& world, std::span<const std::byte> snapshot, const RestoreDef& def = {});
  Navigator(Navigator&& other) noexcept;
  Navigator& operator=(Navigator&& other) noexcept;
  ~Navigator();

  /// The agent must start within `snap_distance` of the floor, or of what it can crawl on.
  Result<AgentId> add_agent(const AgentDef& def);
  Result<void> remove(AgentId agent);
  /// Any finite pose will do: an agent that was pushed or teleported goes on from where it is.
  Result<void> set_pose(AgentId agent, const Pose& pose);

  /// Starts a trip, and ends the last. An agent in the middle of a link finishes it first. The trip to a moving point
  /// does not end: the agent sets out again whenever the point leaves it behind.
  Result<void> go_to(AgentId agent, Vec3 point, const TripOptions& options = {});
  Result<void> go_to(AgentId agent, const Goal& goal, const TripOptions& options = {});
  /// A trip to another agent. `within` is then the gap between their bodies.
  Result<void> follow(AgentId agent, AgentId target, const TripOptions& options = {});
  Result<void> stop(AgentId agent);

  /// Each does nothing if the agent has no action. A door that was opened is open until `set_door` says otherwise.
  Result<void> finish_action(AgentId agent);
  /// The agent plans again from where it is, which counts as a retry.
  Result<void> fail_action(AgentId agent);

  /// As for a Pathfinder. The agents that it matters to plan again.
  Result<void> set_door(std::size_t door, DoorState state);
  Result<void> set_marker(std::size_t marker, bool present);
  /// Says that the level is changing inside a box. No agent walks in it until the next `set_world`.
  Result<void> mark_changed(const Bounds& bounds);
  /// Carries the agents over to a rebaked world, and clears the marks. Those that the marked changes could matter to
  /// plan again; if nothing was marked, all do. After an error nothing changes.
  Result<void> set_world(const World& world);

  /// Advances by `seconds`, from 0.000001 to 10.
  Result<void> step(double seconds);

  /// Its `name` is valid while the navigator is.
  Result<Intent> intent(AgentId agent) const;
  Result<TripProgress> progress(AgentId agent) const;
  /// Overwrites `path` with what is left of the agent's, from where it is. With no path, the status is `none`.
  Result<void> path_ahead(AgentId agent, Path& path) const;
  /// What happened in the last step, and in the calls just before it, in order. Valid until the next call that is not
  /// const.
  std::span<const Event> events() const;
  std::vector<AgentId> agents() const;
  /// Seconds stepped so far.
  double time() const;
  std::vector<std::byte> save() const;

 private:
  struct Data;
  explicit Navigator(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
