#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "axes.h"
#include "skulk/director.h"
#include "skulk/path.h"
#include "skulk/world.h"
#include "value.h"

namespace skulk::godot {

/// A world, with the state of its doors and lights, which its pathfinder and its director share.
struct Stage {
  Axes axes;
  World world;
  Pathfinder pathfinder;
  std::vector<DoorState> doors;
  std::vector<bool> lights;
};

/// The one native object. A level node owns it, and a director node borrows it. It refers to no node, so that nodes may
/// be freed in any order.
struct Core {
  std::optional<Stage> baked;
  std::optional<Director> running;
  std::string error;  ///< Of the last call that failed.

  /// These throw if there is none yet.
  Stage& stage();
  Director& director();
  const Axes& axes() { return stage().axes; }

  /// Swaps in a world, and moves the director to it. After an error nothing changes.
  void set_world(const World& world, double pixels_per_metre);
  /// Copies the director's doors and lights to the stage.
  void follow_director();
};

/// A method for scripts. It never returns null, which is how they learn of an error.
struct Call {
  const char* name;
  std::size_t argument_count;
  Value (*run)(Core& core, std::span<const Value> arguments);
};

std::span<const Call> level_calls();
std::span<const Call> director_calls();
std::span<const Call> agent_calls();
std::span<const Call> drawing_calls();

/// A level from what the add-on's scripts gathered in a scene.
Level read_level(const Value& scene, const Axes& axes);
Body read_body(const Value& body);
/// Changes `def` by a Dictionary whose keys are such as "senses.notice_seconds".
void read_settings(const Value& settings, DirectorDef& def);

inline Value done(Result<void> result) {
  must(std::move(result));
  return true;
}

/// Scripts hold an agent's id as one int, in which 0 is nobody.
inline Value id_value(AgentId agent) {
  return static_cast<std::int64_t>(agent.generation == 0 ? 0 : std::uint64_t{agent.generation} << 32U | agent.slot);
}

inline AgentId agent_of(const Value& value) {
  const auto bits = static_cast<std::uint64_t>(value.integer());
  return {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32U)};
}

}  // namespace skulk::godot
