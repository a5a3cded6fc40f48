#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "analysis/detect/strides.h"
#include "skulk/level.h"

namespace skulk {

struct FeatureKind {
  std::string_view name;
  std::string_view meaning;
  bool logarithmic;  ///< The classifier takes its logarithm.
  /// The least difference that the classifier may take as its unit, so that it cannot magnify noise.
  double least_scale;
};

/// Each is weighted by the degrees turned or the metres covered, so a pause changes none.
inline constexpr std::array<FeatureKind, 5> feature_kinds{{
    {"turn_speed", "degrees a second at which the mean degree is turned", true, 0.1},
    {"turn_persistence", "correlation of the turn rate with that 0.1 s before", false, 0.05},
    {"steady_turning", "share of turning that is fast and at a constant rate", false, 0.05},
    {"facing_ahead", "share of the way covered looking along it", false, 0.05},
    {"straight_running", "share of the way covered in straight lines", false, 0.05},
}};
inline constexpr std::size_t feature_count = feature_kinds.size();

/// One is missing if there was too little turning, or too little movement, to measure it.
using Features = std::array<std::optional<double>, feature_count>;

/// Whether an agent neither moves nor turns, which says nothing about what it is.
bool is_idle(const Stride& before, const Stride& stride);

class FeatureSums {
 public:
  void add(const Stride& before, const Stride& stride);
  Features features(Up up) const;

 private:
  struct Travel {
    void add(Vec2 before, Vec2 velocity, double heading);

    double metres = 0;
    double ahead = 0;
    double straight = 0;
  };

  double degrees_ = 0;
  double degrees_by_rate_ = 0;
  double steady_degrees_ = 0;
  double products_ = 0;  // Of each turn rate with the one before,
  double squares_ = 0;   // and the mean of their squares.
  Travel with_y_up_;     // Which axis is up is known only at the end of the trace.
  Travel with_z_up_;
};

}  // namespace skulk
