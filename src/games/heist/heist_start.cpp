// Where a heist's thief and companion begin, and begin again.
#include <utility>

#include "core/angles.h"
#include "core/failure.h"
#include "games/heist/heist_state.h"
#include "games/search_round.h"

namespace skulk {
namespace {

/// The first marker of the kind "start" or "spawn" from which a coin can be reached.
std::optional<Vec3> marked_start(const HeistState& heist) {
  for (const Marker& marker : heist.world.level().markers)
    if ((marker.kind == "start" || marker.kind == "spawn") && heist.world.nearest_floor(marker.position) &&
        !heist.ground->corners_from(marker.position, {}).empty())
      return marker.position;
  return {};
}

/// Turns a guard to face open floor, and gives the place in its view.
std::optional<Pose> start_in_view(HeistState& heist) {
  RoundDef round = heist.def.round;
  round.orders = heist.world.level().guards;
  const auto start = place_search(heist.world, round, 0);
  if (!start || heist.ground->corners_from(start->intruder.position, {}).empty()) return {};
  for (std::size_t guard = 0; guard < start->guards.size(); ++guard)
    if (heist.director.set_pose(heist.watchers[guard].id, start->guards[guard]))
      heist.watchers[guard].pose = start->guards[guard];
  return start->intruder;
}

Pose thief_start(HeistState& heist) {
  HeistGround& ground = *heist.ground;
  if (heist.def.rules == HeistRules::chase)
    if (const auto pose = start_in_view(heist)) return *pose;
  if (heist.def.rules == HeistRules::patrol) {
    const std::vector<Vec3> corners = ground.home_corners();
    heist.coin = ground.out_of_corner(corners[heist.random.below(count_of(corners))]);
  }
  const std::optional<Vec3> marked = heist.is_stealth() ? marked_start(heist) : std::nullopt;
  const Vec3 start = marked ? *marked : safest_corner(heist, heist.coin);
  const Bounds bounds = heist.world.bounds();
  return {start, bearing(plan(ground.inward(between(bounds.low, bounds.high, 0.5)) - ground.inward(start)))};
}

Result<void> enlist(HeistState& heist, Accomplice& accomplice, const Pose& pose, bool is_companion) {
  constexpr int first_grace_ticks = 150;  // A marked start may lie in plain view.
  accomplice.pose = {heist.ground->position(heist.ground->stand(pose.position)), pose.heading};
  accomplice.grace_ticks = heist.is_stealth() ? first_grace_ticks : 0;
  if (is_companion || heist.def.player == HeistPlayer::sneaker) {
    auto sneaker = make_sneaker(heist.world, heist.def, accomplice.pose, is_companion);
    if (!sneaker) return failure(sneaker);
    accomplice.sneaker = std::move(*sneaker);
  }
  if (heist.def.rules == HeistRules::patrol) return {};
  return heist.director.add_intruder({accomplice.pose, heist.ground->body()}).map([&](AgentId id) {
    accomplice.id = id;
  });
}

}  // namespace

Vec3 safest_corner(HeistState& heist, std::optional<Vec3> also) {
  std::vector<Vec3> dangers;
  for (const Watcher& watcher : heist.watchers)
    if (const auto floor = heist.world.nearest_floor(watcher.pose.position)) dangers.push_back(*floor);
  if (also) dangers.push_back(*also);
  return heist.ground->out_of_corner(heist.ground->farthest(heist.ground->home_corners(), dangers));
}

Result<void> put_down(HeistState& heist, Accomplice& accomplice, Vec3 position) {
  const Place place = heist.ground->stand(position);
  accomplice.pose.position = heist.ground->position(place);
  accomplice.velocity = {};
  if (&accomplice == &*heist.thief) heist.handling = {place, heist.handling.held};
  return accomplice.id == AgentId{} ? Result<void>() : heist.director.leave_locker(accomplice.id);
}

Result<void> begin_theft(HeistState& heist) {
  const Pose start = thief_start(heist);
  heist.tally.stones = heist.is_stealth() ? heist.def.stones : 0;
  heist.handling.place = heist.ground->stand(start.position);
  Result<void> done = enlist(heist, heist.thief.emplace(), start, false);
  if (done && heist.def.companion)
    done = enlist(heist, heist.companion.emplace(), {heist.ground->out_of_corner(start.position), start.heading}, true);
  if (done && heist.is_stealth()) done = lay_coin(heist);
  return done.and_then([&] { return brief_sneakers(heist); }).and_then([&] { return show_accomplices(heist); });
}

}  // namespace skulk
