#pragma once

#include <functional>
#include <span>
#include <vector>

#include "games/round.h"

// Rounds whose guards know where intruders were seen before. With no sightings, each is as its plain namesake.
namespace skulk {

Result<Garrison> forewarned_garrison(const World& world, const RoundDef& def, int round, std::vector<Pose> poses,
                                     std::span<const Vec3> sightings);
Result<void> play_forewarned_patrol(const World& world, const RoundDef& def, int round, std::span<const Vec3> sightings,
                                    const std::function<void(const Moment&)>& watch);

}  // namespace skulk
