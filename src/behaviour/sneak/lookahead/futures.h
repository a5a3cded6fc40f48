#pragma once

#include <array>

#include "behaviour/sneak/lookahead/hunches.h"

namespace skulk {

inline constexpr Index future_count = 32;

/// One way that a guard may go.
struct Future {
  Index node = 0;
  Compass heading = 0;

  float x = 0;  ///< Metres. It is near its waypoint, but not on it.
  float y = 0;
  Index landmark = no_index;
  std::uint16_t near_enough = 0;  ///< How near the landmark it goes, as a Flow has it.
  Compass course = 0;
  int glance = 0;   ///< Points that it looks aside, or for a camera that it turns in a second.
  float speed = 0;  ///< Metres a second.
  float holds = 0;  ///< Seconds for which it keeps its course, whatever the landmark.
  float pause = 0;  ///< Seconds for which it stays where it is.
  float whim = 0;   ///< Seconds until it changes its mind.
};

/// Samples of how one guard or camera may move, played forward together.
class Futures {
 public:
  Futures(const Body& guard, const SneakMap& map, const Hunches& hunches)
      : guard_(guard), map_(map), hunches_(hunches) {}

  /// Starts from when the rival was last known of. The same seed gives much the same futures for a like hunch, so that
  /// plans do not waver.
  void begin(const Hunch& hunch, std::span<const Gate> gates, std::uint64_t seed);
  void advance(float seconds);
  const std::array<Future, future_count>& all() const { return futures_; }

 private:
  void choose(Future& future, Random& random) const;
  void walk(Future& future, const Flow& flow, float seconds) const;
  void take_arc(Future& future, const Flow& flow) const;

  const Body& guard_;
  const SneakMap& map_;
  const Hunches& hunches_;
  const Hunch* hunch_ = nullptr;
  std::span<const Gate> gates_;
  std::array<Future, future_count> futures_;
  std::array<Random, future_count> randoms_;
};

}  // namespace skulk
