#pragma once

#include "skulk/goal.h"

namespace skulk {

struct Goal::Data {
  enum class Kind { points, region, marker, moving, metric, test };
  Kind kind = Kind::points;
  std::vector<Vec3> points{};
  std::string name{};
  std::function<Vec3()> position{};
  Metric metric{};
  double limit = 0;
  std::function<bool(Vec3)> test{};
};

}  // namespace skulk
