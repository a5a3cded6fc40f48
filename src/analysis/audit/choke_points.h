#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/audit/audit_def.h"
#include "core/index.h"

namespace skulk {

/// A passage under 4 m wide, or a link, without which the way from start to goal is a third longer or more, or is gone.
struct ChokePoint {
  Vec3 position;
  Segment across;                  ///< From wall to wall, or from one end of the link to the other.
  std::optional<double> width;     ///< Metres. A link has none.
  std::string name;                ///< Of the link, or of the door that is there. It may be empty.
  std::vector<std::string> rooms;  ///< The two that it joins, or the one that it is in.
  double share = 0;                ///< Of the trips, those that it is a choke point for.
  double detour = infinity;        ///< Times longer that the way round is, at the least; infinite if there is none.
  int crossings = 0;               ///< Tracks that go through it.
};

/// Those that hold for a quarter of the trips or more: first by share, then by detour, then the narrowest. Of a row of
/// them, each within 3 m of the next, only the first counts. `trips` are the start and goal of each round.
Result<std::vector<ChokePoint>> find_choke_points(const World& world, const AuditDef& def,
                                                  std::span<const Segment> trips,
                                                  std::span<const std::vector<Vec3>> tracks);

}  // namespace skulk
