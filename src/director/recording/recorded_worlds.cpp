#include "director/recording/recorded_worlds.h"

#include "core/failure.h"
#include "world/world_data.h"

namespace skulk {
namespace {

bool restores(const WorldEntry& entry, const ReplayDef& def) {
  return !entry.saved.empty() && def.restore_world != nullptr;
}

const World* given_world(const WorldEntry& entry, const ReplayDef& def) {
  for (const World& world : def.worlds)
    if (world.data()->fingerprint == entry.fingerprint) return &world;
  return nullptr;
}

}  // namespace

Result<void> check_recorded_world(const WorldEntry& entry, const ReplayDef& def, std::optional<std::size_t> tick) {
  if (restores(entry, def) || given_world(entry, def) != nullptr) return {};
  const std::string which = tick ? "that it moves to after tick " + std::to_string(*tick) : "that it starts in";
  if (!entry.saved.empty()) return failure("the recording holds the world " + which + ", but restore_world is not set");
  return failure("the recording does not hold the world " + which +
                 (def.worlds.empty() ? ", and none was given"
                                     : ", and each that was given is another level, or was baked in another way"));
}

Result<World> recorded_world(const WorldEntry& entry, const ReplayDef& def) {
  const auto world =
      restores(entry, def) ? def.restore_world(std::as_bytes(std::span(entry.saved))) : *given_world(entry, def);
  if (!world) return failure("a world in the recording cannot be restored: " + world.error().message);
  if (world->data()->fingerprint != entry.fingerprint)
    return failure("a world in the recording is not the one that the director was in");
  if (!entry.host_sight) return world->with_sight({});
  return world->with_sight(def.sight ? def.sight : world->data()->host_blocks_sight);
}

}  // namespace skulk
