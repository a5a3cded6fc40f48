#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "skulk/error.h"
#include "skulk/level.h"
#include "skulk/patrol.h"
#include "skulk/vector.h"
#include "skulk/world.h"

namespace skulk {

/// Names an agent. The id of a removed agent is refused, even when its slot is in use again.
struct AgentId {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;  ///< 0 is never valid.
  friend bool operator==(AgentId, AgentId) = default;
};

struct Pose {
  Vec3 position;       ///< The feet.
  double heading = 0;  ///< The direction of view, in degrees from +x towards +y.
};

struct Body {
  double radius = 0.15;    ///< Metres, 0 to 100.
  double speed = 2.4;      ///< Metres a second, 0.01 to 1000.
  double turn_rate = 180;  ///< Degrees a second, 1 to 100,000.
  double head_turn = 60;   ///< Degrees that it may look aside from the way it walks, 5 to 180.
  double view_angle = 90;  ///< Degrees from one edge of the view cone to the other, 10 to 360.
  double view_range = 6;   ///< Metres, 0.1 to 10,000.
};

struct DirectorDef {
  std::uint64_t seed = 1;
  Body body{};  ///< Of every guard.
  PatrolDef patrol{};
};

struct GuardDef {
  Pose pose{};
  Orders orders{};
};

enum class Action {
  none,
  /// Take the body to `Intent::action_target` in any way and at any pace; following the velocity does it too. The
  /// action ends when the pose is there, or when the host calls `fail_action`.
  cross_link,
};

/// What an agent wants to do during the tick that was just stepped.
struct Intent {
  Vec3 velocity;       ///< Metres a second.
  double heading = 0;  ///< Degrees to face by the end of the tick, within the body's turn rate.
  Action action = Action::none;
  Vec3 action_target;
};

enum class EventKind {
  set_out,       ///< It made a plan, which ends at `position`.
  arrived,       ///< It reached its post or a stop of its route, or saw the site that it set out for.
  blocked,       ///< It cannot get to `position`.
  link_started,  ///< It asks to cross a link to `position`.
  link_ended,
};

struct Event {
  EventKind kind = EventKind::set_out;
  AgentId agent;
  Vec3 position;
};

/// Decides for a team of guards. The host owns their bodies: each tick it calls `set_pose` for each guard, then
/// `step`, then moves each body by its `intent`, or in any other way that it likes.
class Director {
 public:
  static Result<Director> create(const World& world, const DirectorDef& def = {});
  /// A director that continues bit for bit as the saved one would. Damaged bytes or another world are refused.
  static Result<Director> restore(const World& world, std::span<const std::byte> snapshot);
  Director(Director&& other) noexcept;
  Director& operator=(Director&& other) noexcept;
  ~Director();

  /// The guard must start within `snap_distance` of the floor.
  Result<AgentId> add_guard(const GuardDef& def);
  Result<void> remove(AgentId agent);
  Result<void> set_orders(AgentId agent, const Orders& orders);
  /// Any finite pose will do: a guard who was pushed or teleported plans again from where it is.
  Result<void> set_pose(AgentId agent, const Pose& pose);
  /// Gives up the agent's current action. It plans again from where it is.
  Result<void> fail_action(AgentId agent);

  /// Advances by `seconds`, above 0 and at most 10.
  Result<void> step(double seconds);

  Result<Intent> intent(AgentId agent) const;
  /// What happened in the last step, in order. Valid until the next.
  std::span<const Event> events() const;
  std::vector<AgentId> agents() const;
  /// Seconds stepped so far.
  double time() const;
  std::vector<std::byte> save() const;

 private:
  struct Data;
  explicit Director(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

/// The vector instructions in use on this processor: "avx2", "sse2" or "portable". All give the same results.
std::string_view vector_path();

}  // namespace skulk
