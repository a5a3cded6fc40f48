#include <algorithm>
#include <utility>

#include "navigation/planning/goal_data.h"
#include "navigation/planning/metric_data.h"

namespace skulk {

Goal::Goal(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Goal Goal::point(Vec3 position) {
  Goal goal;
  goal.point_ = position;
  return goal;
}

Goal Goal::any_of(std::vector<Vec3> positions) { return Goal(Data{.points = std::move(positions)}); }
Goal Goal::region(std::string name) { return Goal(Data{.kind = Data::Kind::region, .name = std::move(name)}); }
Goal Goal::marker(std::string kind) { return Goal(Data{.kind = Data::Kind::marker, .name = std::move(kind)}); }
Goal Goal::moving(std::function<Vec3()> position) {
  return Goal(Data{.kind = Data::Kind::moving, .position = std::move(position)});
}
Goal Goal::where(Metric metric, double limit) {
  return Goal(Data{.kind = Data::Kind::metric, .metric = std::move(metric), .limit = limit});
}
Goal Goal::where(std::function<bool(Vec3)> test) {
  return Goal(Data{.kind = Data::Kind::test, .test = std::move(test)});
}
Goal Goal::cover(Observers observers) {
  constexpr double good_cover = 0.5;  // A step away, at least half of the body would be in view.
  return where(Metric::cover(std::move(observers)), good_cover);
}

std::optional<Vec3> Goal::position() const {
  if (!data_) return point_;
  return data_->position ? std::optional(data_->position()) : std::nullopt;
}

bool Goal::moves() const {
  if (!data_) return false;
  const auto& terms = data_->metric.data().terms;
  return data_->position || data_->test ||
         std::any_of(terms.begin(), terms.end(), [](const auto& term) { return term.quantity->changes(); });
}

}  // namespace skulk
