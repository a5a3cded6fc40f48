#include "behaviour/sneak/lookahead/itinerary.h"

#include <algorithm>

#include "geometry/line.h"

namespace skulk {
namespace {

constexpr double lead_steps = 1.8;       // How far ahead on its plan it aims, which rounds off the lattice's zigzags.
constexpr std::size_t settled_step = 8;  // A plan that is still at its goal then means to rest there.

}  // namespace

void transfer(Archive& archive, SneakGait& gait) {
  archive.fields(gait.pace, gait.crouches);
  archive.require(gait.pace >= crouching_pace && gait.pace <= 1);
}

void Itinerary::adopt(const Plotter& plotter, SneakGait gait) {
  constexpr float most_unease = 0.1F;
  constexpr std::size_t soon = 3;  // Steps.
  const Outlook& outlook = plotter.outlook;
  const Prognosis prognosis = plotter.trace(way_);
  begins_ = outlook.time;
  step_seconds_ = outlook.step_seconds;
  gait_ = gait;
  ends_at_goal_ = !outlook.stays && way_.back() == outlook.goal;

  const auto left_at = [&](std::size_t step) { return plotter.metres_left(way_[std::min(step, way_.size() - 1)]); };
  const bool lost = left_at(0) == infinity;
  SneakState state = left_at(soon) <= left_at(0) ? SneakState::advancing : SneakState::evading;
  if (lost) {
    state = prowl_.quest.place.valid() ? SneakState::advancing : SneakState::idle;
  } else if (std::abs(left_at(soon) - left_at(0)) < map_.spacing() / 2 && (!ends_at_goal_ || way_.size() > soon)) {
    state = SneakState::waiting;
  }
  prowl_.progress.state = state;
  prowl_.progress.risk = prognosis.risk;
  // A companion also gives ground to its leader, which is no cause for haste.
  at_ease_ = prognosis.unease < most_unease && (state != SneakState::evading || prowl_.quest.keep_off.has_value());
  settles_ = outlook.stays && left_at(at_ease_ ? 5 : 1) <= outlook.within && left_at(settled_step) <= outlook.within;
  if (lost && prowl_.quest.place.valid()) drop();
}

double Itinerary::step_at(double time) const {
  return std::clamp((time - begins_) / step_seconds_, 0.0, static_cast<double>(way_.size() - 1));
}

Place Itinerary::place_at(double step) const {
  const auto whole = static_cast<std::size_t>(step);
  const Index next = way_[std::min(whole + 1, way_.size() - 1)];
  const Place from = map_.waypoints.places[way_[whole]];
  const auto& strides = map_.stones[way_[whole]].strides;
  if (std::find(strides.begin(), strides.end(), next) == strides.end()) return from;
  const Vec2 point = between(from.point, map_.waypoints.places[next].point, step - static_cast<double>(whole));
  const Place place = go_straight(prowl_.mesh(), from, point);
  return place.valid() ? place : from;
}

bool Itinerary::serves_quest() const {
  constexpr double leeway = 3;  // Spacings that a goal may be from its waypoint.
  const Quest& quest = prowl_.quest;
  if (!quest.place.valid()) return false;
  if (quest.keep_off) return true;  // A companion's place moves all the time, and never far.
  const Index end = settles_ ? way_[std::min(settled_step, way_.size() - 1)] : way_.back();
  return distance(prowl_.mesh().position(quest.place), map_.waypoints.positions[end]) <=
         quest.within + leeway * map_.spacing();
}

void Itinerary::follow(double seconds) {
  constexpr double least_share = 0.85;  // Of the pace that it may use: it moves briskly or not at all.
  constexpr double on_the_spot = 0.03;  // Metres.
  Walker& walker = prowl_.walker;
  const Quest& quest = prowl_.quest;
  if (walker.crossing) return;
  const double lead = std::max(lead_steps * step_seconds_, seconds);
  const double step = step_at(prowl_.now + lead);
  const bool last =
      (settles_ || (ends_at_goal_ && way_[static_cast<std::size_t>(step)] == way_.back())) && serves_quest();
  const Place target = last ? quest.place : place_at(step);
  const double metres = distance(prowl_.mesh().position(target), prowl_.mesh().position(walker.feet));

  const bool would_crouch = quest.stance == Stance::crouching && prowl_.def.body.can.crouch;
  const bool crouches = gait_.crouches || (at_ease_ && would_crouch);
  const double speed = prowl_.def.body.speed * (crouches ? crouching_pace : 1);
  double most = crouches ? 1 : gait_.pace;
  if (at_ease_ && crouches == would_crouch) most = std::min(most, quest.haste);
  prowl_.stance = crouches ? Stance::crouching : Stance::standing;
  walker.haste = last ? most : std::clamp(metres / (lead * speed), least_share * most, most);
  const double near_enough = !last ? on_the_spot : settles_ ? 0.8 * quest.within : 0;
  if (metres < near_enough || !prowl_.head_for(target)) prowl_.halt();
}

void Itinerary::add_way_beyond(std::vector<Vec3>& points) const {
  if (way_.empty()) return;
  const auto first = static_cast<std::size_t>(step_at(prowl_.now + lead_steps * step_seconds_)) + 1;
  for (std::size_t step = first; step < way_.size(); ++step)
    if (way_[step] != way_[step - 1]) points.push_back(map_.waypoints.positions[way_[step]]);
}

void Itinerary::transfer(Archive& archive) {
  archive.list(way_, [&](Index& node) { archive.index(node, map_.size()); });
  archive.fields(begins_, step_seconds_, ends_at_goal_, settles_, at_ease_);
  skulk::transfer(archive, gait_);
  archive.require(step_seconds_ >= 1e-6 && step_seconds_ <= 1e9 && std::abs(begins_) <= 1e13);
}

}  // namespace skulk
