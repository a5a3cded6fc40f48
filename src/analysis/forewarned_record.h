#pragma once

#include <span>

#include "analysis/patrol_record.h"

namespace skulk {

/// As `record_patrol`, with a fresh sighting at each of these points when a round starts.
Result<PatrolRecord> record_forewarned_patrol(const World& world, const RoundDef& def, int rounds,
                                              std::span<const Vec3> sightings, const RoundWatch& watch);

}  // namespace skulk
