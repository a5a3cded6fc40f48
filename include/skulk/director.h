#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "skulk/agent.h"
#include "skulk/body.h"
#include "skulk/error.h"
#include "skulk/level.h"
#include "skulk/patrol.h"
#include "skulk/world.h"

namespace skulk {

struct DirectorDef {
  std::uint64_t seed = 1;
  /// Of every guard. Guards crouch and jump if it can, but neither crawl nor push. A 3D world must have been baked for
  /// it, or for a body that it can follow.
  Body body{};
  PatrolDef patrol{};
  bool avoidance = true;  ///< Guards keep clear of each other and take turns in doorways; or else pass through.
};

struct GuardDef {
  Pose pose{};
  Orders orders{};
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

  /// Moves to a rebaked world, keeping the guards with their ids and orders, and how stale each place is. All plan
  /// again. A guard whose orders no longer fit keeps as near to them as it can, and is `blocked` in the next step. On
  /// an error, nothing changes.
  Result<void> set_world(const World& world);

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
