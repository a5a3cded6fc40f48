#pragma once

#include <array>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "skulk/director.h"
#include "skulk/path.h"

// The reference host. It drives the director through the public interface alone.
namespace skulk {

inline constexpr double standard_tick = 0.02;  ///< Seconds.

/// In the order of PatrolMethod.
inline constexpr std::array<std::string_view, 6> method_names = {"random",  "grid",   "roadmap",
                                                                 "vismesh", "hybrid", "lookahead"};
constexpr std::string_view name_of(PatrolMethod method) { return method_names[static_cast<std::size_t>(method)]; }

/// A tenth of the longer side of the level seen from above, in metres.
double standard_range(const World& world);

struct RoundDef {
  DirectorDef director{};  ///< Its seed and the round's number fix the whole round.
  int guards = 4;
  double seconds = 120;
  std::vector<Orders> orders{};  ///< For the first guards.
};

/// One tick of a round. Guard k's agent has slot k.
struct Moment {
  int tick = 0;
  std::span<const Pose> guards;
  std::span<const Event> events;  ///< Of the step that follows these poses.

  double time() const { return tick * standard_tick; }
};

/// The first guard takes a random corner, and each next one the corner farthest by path from those before. A guard
/// with a post or route starts there instead, and one with a zone on a corner of it. The method plays no part.
Result<std::vector<Pose>> place_guards(const World& world, const RoundDef& def, int round);

/// Where a body that does exactly as it intends is after `seconds`.
inline Pose follow(const Pose& pose, const Intent& intent, double seconds) {
  return {intent.action == Action::teleport ? intent.action_target : pose.position + intent.velocity * seconds,
          intent.heading};
}

/// Plays one round, with bodies that do exactly as they intend, and shows each tick from time 0 to `watch`.
Result<void> play_patrol_round(const World& world, const RoundDef& def, int round,
                               const std::function<void(const Moment&)>& watch);

}  // namespace skulk
