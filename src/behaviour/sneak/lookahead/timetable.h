#pragma once

#include <vector>

#include "behaviour/sneak/lookahead/environs.h"
#include "behaviour/sneak/lookahead/futures.h"
#include "world/point_sites.h"

namespace skulk {

/// A bit for each future, under each of four cones: from the guard's own to one that sees all round. To be safe from
/// a wider one is to be safe from a turn that no future foresaw.
using Peril = std::uint32_t __attribute__((vector_size(16)));
inline constexpr int cone_count = 4;
inline constexpr Index most_steps = 48;

/// How a rival sees, in the terms of a Sightline.
struct Eyesight {
  int reach = 0;
  int half_view = 0;
  int side_reach = 0;
  int half_side = 0;
  int bump = 0;  ///< Within this, it notices somebody on any side.
};

/// A Environs at each step of a plan. It is filled with who sees what when, worked back to where there is no way out,
/// and then searched forward for the cheapest way. Each function does one step, and gives the work that it took.
class Timetable {
 public:
  Timetable(const SneakMap& map, const Environs& environs);

  /// There are steps 0 to `last`.
  void begin(Index last);
  Index wipe(Index step);
  /// Marks what the futures see at a step.
  Index mark(Index step, const std::array<Future, future_count>& futures, const Eyesight& eyesight,
             std::span<const Gate> gates);
  /// From the last step down: adds the futures in which every way on is seen.
  Index work_back(Index step);
  /// From step 0 up. `weight` is the cost of being doomed at that step in every future.
  Index search(Index step, float weight);
  /// Overwrites `nodes` with the waypoint of the cheapest way at each step, and gives the share of futures that it
  /// fails in.
  float trace(std::vector<Index>& nodes) const;

  // By perch; the planner fills them in.
  std::vector<std::uint8_t> shown;  ///< The farthest that it is made out from, as a Sightline's distance.
  std::vector<float> rents;         ///< The cost of a step there.
  std::vector<std::uint8_t> homes;  ///< 1 where a way may end, with nothing more to fear.
  std::vector<float> first_costs;   ///< Of being there at step 1.

 private:
  std::size_t row(Index step) const { return std::size_t{step} * environs_.size(); }

  const SneakMap& map_;
  const Environs& environs_;
  Index last_ = 0;
  std::vector<Peril> perils_;
  std::vector<float> costs_;
  std::vector<Perch> befores_;
  std::vector<std::uint8_t> spans_;
  struct End {
    float cost;
    Index step;
    Perch perch;
  } end_{};
};

}  // namespace skulk
