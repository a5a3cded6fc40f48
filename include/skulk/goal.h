#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "skulk/metric.h"
#include "skulk/vector.h"

namespace skulk {

/// Where a path should end. Of the places that it stands for, a path takes the one that costs least to reach. Copies
/// are cheap, and a Pathfinder checks it when it is used.
class Goal {
 public:
  Goal() = default;  ///< The point at the origin.

  /// It must be within `snap_distance` of the floor.
  static Goal point(Vec3 position);
  static Goal any_of(std::vector<Vec3> positions);
  /// Anywhere in a region of that name.
  static Goal region(std::string name);
  /// Any marker of that kind, or else with that name. The path ends by taking it.
  static Goal marker(std::string kind);
  /// The floor under someone who moves, and may be up to 3 m in the air. Each search asks where the feet are.
  static Goal moving(std::function<Vec3()> position);
  /// Anywhere that the metric's value is at most `limit`.
  static Goal where(Metric metric, double limit);
  /// Anywhere on the floor that passes your own test.
  static Goal where(std::function<bool(Vec3)> test);
  /// Hidden from all of them, and a step from a spot in view of one.
  static Goal cover(Observers observers);

  /// Where it is now, if it is one point, fixed or moving.
  std::optional<Vec3> position() const;
  /// Whether it rests on a function of yours, so that it may be somewhere else later.
  bool moves() const;

  /// For Skulk's own use. Null for a fixed point.
  struct Data;
  const Data* data() const { return data_.get(); }

 private:
  explicit Goal(Data data);
  Vec3 point_;
  std::shared_ptr<const Data> data_;
};

}  // namespace skulk
