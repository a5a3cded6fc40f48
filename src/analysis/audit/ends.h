#pragma once

#include <optional>
#include <string>
#include <vector>

#include "skulk/world.h"

namespace skulk {

/// Where the intruders of an audit set out and make for. With no markers of one sort, the standard corners serve.
struct AuditEnds {
  std::vector<Marker> starts{};
  std::vector<Marker> goals{};

  /// Rounds take each pair of a start and a goal in turn.
  std::optional<Vec3> start_of(int round) const;
  std::optional<Vec3> goal_of(int round) const;
};

/// Which markers to use.
struct EndsChoice {
  bool markers = true;                 ///< Or else none.
  std::optional<std::string> start{};  ///< A kind or a name. If not said, "start", or failing that "spawn".
  std::optional<std::string> goal{};   ///< Likewise "goal", or failing that "loot".
};

/// The markers are moved to where `body` can stand. It is an error if one is off the floor, or if no way leads from
/// some start to some goal.
Result<AuditEnds> find_ends(const World& world, const Body& body, const EndsChoice& choice);

/// The names of the markers that open locked doors. An intruder fetches those that it needs.
std::vector<std::string> keys_in(const Level& level);

/// Its name in quotes, or else its kind and its place.
std::string called(const Marker& marker);

}  // namespace skulk
