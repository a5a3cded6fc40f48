// What the picture of a flat level needs beyond the level's own JSON.
#include <array>

#include "engine/core/call.h"
#include "engine/core/worlds.h"
#include "skulk/level.h"
#include "skulk/world.h"

namespace skulk::studio {
namespace {

/// For each light, the outline of the floor that it reaches with every door open. One that is off the floor has none.
Result<Reply> lamplight(const Request& request) {
  return world_of(request).map([](const World& world) {
    const auto reach = [&world](const Light& light) {
      SeenArea seen;
      if (!world.seen_area({.eye = light.position, .range = light.range}, seen)) seen.outline.clear();
      return JsonText::list_of(seen.outline, [](Vec3 corner) { return JsonText::point(corner); });
    };
    return Reply{JsonText::object().set("outlines", JsonText::list_of(world.level().lights, reach))};
  });
}

constexpr auto plan_calls = std::to_array<Call>({{"lamplight", lamplight}});
const Area plan_area("plan", plan_calls);

}  // namespace
}  // namespace skulk::studio
