// What a heist's thief wins and loses.
#include <algorithm>
#include <cmath>
#include <utility>

#include "games/heist/heist_state.h"

namespace skulk {
namespace {

constexpr double prize_reach = 0.6;  // Metres.
/// Out of view for less than this, the thief has not got away: the edge of a cone would otherwise flicker.
constexpr int getaway_ticks = 25;
constexpr int arrest_grace_ticks = 150;

bool is_thief_seen(const HeistState& heist) {
  const Accomplice& thief = *heist.thief;
  if (heist.handling.locker != no_index || thief.grace_ticks > 0) return false;
  const bool bare = !heist.is_stealth() || heist.def.round.director.senses.plain;
  return std::any_of(heist.watchers.begin(), heist.watchers.end(), [&](const Watcher& watcher) {
    if (bare) return !watcher.camera && heist.ground->sight().sees(watcher.pose, thief.pose.position);
    const Suspicion meter = heist.director.suspicion(watcher.id).value();
    return meter.intruder == thief.id && meter.level >= 1 && meter.factors.has_value();
  });
}

void count_sighting(HeistState& heist) {
  HeistTally& tally = heist.tally;
  const Vec3 position = heist.thief->pose.position;
  const bool was_at_large = tally.sightings == 0 || heist.unseen_ticks >= getaway_ticks;
  tally.seen = is_thief_seen(heist);
  if (!tally.seen) {
    if (++heist.unseen_ticks == getaway_ticks && !was_at_large)
      heist.events.push_back({HeistEventKind::unseen, position});
    return;
  }
  ++tally.seen_ticks;
  heist.unseen_ticks = 0;
  if (!was_at_large) return;
  ++tally.sightings;
  heist.events.push_back({HeistEventKind::seen, position});
}

bool is_in_reach(const HeistState& heist, Vec3 point) {
  const HeistGround& ground = *heist.ground;
  const Vec3 feet = heist.thief->pose.position;
  const Vec3 offset = ground.inward(point) - ground.inward(feet);
  return length(plan(offset)) <= prize_reach + ground.body().radius && offset.z > -1 &&
         offset.z < ground.body().height && ground.is_clear(ground.stand(feet), ground.stand(point));
}

Result<void> keep_coin(HeistState& heist) {
  HeistTally& tally = heist.tally;
  if (heist.def.rules == HeistRules::chase && heist.unseen_ticks < getaway_ticks)
    return std::exchange(heist.coin, std::nullopt) ? direct_thief(heist) : Result<void>();
  if (!heist.coin) {
    const bool is_due = tally.ticks % getaway_ticks == 0 || heist.unseen_ticks == getaway_ticks;
    return is_due ? lay_coin(heist) : Result<void>();
  }
  if (!is_in_reach(heist, *heist.coin)) return {};
  heist.events.push_back({HeistEventKind::coin, *heist.coin});
  heist.coin.reset();
  ++tally.coins;
  if (heist.is_stealth()) tally.stones = std::min(tally.stones + 1, heist.def.stones);
  return lay_coin(heist);
}

Result<void> arrest(HeistState& heist, Accomplice& accomplice) {
  const bool is_thief = &accomplice == &*heist.thief;
  heist.events.push_back(
      {is_thief ? HeistEventKind::arrest : HeistEventKind::companion_arrest, accomplice.pose.position});
  if (is_thief && ++heist.tally.arrests >= heist.def.lives && !heist.def.endless) {
    heist.tally.end = HeistEnd::caught;
    return {};
  }
  const Vec3 corner = safest_corner(heist, heist.coin);
  return heist.each_accomplice([&](Accomplice& one) -> Result<void> {
    if (!is_thief && &one != &accomplice) return {};
    one.grace_ticks = arrest_grace_ticks;
    return put_down(heist, one, &one == &*heist.thief ? corner : heist.ground->out_of_corner(corner));
  });
}

bool is_caught(const HeistState& heist, const Accomplice& accomplice) {
  const std::span<const Event> events = heist.director.events();
  return heist.is_stealth() && accomplice.grace_ticks == 0 &&
         std::any_of(events.begin(), events.end(), [&](const Event& event) {
           return (event.kind == EventKind::caught || event.kind == EventKind::locker_opened) &&
                  event.other == accomplice.id;
         });
}

bool is_key(const Level& level, const Marker& marker) {
  return !marker.name.empty() &&
         std::any_of(level.doors.begin(), level.doors.end(), [&](const Door& door) { return door.key == marker.name; });
}

}  // namespace

Result<void> lay_coin(HeistState& heist) {
  HeistGround& ground = *heist.ground;
  const Vec3 thief = ground.position(ground.stand(heist.thief->pose.position));
  std::vector<Vec3> corners = ground.corners_from(thief, Keyring(heist.keys));
  if (corners.empty()) return {};
  if (heist.is_stealth()) {
    // The farthest of all would send the thief to and fro between the same two corners.
    std::vector<Vec3> few(3);
    for (Vec3& corner : few) corner = corners[heist.random.below(count_of(corners))];
    corners = std::move(few);
  }
  const Vec3 coin = ground.out_of_corner(ground.farthest(std::move(corners), {&thief, 1}));
  if (is_in_reach(heist, coin)) return {};  // In a cupboard, standing still would earn without end.
  heist.coin = coin;
  return direct_thief(heist);
}

int score_of(const HeistState& heist) {
  const HeistDef& def = heist.def;
  const HeistTally& tally = heist.tally;
  const auto lost = static_cast<int>(std::lround(tally.seen_ticks * standard_tick * def.seen_points));
  return tally.coins * def.coin_points + tally.loot * def.loot_points - tally.arrests * def.caught_points - lost;
}

bool is_prize(const HeistState& heist, const Marker& marker) {
  return ((heist.is_stealth() && is_loot(marker)) || is_key(heist.world.level(), marker)) &&
         std::find(heist.taken.begin(), heist.taken.end(), marker.position) == heist.taken.end();
}

Result<void> take_prize(HeistState& heist, const Marker& marker) {
  heist.taken.push_back(marker.position);
  if (heist.is_stealth() && is_loot(marker)) {
    ++heist.tally.loot;
    heist.events.push_back({HeistEventKind::loot, marker.position});
  }
  if (!is_key(heist.world.level(), marker)) return {};
  heist.keys.push_back(marker.name);
  heist.events.push_back({HeistEventKind::key, marker.position});
  return heist.each_accomplice(
      [&](Accomplice& one) { return one.sneaker ? one.sneaker->set_keys(heist.keys) : Result<void>(); });
}

Result<void> judge_heist(HeistState& heist) {
  count_sighting(heist);
  Result<void> done = heist.each_accomplice(
      [&](Accomplice& one) { return is_caught(heist, one) ? arrest(heist, one) : Result<void>(); });
  for (const Marker& marker : heist.world.level().markers)
    if (done && is_in_reach(heist, marker.position) && is_prize(heist, marker)) done = take_prize(heist, marker);
  return done.and_then([&] { return keep_coin(heist); });
}

}  // namespace skulk
