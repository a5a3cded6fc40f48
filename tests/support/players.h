#pragma once

#include <cmath>
#include <functional>
#include <string>

#include "core/angles.h"
#include "core/random.h"

namespace skulk::testing {

/// A made-up player, who runs round a circle of 20 m at 5 m/s.
struct ScriptedPlayer {
  std::string name;
  std::string role;
  std::function<double(double)> heading;  ///< At a time.
  double seconds = 45;
  double phase = 0;  ///< Degrees round the circle at the start.
  double rate = 30;  ///< Rows a second.
  bool y_up = false;

  std::string rows() const {
    std::string text;
    for (int row = 0; row < seconds * rate; ++row) {
      const double time = row / rate;
      const Vec2 place = direction(phase + time * 0.25 / radians_per_degree);
      text += "0," + std::to_string(time) + "," + name + "," + role + "," + std::to_string(20 * place.x) +
              (y_up ? ",0," : ",") + std::to_string(20 * place.y) + (y_up ? "," : ",0,") +
              std::to_string(wrapped(heading(time))) + "\n";
    }
    return text;
  }
};

inline const std::string pose_columns = "round,time,agent,role,x,y,z,heading\n";

/// Sways by 100° either side of 180°, once in `period` seconds.
inline std::function<double(double)> swaying(double period) {
  return [period](double time) { return 180 + 100 * direction(360 * time / period).y; };
}

/// Jumps to a new heading every 0.73 s.
inline std::function<double(double)> snapping(std::uint64_t seed) {
  return [seed](double time) { return Random(seed, static_cast<std::uint64_t>(time / 0.73)).between(0, 360); };
}

}  // namespace skulk::testing
