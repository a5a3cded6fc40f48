#include <algorithm>

#include "core/angles.h"
#include "geometry/line.h"
#include "navigation/planning/shaping.h"

namespace skulk::planning {
namespace {

constexpr double least_turn = 6;   // Degrees of a bend that is worth rounding.
constexpr double chord_turn = 15;  // Degrees between a curve's chords, about.

}  // namespace

double turning_radius(const Body& body) { return body.speed / (body.turn_rate * radians_per_degree); }

Rounder::Rounder(const Terrain& terrain, Costs& costs)
    : mesh_(terrain.mesh()), costs_(costs), radius_(std::max(turning_radius(terrain.body()), terrain.body().radius)) {}

void Rounder::round(Course& course) {
  walks_.change(costs_, course, [&](std::vector<Place>& places, Progress progress) {
    progress_ = progress;
    round_run(places);
  });
}

void Rounder::round_run(std::vector<Place>& places) {
  made_.assign(1, places.front());
  for (std::size_t first = 1; first + 1 < places.size();) {
    const std::size_t last = end_of_corner(places, made_.back().point, first);
    corner_.assign(places.begin() + static_cast<std::ptrdiff_t>(first),
                   places.begin() + static_cast<std::ptrdiff_t>(last + 1));
    const std::vector<Place>& chosen = curve_round(made_.back(), places[last + 1]) ? curve_ : corner_;
    made_.insert(made_.end(), chosen.begin(), chosen.end());
    first = last + 1;
  }
  made_.push_back(places.back());
  places = made_;
}

std::size_t Rounder::end_of_corner(const std::vector<Place>& places, Vec2 from, std::size_t first) const {
  const Vec2 way_in = unit(places[first].point - from);
  const double turn = cross(way_in, places[first + 1].point - places[first].point);
  std::size_t last = first;
  for (; last + 2 < places.size(); ++last) {
    const Vec2 chord = places[last + 1].point - places[last].point;
    const Vec2 way_out = unit(places[last + 2].point - places[last + 1].point);
    if (length(chord) > radius_ || cross(chord, way_out) * turn <= 0 || dot(way_in, way_out) < -0.35) break;
  }
  return last;
}

double Rounder::cost_per_metre(Place from, const std::vector<Place>& places, Place to) {
  double cost = 0;
  double metres = 0;
  for (std::size_t index = 0; index <= places.size(); ++index) {
    const Place next = index < places.size() ? places[index] : to;
    cost += costs_.walk(from, next, progress_, Grain::fine);
    metres += distance(std::exchange(from, next).point, next.point);
  }
  return cost / metres;
}

bool Rounder::trace_curve(Place from, Vec2 apex, Place to, double reach, Index chords) {
  const Vec2 first = apex + unit(from.point - apex) * reach;
  const Vec2 last = apex + unit(to.point - apex) * reach;
  curve_.clear();
  for (Index point = 0; point <= chords; ++point) {
    const double share = static_cast<double>(point) / chords;
    from = go_straight(mesh_, from, between(between(first, apex, share), between(apex, last, share), share));
    if (!from.valid()) return false;
    curve_.push_back(from);
  }
  return in_line(mesh_, from, to);
}

bool Rounder::curve_round(Place from, Place to) {
  const Vec2 way_in = unit(corner_.front().point - from.point);
  const Vec2 way_out = unit(to.point - corner_.back().point);
  const double turn = std::abs(bearing({dot(way_in, way_out), cross(way_in, way_out)}));
  if (turn < least_turn) return false;
  Vec2 apex = corner_.front().point;
  if (corner_.size() > 1) apex = apex + way_in * (cross(corner_.back().point - apex, way_out) / cross(way_in, way_out));
  const double wanted = radius_ * std::clamp(turn / 64, 0.5, 2.0);
  const double longest = std::min({wanted, 0.9 * distance(from.point, apex), 0.5 * distance(apex, to.point)});
  const auto chords = 2 * static_cast<Index>(std::ceil(turn / (2 * chord_turn)));
  const double most_rate = 1.1 * cost_per_metre(from, corner_, to);
  for (const double share : {1.0, 0.7, 0.5, 0.25}) {
    const double reach = longest * share;
    if (reach < distance(apex, corner_.front().point)) break;  // It would be tighter than the corner is.
    for (const double swing : {0.0, 0.5, 1.0, 1.3}) {
      // At a full swing, the middle of the curve is at the old apex.
      const Vec2 wide = apex + (way_in - way_out) * (swing * reach / 4);
      if (trace_curve(from, wide, to, reach, chords) && cost_per_metre(from, curve_, to) <= most_rate) return true;
    }
  }
  return false;
}

}  // namespace skulk::planning
