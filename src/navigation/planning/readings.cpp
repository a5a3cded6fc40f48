#include "navigation/planning/readings.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "world/sight.h"

namespace skulk::planning {
namespace {

constexpr double hidden_share = 0.1;  // Of a body that may show where it counts as hidden.
constexpr double peek_step = 1;       // Metres from cover to the spot that it is beside.
constexpr Index most_cells = 1U << 21U;
constexpr std::size_t most_quantities = 16;

}  // namespace

Readings::Readings(const Terrain& terrain, std::shared_ptr<const Quantity> quantity)
    : terrain_(terrain), quantity_(std::move(quantity)) {}

Result<void> Readings::renew(std::optional<double> time) {
  std::optional<double> period;
  if (!quantity_->changes())
    period = 0;
  else if (time && quantity_->expiry > 0)
    period = std::floor(*time / quantity_->expiry);
  const bool expired = !period || period != period_ || fault_;
  if (expired || cells_.size() > most_cells) {
    cells_.clear();
    values_.clear();
  }
  if (!expired) return {};
  fault_.reset();
  period_.reset();
  views_ = quantity_->observers.views;
  if (quantity_->observers.moving) quantity_->observers.moving(views_);
  if (auto checked = check_views(views_); !checked) return checked;
  eyes_.clear();
  for (const View& view : views_)
    eyes_.push_back({terrain_.world().frame.inward(view.eye), Cone::of(view.heading, view.angle, view.range)});
  period_ = period;
  return {};
}

double Readings::top(const Spot& spot) const {
  return terrain_.body().top(spot.crouching ? Stance::crouching : quantity_->observers.stance);
}

double Readings::visibility(const Spot& spot) const {
  double most = 0;
  for (const auto& [eye, cone] : eyes_) {
    const double span = distance(eye, lifted(spot.feet, std::clamp(eye.z - spot.feet.z, 0.0, top(spot))));
    const double faded = 1 / (1 + squared(span / quantity_->observers.fade));
    if (faded <= most || span > cone.range || !cone.holds(plan(spot.feet - eye))) continue;
    most = std::max(most, faded * visible_share(terrain_.world(), eye, spot.feet, top(spot), terrain_.body().radius));
  }
  return most;
}

double Readings::open_share(Vec3 feet, double top) const {
  double most = 0;
  for (const auto& [eye, cone] : eyes_)
    if (most < 1 && distance(eye, feet) <= cone.range)
      most = std::max(most, visible_share(terrain_.world(), eye, feet, top, terrain_.body().radius));
  return most;
}

double Readings::cover(const Spot& spot) const {
  if (!spot.place.valid()) return 1;
  const double own = open_share(spot.feet, top(spot));
  if (own > hidden_share) return 1;
  const auto upright_share = [&](Place place) {
    const Spot beside = spot_at(terrain_.mesh(), place);
    return open_share(beside.feet, terrain_.body().top(beside.crouching ? Stance::crouching : Stance::standing));
  };
  double best = quantity_->observers.stance == Stance::crouching ? upright_share(spot.place) : own;
  const double step = peek_step + terrain_.body().radius;
  for (int turn = 0; turn < 8 && best < 1; ++turn) {
    const Place beside = go_straight(terrain_.mesh(), spot.place, spot.place.point + direction(45.0 * turn) * step);
    if (beside.valid()) best = std::max(best, upright_share(beside));
  }
  return 1 - std::max(best - own, 0.0);
}

double Readings::at(const Spot& spot) {
  if (quantity_->kind == Quantity::Kind::visibility) return visibility(spot);
  if (quantity_->kind == Quantity::Kind::cover) return cover(spot);
  const Vec3 point = terrain_.world().frame.outward(spot.feet);
  const double value = quantity_->field(point);
  if (value >= 0) return value;
  if (!fault_) fault_ = Error{"a field metric gave " + text(value) + " at " + text(point) + "; it must be 0 or more"};
  return infinity;
}

Reading Readings::near(Place place, Grain grain) {
  const Mesh& mesh = terrain_.mesh();
  const double step = grain == Grain::fine ? terrain_.spacing() / 4 : terrain_.spacing();
  Numbering::Key key = key_of(place.point, step, place.triangle);
  key.second = 2 * key.second + (grain == Grain::fine ? 1 : 0);
  const Index cell = cells_.number(key);
  // A value is marked as missing first, in case the user's function throws.
  if (cell == values_.size()) values_.emplace_back();
  if (values_[cell].value >= 0) return values_[cell];
  const Place middle = nearest_in_triangle(mesh, place.triangle, rounded(place.point, step));
  Reading reading{at(spot_at(mesh, middle))};
  if (grain == Grain::fine && quantity_->kind == Quantity::Kind::field) {
    // Half a cell and half a stride: all of a walk that this reading stands for is within that.
    const double margin = 1.5 * step;
    for (const Vec2 way : {Vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}})
      reading.beside_forbidden = reading.beside_forbidden ||
                                 at(spot_at(mesh, terrain_.advance(middle, middle.point + way * margin))) == infinity;
  }
  values_[cell] = reading;
  return reading;
}

Result<void> Readings::check() const {
  if (fault_) return failure(fault_->message);
  return {};
}

void ReadingsCache::begin(std::optional<double> time) {
  time_ = time;
  in_use_ = 0;
  if (readings_.size() > most_quantities) readings_.resize(most_quantities);
}

Result<Readings*> ReadingsCache::of(const std::shared_ptr<const Quantity>& quantity) {
  auto found = std::find_if(readings_.begin(), readings_.end(),
                            [&](const auto& readings) { return readings->quantity() == quantity.get(); });
  if (found == readings_.end()) found = readings_.insert(found, std::make_unique<Readings>(terrain_, quantity));
  Readings* const readings = found->get();
  if (static_cast<std::size_t>(found - readings_.begin()) < in_use_) return readings;
  std::rotate(readings_.begin(), found, found + 1);
  ++in_use_;
  return readings->renew(time_).map([&] { return readings; });
}

Result<void> ReadingsCache::check() const {
  for (std::size_t index = 0; index < in_use_; ++index)
    if (auto checked = readings_[index]->check(); !checked) return checked;
  return {};
}

}  // namespace skulk::planning
