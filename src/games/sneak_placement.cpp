#include <algorithm>

#include "core/failure.h"
#include "games/sneak_round.h"

namespace skulk {

Result<SneakStart> place_sneak(const World& world, const SneakRoundDef& def, int round) {
  auto guards = place_guards(world, def.round, round);
  if (!guards) return failure(guards);
  auto finder = Pathfinder::create(world, {def.round.director.body, true});
  if (!finder) return failure(finder);
  const std::vector<Vec3> corners = finder->corners();
  const auto farthest = [&](std::span<const Vec3> from) {
    const auto field = finder->distances_from(from).value();
    return *std::max_element(corners.begin(), corners.end(),
                             [&](Vec3 a, Vec3 b) { return field.at(a).value_or(0) < field.at(b).value_or(0); });
  };
  std::vector<Vec3> points;
  for (const Pose& guard : *guards) points.push_back(guard.position);
  const Vec3 start = def.start.value_or(farthest(points));
  return SneakStart{std::move(*guards), {start}, def.goal.value_or(farthest({&start, 1}))};
}

}  // namespace skulk
