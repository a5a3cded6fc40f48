// From a bot's choices to what it does.
#include "behaviour/fight/brain.h"

#include <algorithm>
#include <utility>

#include "behaviour/utility/mind_faults.h"
#include "core/angles.h"

namespace skulk {
namespace {

constexpr double aim_slack = 1;      // Metres that a target may move before the way to it is found again.
constexpr double chase_lead = 1;     // Seconds for which one who is out of sight is taken to have kept going.
constexpr double escape_metres = 6;  // Of one run away from something.
constexpr double shun_seconds = 5;
constexpr double shun_metres = 1.5;
constexpr double via_reached = 1.5;      // Metres.
constexpr double shortest_bent_way = 6;  // Metres in a straight line; on a shorter trip no bend pays.

}  // namespace

const Enemy* Brain::enemy_of(const Choice* choice) const {
  if (choice == nullptr || (choice->kind != "enemy" && choice->kind != "foe")) return nullptr;
  const Enemy* enemy = body->enemies.find(agent_of_subject(choice->target.id));
  return enemy != nullptr && enemy->in_mind ? enemy : nullptr;
}

const Enemy* Brain::foe() const {
  const Choice* choice = mind->choice(Bot::focus_channel);
  return choice != nullptr && choice->behaviour == "fight" ? enemy_of(choice) : nullptr;
}

bool Brain::shuns(Vec3 point) const {
  return std::any_of(shunned_.begin(), shunned_.end(), [&](const Shunned& place) {
    return body->now < place.until && squared(point - place.position) < squared(shun_metres);
  });
}

/// None for a game's own target that is nowhere.
std::optional<Vec3> Brain::position_of(const Choice& choice) const {
  if (!within_reach(choice.target.position)) return std::nullopt;
  return body->world.frame.inward(choice.target.position);
}

std::optional<Vec3> Brain::aim_of(const Choice& choice) const {
  if (choice.kind.empty() || choice.behaviour == "stand") return std::nullopt;
  if (choice.kind != "enemy" && choice.kind != "foe") return position_of(choice);
  const Enemy* enemy = enemy_of(&choice);
  if (enemy == nullptr) return std::nullopt;
  const Vec3 last = enemy->fighter.pose.position;
  if (enemy->in_view || choice.behaviour != "chase") return last;
  const Place place = body->ways.stand(last);
  if (!place.valid()) return last;
  return body->ways.mesh().position(body->legs.towards_offset(place, plan(enemy->fighter.velocity) * chase_lead));
}

/// Of the straight runs, the one that gains most distance. A run past the thing counts for less.
Place Brain::away_from(Vec3 point) const {
  const Place feet = body->legs.feet();
  if (!feet.valid()) return {};
  const Vec2 outwards = feet.point == plan(point) ? direction(body->self.pose.heading) : unit(feet.point - plan(point));
  Place best = feet;
  double most = 0;
  for (const double aside : {0, 45, -45, 90, -90, 135, -135, 180}) {
    const Place end = body->legs.towards_offset(feet, rotated(outwards, direction(aside)) * escape_metres);
    const double gain =
        (distance(end.point, plan(point)) - distance(feet.point, plan(point))) * (1 - std::abs(aside) / 270);
    if (gain <= most) continue;
    most = gain;
    best = end;
  }
  return best;
}

void Brain::end_trip(TripEnd end) {
  if (end == TripEnd::none || !aim_) return;
  const Choice* choice = mind->choice(Bot::move_channel);
  const Enemy* quarry = enemy_of(choice);
  if (end == TripEnd::failed) {
    const auto sooner = [](const Shunned& first, const Shunned& second) { return first.until < second.until; };
    *std::min_element(shunned_.begin(), shunned_.end(), sooner) = {
        quarry != nullptr ? quarry->fighter.pose.position : *aim_, body->now + shun_seconds};
  } else if (quarry != nullptr && !quarry->in_view && choice->behaviour == "chase") {
    body->enemies.lose(quarry->fighter.id);
  }
  aim_.reset();
  mind->finish(Bot::move_channel);
}

/// Near the place that a trip bends through, the legs are sent on to its goal.
bool Brain::rounds_via(TripEnd end) {
  if (!aim_ || end == TripEnd::failed) beyond_via_ = {};
  if (!beyond_via_.valid() || (end == TripEnd::none && squared(via_ - body->here()) > squared(via_reached)))
    return false;
  body->legs.go_to(std::exchange(beyond_via_, {}));
  return body->legs.under_way();
}

void Brain::follow_move() {
  const Choice* choice = mind->choice(Bot::move_channel);
  const std::optional<Vec3> aim = choice != nullptr ? aim_of(*choice) : std::nullopt;
  const Enemy* quarry = enemy_of(choice);
  if (!aim || (choice->behaviour != "avoid" && shuns(quarry != nullptr ? quarry->fighter.pose.position : *aim))) {
    aim_.reset();
    body->legs.halt();
    return;
  }
  if (aim_ && choice->since == aimed_since_ && squared(*aim - *aim_) < squared(aim_slack)) return;
  aim_ = aim;
  aimed_since_ = choice->since;
  const Place goal = choice->behaviour == "avoid" ? away_from(*aim) : body->ways.stand(*aim);
  beyond_via_ = {};
  const bool may_bend = wayfinding && goal.valid() && choice->behaviour != "avoid" &&
                        (quarry == nullptr || !quarry->in_view) &&
                        squared(*aim - body->here()) > squared(shortest_bent_way);
  if (const Place via = may_bend ? wayfinding->cheapest(goal).via : Place{}; via.valid() && !body->legs.is_at(via)) {
    via_ = body->ways.mesh().position(via);
    beyond_via_ = goal;
    body->legs.go_to(via);
    return;
  }
  body->legs.go_to(goal);
  // Being there already ends only a chase of the unseen; else it would choose the same place again at every tick.
  if (!goal.valid()) end_trip(TripEnd::failed);
  if (goal.valid() && !body->legs.under_way() && choice->behaviour == "chase" && quarry != nullptr && !quarry->in_view)
    end_trip(TripEnd::arrived);
}

std::optional<Vec2> Brain::point_to_watch() const {
  const Choice* choice = mind->choice(Bot::focus_channel);
  if (choice == nullptr || choice->kind.empty()) return std::nullopt;
  if (choice->kind == "enemy") return body->aim_at(enemy_of(choice));
  const std::optional<Vec3> point = position_of(*choice);
  return point ? std::optional(plan(*point)) : std::nullopt;
}

void Brain::step(double seconds, const Battle& battle) {
  const Tidings tidings = body->sense(seconds, battle);
  const bool thought = instinct && instinct->feel(battle);
  if (!body->alive) {
    mind->forget();
    aim_.reset();
    intent = {};
    return;
  }
  if (!rounds_via(tidings.trip)) end_trip(tidings.trip);
  if (wayfinding && body->looked_at == body->now) wayfinding->drop_reached();
  if (thought) wayfinding->review(aim_);
  if (tidings.startled) mind->interrupt();
  const bool decided = mind->step(seconds, {subject_id(body->def.id), body->world.frame.outward(body->here())});
  if (decided || body->looked_at == body->now) follow_move();
  const Enemy* enemy = foe();
  const Choice* act = mind->choice(Bot::act_channel);
  act_.reserve(longest_mind_name);
  act_ = act != nullptr ? act->behaviour : std::string_view{};
  intent = {body->move(point_to_watch(), seconds), enemy != nullptr ? enemy->fighter.id : AgentId{},
            enemy != nullptr && enemy->seen(body->now), act_};
}

void Brain::transfer(Archive& archive) {
  body->transfer(archive);
  archive.fields(aim_, aimed_since_);
  for (Shunned& place : shunned_) archive.fields(place.position, place.until);
  if (!instinct) return;
  instinct->transfer(archive);
  wayfinding->transfer(archive);
  skulk::transfer(archive, body->ways.mesh(), beyond_via_);
  archive.field(via_);
}

}  // namespace skulk
