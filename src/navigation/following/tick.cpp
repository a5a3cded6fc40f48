#include <algorithm>

#include "geometry/locate.h"
#include "navigation/following/fleet.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

void plan_in_turn(Fleet& fleet) {
  const Index count = count_of(fleet.slots);
  const Index first = fleet.next_planner;
  int budget = fleet.def.plans_per_tick;
  for (Index turn = 0; turn < count && budget > 0; ++turn) {
    const Index slot = (first + turn) % count;
    Traveller& traveller = fleet.slots[slot];
    if (!traveller.kit || !traveller.trip.wants_plan || committed(fleet, traveller)) continue;
    plan_path(fleet, traveller);
    --budget;
    fleet.next_planner = (slot + 1) % count;
  }
}

void steer(Fleet& fleet, Traveller& traveller, double seconds) {
  Following following = fleet.following(traveller);
  const Follower& follower = traveller.follower;
  following.steer(seconds, std::max(0.0, traveller.trip.metres_left - stops_short(fleet, traveller)) + 1e-4);
  if (follower.route.empty() || follower.route.acting) return;
  traveller.held = traveller.held ||
                   fleet.scene.meets_change(traveller.kit->body, follower.pose.position, follower.aim.pose.position);
  if (traveller.held) following.stand();
}

/// One who is off the floor keeps the place where it will land.
Mover mover_of(const Fleet& fleet, Traveller& traveller, double seconds) {
  const Follower& follower = traveller.follower;
  const Route& route = follower.route;
  const Kit& kit = *traveller.kit;
  Mover mover{traveller.id.slot, &kit.mesh(), follower.feet, kit.body.radius, kit.body.height, kit.body.speed};
  mover.manners = &traveller.manners;
  mover.fixed = route.acting || (follower.clinging && route.empty());
  if (route.acting) {
    const bool crosses = action_for(*route.current()) == Action::cross_link && !route.crawling();
    const Vec3 point = crosses ? route.point(route.last) : follower.pose.position;
    mover.place = stand_near(fleet.scene.data(), kit.mesh(), point, snap_distance);
    if (!crosses) mover.way = route.ahead();
  } else {
    mover.wanted = plan(follower.aim.pose.position - follower.pose.position) * (1 / seconds);
    mover.way = route.ahead();
  }
  return mover;
}

void avoid(Fleet& fleet, double seconds) {
  fleet.movers.clear();
  for (Traveller& traveller : fleet.slots) {
    if (!traveller.kit) continue;
    traveller.yielded = traveller.manners.yields_to != no_index;
    if (const Mover mover = mover_of(fleet, traveller, seconds); mover.place.valid()) {
      fleet.movers.push_back(mover);
    } else {
      traveller.manners.yields_to = no_index;
    }
  }
  fleet.avoidance.resolve(fleet.movers, seconds);
  for (const Mover& mover : fleet.movers) {
    if (!mover.diverted.valid()) continue;
    Traveller& traveller = fleet.slots[mover.key];
    const Body& body = traveller.kit->body;
    const Vec3 from = traveller.follower.pose.position;
    const Vec3 to = mover.mesh->position(mover.diverted);
    const bool barred = fleet.scene.bars(body, from, to) || fleet.scene.meets_change(body, from, to);
    const bool yields = traveller.manners.yields_to != no_index;
    fleet.following(traveller).divert(barred ? mover.place : mover.diverted, seconds, yields);
    if (yields && !traveller.yielded) fleet.report(EventKind::gave_way, traveller, from);
  }
}

void publish(const Fleet& fleet, Traveller& traveller, double seconds) {
  Follower& follower = traveller.follower;
  const Route& route = follower.route;
  const Aim& aim = follower.aim;
  Intent& intent = traveller.intent;
  intent = {};
  intent.velocity = fleet.frame().turned(aim.pose.position - follower.pose.position) * (1 / seconds);
  intent.heading = aim.pose.heading;
  intent.stance = aim.stance;
  intent.ability = aim.stance == Stance::crouching ? Ability::crouch : Ability::walk;
  if (route.acting) {
    const PathStep& step = *route.current();
    intent.action = action_for(step);
    intent.action_target = fleet.frame().outward(route.point(route.last));
    intent.ability = step.ability;
    intent.name = step.name;
    intent.item = step.item;
  }
  if (route.crawling()) {
    follower.clinging = true;
    follower.up = fleet.frame().turned(route.normal_at(aim.pose.position, aim.next));
  } else if (aim.pose.position != follower.pose.position ||
             distance(follower.pose.position, follower.last_pose.position) > snap_distance) {
    follower.clinging = false;
    follower.up = {0, 0, 1};
  }
  if (follower.clinging && !route.acting) intent.ability = Ability::crawl;
  intent.up = fleet.frame().turned(follower.up);
  follower.asked_to_turn = aim.pose.heading != follower.pose.heading;
  follower.last_pose = follower.pose;
}

}  // namespace

void step_fleet(Fleet& fleet, double seconds) {
  const auto for_each = [&](const auto& visit) {
    for (Traveller& traveller : fleet.slots)
      if (traveller.kit) visit(traveller);
  };
  fleet.events.erase(fleet.events.begin(), fleet.events.begin() + fleet.stepped_events);
  for (const auto& kit : fleet.kits) (void)kit->finder.set_time(fleet.now);
  for_each([&](Traveller& traveller) { review(fleet, traveller, seconds); });
  for_each([&](Traveller& traveller) { review_goal(fleet, traveller); });
  plan_in_turn(fleet);
  for_each([&](Traveller& traveller) {
    proceed(fleet, traveller, seconds);
    steer(fleet, traveller, seconds);
  });
  if (fleet.def.avoidance) avoid(fleet, seconds);
  for_each([&](Traveller& traveller) { publish(fleet, traveller, seconds); });
  fleet.stepped_events = count_of(fleet.events);
  fleet.now += seconds;
}

}  // namespace skulk
