#include <utility>

#include "core/failure.h"
#include "core/index.h"
#include "core/vectors.h"
#include "navigation/planning/metric_data.h"

namespace skulk {
namespace {

constexpr double heaviest = 1e9;

Metric::Data only(Quantity quantity) { return {.terms = {{1, std::make_shared<const Quantity>(std::move(quantity))}}}; }

Metric::Data watched(Quantity::Kind kind, Observers observers) {
  const double expiry = observers.expiry;
  return only({kind, std::move(observers), {}, expiry});
}

}  // namespace

Metric::Metric(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

const Metric::Data& Metric::data() const {
  static const Data metres{.per_metre = 1};
  return data_ ? *data_ : metres;
}

Metric Metric::distance() { return {}; }
Metric Metric::time() { return Metric(Data{.per_second = 1}); }
Metric Metric::visibility(Observers observers) {
  return Metric(watched(Quantity::Kind::visibility, std::move(observers)));
}
Metric Metric::cover(Observers observers) { return Metric(watched(Quantity::Kind::cover, std::move(observers))); }
Metric Metric::field(std::function<double(Vec3)> value, double expiry) {
  return Metric(only({Quantity::Kind::field, {}, std::move(value), expiry}));
}

Metric operator+(const Metric& a, const Metric& b) {
  Metric::Data sum = a.data();
  sum.per_metre += b.data().per_metre;
  sum.per_second += b.data().per_second;
  sum.terms.insert(sum.terms.end(), b.data().terms.begin(), b.data().terms.end());
  if (!sum.bad_weight) sum.bad_weight = b.data().bad_weight;
  return Metric(std::move(sum));
}

Metric operator*(double weight, const Metric& metric) {
  Metric::Data scaled = metric.data();
  if (std::isnan(weight) || weight < 0) scaled.bad_weight = weight;
  scaled.per_metre *= weight;
  scaled.per_second *= weight;
  for (Metric::Data::Term& term : scaled.terms) term.weight *= weight;
  if (weight > heaviest) scaled.bad_weight = weight;
  return Metric(std::move(scaled));
}

Result<void> check_views(const std::vector<View>& views) {
  for (std::size_t index = 0; index < views.size(); ++index) {
    const View& view = views[index];
    const auto refuse = [&](const std::string& fault) {
      return failure("observers.views[" + std::to_string(index) + "]." + fault);
    };
    if (!finite(view.eye)) return refuse("eye " + text(view.eye) + " is not a finite point");
    const auto checked = check_limits({{"heading", view.heading, -1e9, 1e9},
                                       {"angle", view.angle, 1e-9, 360},
                                       {"range", view.range, 1e-9, infinity}});
    if (!checked) return refuse(checked.error().message);
  }
  return {};
}

Result<void> check_metric(const Metric& metric) {
  const Metric::Data& data = metric.data();
  const auto check_weight = [](double weight) { return check_limits({{"a metric's weight", weight, 0, heaviest}}); };
  for (const double weight : {data.bad_weight.value_or(0), data.per_metre, data.per_second})
    if (auto checked = check_weight(weight); !checked) return checked;
  for (const auto& [weight, quantity] : data.terms) {
    if (quantity->kind == Quantity::Kind::field && !quantity->field) return failure("a field metric has no function");
    auto checked = check_limits({{"a metric's weight", weight, 0, heaviest},
                                 {"a metric's expiry", quantity->expiry, 0, infinity},
                                 {"observers.fade", quantity->observers.fade, 1e-9, infinity}});
    if (!checked) return checked;
  }
  return {};
}

}  // namespace skulk
