#include "behaviour/sneak/companion.h"

#include <algorithm>
#include <utility>

#include "behaviour/sneak/companion_places.h"
#include "core/failure.h"
#include "geometry/locate.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

// Metres.
constexpr double fair_way = 0.5;  // That the leader moves before the place does.
constexpr double place_reach = 0.25;
constexpr double elbow_room = 0.2;  // Between the two bodies.
// The place of one who walks is this much nearer than the gap. Its haste keeps it back, so it never gets there and
// stops.
constexpr double place_lead = fair_way + place_reach + 0.15;

// Metres a second at which the leader has set off, and has stopped.
constexpr double setting_off = 0.3;
constexpr double stopping = 0.15;

// Seconds.
constexpr double lane_seconds = 1.5;
constexpr double pace_smoothing = 0.25;
constexpr double choosing_pause = 0.2;

// Shares of its speed.
constexpr double least_haste = 0.05;
constexpr double strolling_haste = 0.3;  // Up to a leader who stands.

}  // namespace

void Companion::set_leader(const Prowl& prowl, const Leader& leader, const CompanionDef& def) {
  const bool moving = length(plan(leader.velocity)) > (moving_ ? stopping : setting_off);
  if (std::exchange(moving_, moving) != moving || def.gap != def_.gap) forget_place();
  def_ = def;
  leader_ = leader;
  const Place under = snap(*prowl.world.floor, leader.pose.position, snap_distance, eye_headroom);  // It may jump.
  const Place place = stand_near(prowl.world, prowl.mesh(), under, fitting_reach(*prowl.walkable));
  if (place.valid()) leader_place_ = place;
}

/// With no slack at all, it would fall behind and catch up at every step.
double Companion::leash() const { return std::max(def_.leash, def_.gap + 2 * fair_way); }

Lane Companion::lane_ahead(const Prowl& prowl) const {
  const Vec2 velocity = plan(leader_.velocity);
  const double metres = moving_ ? std::max(lane_seconds * length(velocity), 3 * fair_way) : 0;
  const Place end = prowl.thresholds.advance(leader_place_, leader_place_.point + unit(velocity) * metres);
  return {prowl.mesh().position(leader_place_), prowl.mesh().position(end), 2 * prowl.def.body.radius + elbow_room};
}

void Companion::choose_place(Prowl& prowl, const Lane& lane) {
  const Mesh& mesh = prowl.mesh();
  const Place feet = prowl.walker.feet;
  const std::span<const Bend> way = prowl.way_between(feet, prowl.steering.end_for(prowl.walker, leader_place_));
  const double nearest = lane.half_width + elbow_room / 2;
  const Place nearby = back_along(mesh, feet, way, std::max(nearest, def_.gap - (moving_ ? place_lead : 0)));
  const Vec2 course = moving_ ? unit(plan(leader_.velocity)) : Vec2{};
  // It does not run to meet a leader who is coming its way, but lets them pass.
  const bool oncoming = dot(course, unit(nearby.point - leader_place_.point)) > 0.3 &&
                        path_length(mesh, feet, way) < distance(lane.from, lane.to) + def_.gap;
  chosen_for_ = lane.from;
  chosen_at_ = prowl.now;
  if (oncoming && aside_ && place_.valid() && !in_lane(lane, mesh.position(place_))) return;
  place_ = oncoming || in_lane(lane, mesh.position(feet)) ? feet : nearby;
  aside_ = in_lane(lane, mesh.position(place_));
  if (aside_) place_ = out_of_lane(prowl, lane, course, place_);
}

/// The leader's pace at the gap, rising to all of its speed at the leash.
double Companion::haste(const Prowl& prowl, double metres) const {
  Walker unhurried;
  if (prowl.def.body.can.crouch) unhurried.stance = prowl.quest.stance;
  const double matched = std::min(1.0, pace_ / prowl.steering.pace(unhurried));
  const double slack = std::min(1.0, (metres - def_.gap) / (leash() - def_.gap));
  const double wanted = slack < 0 ? matched * metres / def_.gap : matched + (1 - matched) * slack;
  return std::clamp(wanted, moving_ ? least_haste : strolling_haste, 1.0);
}

bool Companion::update(Prowl& prowl, double seconds) {
  const Mesh& mesh = prowl.mesh();
  const Lane lane = lane_ahead(prowl);
  const Vec3 feet = mesh.position(prowl.walker.feet);
  const bool in_the_way = in_lane(lane, feet);
  if (!place_.valid() || distance(chosen_for_, lane.from) > fair_way ||
      (prowl.now >= chosen_at_ + choosing_pause && (in_lane(lane, mesh.position(place_)) || (in_the_way && !aside_))))
    choose_place(prowl, lane);

  const double metres =
      distance(feet, lane.from) > leash() ? infinity : prowl.metres_between(prowl.walker.feet, leader_place_);
  behind_ = metres > (behind_ ? (def_.gap + leash()) / 2 : leash());
  pace_ += (length(plan(leader_.velocity)) - pace_) * std::min(1.0, seconds / pace_smoothing);
  Quest& quest = prowl.quest;
  quest = {.place = place_, .within = place_reach, .keep_off = lane};
  if (def_.copies_stance && !behind_) quest.stance = leader_.stance;
  if (!in_the_way) quest.haste = haste(prowl, metres);
  return !in_the_way && metres <= std::max(def_.gap, lane.half_width + elbow_room) + fair_way + place_reach;
}

void Companion::move_to(const Prowl& prowl, Vec3 shift) {
  leader_.pose.position = leader_.pose.position + shift;
  leader_place_ = place_ = {};
  set_leader(prowl, leader_, def_);
}

void Companion::transfer(Archive& archive, const Mesh& mesh) {
  archive.fields(def_.gap, def_.leash, def_.copies_stance, leader_.pose.heading, moving_, pace_, chosen_at_, aside_,
                 behind_);
  for (Vec3* point : {&leader_.pose.position, &leader_.velocity, &chosen_for_}) transfer_position(archive, *point);
  archive.choice(leader_.stance, Stance::crouching);
  skulk::transfer(archive, mesh, leader_place_);
  skulk::transfer(archive, mesh, place_);
  archive.require(check(def_).has_value() && pace_ >= 0 && pace_ <= 1e13);
}

Result<void> check(const CompanionDef& def) {
  return check_limits({{"gap", def.gap, 0.1, 100}, {"leash", def.leash, def.gap, 1000}});
}

}  // namespace skulk
