#pragma once

#include <vector>

#include "behaviour/sneak/lookahead/environs.h"
#include "behaviour/sneak/lookahead/futures.h"
#include "behaviour/sneak/lookahead/peril.h"

namespace skulk {

inline constexpr Index most_steps = 48;

/// Shares of the futures, 0 to 1, in which a way leaves no way out.
struct Prognosis {
  float risk = 0;    ///< From the guards' own cones.
  float unease = 0;  ///< From the widest.
};

/// The Environs at each step of a plan. It is filled with who sees what when, worked back to where there is no way out,
/// and then searched forward for the cheapest way. Each function does one step, and gives the work that it took.
class Timetable {
 public:
  Timetable(const SneakMap& map, const Environs& environs);

  /// There are steps 0 to `last`.
  void begin(Index last);
  Index wipe(Index step);
  /// By perch, with one to spare: where to mark what is seen at a step.
  Peril* seen_at(Index step) { return perils_.data() + row(step); }
  /// Takes what is seen at one step to be seen at the step before too.
  void copy_back(Index step);
  /// From the last step down: adds the futures in which every way on is seen.
  Index work_back(Index step);
  /// From step 0 up. `weight` is the cost of being doomed at that step in every future.
  Index search(Index step, float weight);
  /// Overwrites `nodes` with the waypoint of the cheapest way at each step, and tells how its first third fares.
  Prognosis trace(std::vector<Index>& nodes) const;
  /// Notes the cheapest ways of a search that has just ended. `positions` are by waypoint.
  void explain(std::span<const Vec3> positions, double apart, Shortlist& noted) const;

  // By perch; the planner fills them in.
  std::vector<float> rents;         ///< The cost of a step there.
  std::vector<std::uint8_t> homes;  ///< 1 where a way may end, with nothing more to fear.
  std::vector<float> first_costs;   ///< Of being there at step 1.

 private:
  struct End {
    float cost;
    Index step;
    Perch perch;
  };

  /// What is still to pay when a way ends there.
  float tail_cost(Index step, Index perch) const;
  void add_terms(End end, std::span<const Vec3> positions, Contender& contender) const;
  std::size_t row(Index step) const { return std::size_t{step} * (environs_.size() + 1); }

  const Environs& environs_;
  Index last_ = 0;
  std::vector<Peril> perils_;
  std::vector<float> costs_;
  std::vector<Perch> befores_;
  std::vector<std::uint8_t> spans_;
  End end_{};
};

}  // namespace skulk
