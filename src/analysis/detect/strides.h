#pragma once

#include <functional>
#include <optional>

#include "formats/trace_reader.h"

namespace skulk {

/// Seconds. It spans several rows of any usual recording, so that neither their rate nor their rounding shows.
inline constexpr double stride_seconds = 0.1;

/// What an agent did in one `stride_seconds`.
struct Stride {
  double time = 0;     ///< At its start.
  double heading = 0;  ///< Degrees, half way through.
  double turn = 0;     ///< Degrees a second.
  Vec3 velocity{};
};

/// Turns one agent's rows, at any rate, into strides. None spans a gap, a death or a teleport.
class Resampler {
 public:
  /// Calls `pair(before, stride)` for each stride that the row completes and that follows another.
  void add(const TraceSample& row, const std::function<void(const Stride&, const Stride&)>& pair);

 private:
  struct Moment {
    double time = 0;
    Vec3 position{};
    double heading = 0;  // Not wrapped, so that it can be interpolated.
  };

  std::optional<Moment> row_;
  std::optional<Moment> mark_;  // Where the stride under way began.
  std::optional<Stride> before_;
  double next_mark_in_ = 0;  // Seconds after the last row.
};

}  // namespace skulk
