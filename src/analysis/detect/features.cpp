#include "analysis/detect/features.h"

#include <algorithm>
#include <cmath>

#include "core/angles.h"
#include "core/vectors.h"

namespace skulk {
namespace {

constexpr double idle_turn = 20;        // Degrees a second; more than a coarsely rounded heading flickers by.
constexpr double idle_speed = 0.3;      // Metres a second.
constexpr double fast_turn = 150;       // Degrees a second.
constexpr double steady_within = 0.02;  // Of the rate.
constexpr double ahead_within = 15;     // Degrees.
constexpr double straight_within = 3;   // Degrees in a stride.
constexpr double fewest_degrees = 45;   // Of turning, to measure it by.
constexpr double fewest_metres = 3;

}  // namespace

bool is_idle(const Stride& before, const Stride& stride) {
  return std::max(std::abs(before.turn), std::abs(stride.turn)) < idle_turn &&
         squared(stride.velocity) < squared(idle_speed);
}

void FeatureSums::Travel::add(Vec2 before, Vec2 velocity, double heading) {
  const double length = std::sqrt(squared(velocity)) * stride_seconds;
  const double course = bearing(velocity);
  metres += length;
  if (std::abs(wrapped(course - heading)) < ahead_within) ahead += length;
  if (before != Vec2{} && std::abs(wrapped(course - bearing(before))) < straight_within) straight += length;
}

void FeatureSums::add(const Stride& before, const Stride& stride) {
  const double rate = std::abs(stride.turn);
  const double degrees = rate * stride_seconds;
  degrees_ += degrees;
  degrees_by_rate_ += degrees * rate;
  if (rate > fast_turn && std::abs(stride.turn - before.turn) < steady_within * rate) steady_degrees_ += degrees;
  products_ += stride.turn * before.turn;
  squares_ += (squared(stride.turn) + squared(before.turn)) / 2;
  with_y_up_.add({before.velocity.x, before.velocity.z}, {stride.velocity.x, stride.velocity.z}, stride.heading);
  with_z_up_.add(plan(before.velocity), plan(stride.velocity), stride.heading);
}

Features FeatureSums::features(Up up) const {
  const Travel& travel = up == Up::y ? with_y_up_ : with_z_up_;
  const auto of_turning = [&](double part, double whole) {
    return degrees_ >= fewest_degrees ? std::optional(part / whole) : std::nullopt;
  };
  const auto of_travel = [&](double part) {
    return travel.metres >= fewest_metres ? std::optional(part / travel.metres) : std::nullopt;
  };
  return {of_turning(degrees_by_rate_, degrees_), of_turning(products_, squares_),
          of_turning(steady_degrees_, degrees_), of_travel(travel.ahead), of_travel(travel.straight)};
}

}  // namespace skulk
