#include "director/sneaker/objective.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "navigation/door_approach.h"

namespace skulk {
namespace {

constexpr double key_reach = 0.5;  // Metres from which a key is taken.

}  // namespace

void Objective::begin(Kind kind) {
  if (std::exchange(kind_, kind) == kind) return;
  companion_ = {};
  way_ = Way::open;
  stale_ = true;
  there_ = false;
}

void Objective::go_to(Vec3 point, const SneakTrip& trip) {
  begin(Kind::trip);
  goal_ = point;
  goal_place_ = prowl_.stand(point);
  within_ = trip.within;
  due_ = prowl_.now + trip.seconds;
  reached_ = there_ = false;
}

void Objective::follow(const Leader& leader, const CompanionDef& def) {
  begin(Kind::follow);
  companion_.set_leader(prowl_, leader, def);
}

void Objective::stop() { begin(Kind::none); }

void Objective::strike_off(Index marker) {
  gone_.push_back(marker);
  way_ = Way::open;
  stale_ = true;
}

bool Objective::within(Place place, double metres) {
  const Place feet = prowl_.walker.feet;
  return distance(prowl_.mesh().position(feet), prowl_.mesh().position(place)) <= metres &&
         prowl_.metres_between(feet, place) <= metres;
}

/// The first key of the cheapest path that takes keys.
bool Objective::find_key(Place goal) {
  if (kind_ != Kind::trip || !prowl_.doors.any_locked() || prowl_.world.level->markers.empty()) return false;
  if (!finder_) {
    auto made = Pathfinder::create(world_, {prowl_.def.body});
    if (!made) return false;
    finder_.emplace(std::move(*made));
  }
  // None of these can fail: the numbers are the level's own.
  for (Index door = 0; door < prowl_.doors.size(); ++door) (void)finder_->set_door(door, prowl_.doors.state(door));
  for (const Index marker : gone_) (void)finder_->set_marker(marker, false);
  const Frame& frame = prowl_.world.frame;
  const auto outward = [&](Place place) { return frame.outward(prowl_.mesh().position(place)); };
  if (!finder_->find(outward(prowl_.walker.feet), Goal::point(outward(goal)), {.keys = prowl_.def.keys}, path_) ||
      path_.status != PathStatus::complete)
    return false;
  double seconds = 0;
  for (const PathStep& step : path_.steps) {
    seconds += step.seconds;
    if (step.ability != Ability::take) continue;
    key_ = static_cast<Index>(step.item);
    key_place_ = prowl_.stand(frame.inward(path_.points[step.first]));
    key_share_ = seconds < path_.seconds ? seconds / path_.seconds : 1;
    key_since_ = prowl_.now;
    return key_place_.valid();
  }
  return false;
}

void Objective::find_way(Place goal) {
  if (!goal.valid()) {
    way_ = Way::none;
    stale_ = true;
    return;
  }
  const Place feet = prowl_.walker.feet;
  const Index from = prowl_.chambers.of(feet);
  const Index to = prowl_.chambers.of(goal);
  const bool changed = std::exchange(stale_, false) || to != to_chamber_;
  if (!changed && from == from_chamber_) return;
  from_chamber_ = from;
  to_chamber_ = to;
  if (!prowl_.way_between(feet, goal).empty()) {
    way_ = Way::open;
  } else if (changed || way_ != Way::by_key || prowl_.way_between(feet, key_place_).empty()) {
    way_ = find_key(goal) ? Way::by_key : Way::none;
  }
}

void Objective::update(double seconds) {
  Quest& quest = prowl_.quest;
  quest = {};
  there_ = false;
  if (kind_ == Kind::none) return;
  if (stale_) companion_.forget_place();
  const Place goal =
      prowl_.steering.end_for(prowl_.walker, kind_ == Kind::trip ? goal_place_ : companion_.leader_place());
  find_way(goal);
  if (way_ == Way::none) {
    companion_.forget_place();
  } else if (way_ == Way::by_key) {
    quest = {key_place_, key_reach / 2, std::min(due_, key_since_ + key_share_ * (due_ - key_since_))};
  } else if (kind_ == Kind::follow) {
    there_ = companion_.update(prowl_, seconds);
  } else {
    there_ = !prowl_.walker.crossing && within(goal, within_);
    reached_ = reached_ || there_;
    quest = reached_ ? Quest{goal, within_} : Quest{goal, within_, due_, false};
  }
}

bool Objective::key_at_hand() {
  return way_ == Way::by_key && !prowl_.walker.crossing && within(key_place_, key_reach) &&
         shut_door_between(prowl_, prowl_.walker.feet, key_place_, false) == no_index;
}

SneakState Objective::state(SneakState own) const {
  const Walker& walker = prowl_.walker;
  if (kind_ == Kind::none) return own == SneakState::evading ? own : SneakState::idle;
  if (way_ == Way::none || (!walker.feet.valid() && !walker.way_out.valid())) return SneakState::blocked;
  if (there_) return SneakState::arrived;
  if (own == SneakState::advancing || own == SneakState::evading || own == SneakState::waiting) return own;
  return walker.idle() ? SneakState::waiting : SneakState::advancing;
}

void Objective::inherit(const Objective& old, Vec3 shift) {
  kind_ = old.kind_;
  goal_ = old.goal_ + shift;
  goal_place_ = prowl_.stand(goal_);
  within_ = old.within_;
  due_ = old.due_;
  reached_ = old.reached_;
  there_ = old.there_;
  companion_ = old.companion_;
  companion_.move_to(prowl_, shift);
  const std::vector<Marker>& markers = prowl_.world.level->markers;
  for (Index marker = 0; marker < markers.size(); ++marker)
    for (const Index gone : old.gone_)
      if (old.prowl_.world.level->markers[gone] == markers[marker]) gone_.push_back(marker);
}

void Objective::transfer(Archive& archive) {
  const Mesh& mesh = prowl_.mesh();
  const Index markers = count_of(prowl_.world.level->markers);
  archive.choice(kind_, Kind::follow);
  archive.choice(way_, Way::none);
  companion_.transfer(archive, mesh);
  transfer_position(archive, goal_);
  skulk::transfer(archive, mesh, goal_place_);
  skulk::transfer(archive, mesh, key_place_);
  archive.fields(within_, due_, reached_, there_, stale_, from_chamber_, to_chamber_, key_share_, key_since_);
  archive.optional_index(key_, markers);
  archive.list(gone_, [&](Index& marker) { archive.index(marker, markers); });
  archive.require(within_ >= 0 && within_ <= 1000 && std::abs(due_) <= 1e13 && std::abs(key_since_) <= 1e13 &&
                  key_share_ >= 0 && key_share_ <= 1 &&
                  (way_ != Way::by_key || (key_ != no_index && key_place_.valid())));
}

}  // namespace skulk
