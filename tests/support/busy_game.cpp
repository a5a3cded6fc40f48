#include "support/busy_game.h"

#include <algorithm>
#include <stdexcept>

#include "core/index.h"
#include "core/vectors.h"
#include "skulk/bake.h"
#include "skulk/mind.h"
#include "support/allocations.h"

namespace skulk::testing {
namespace {

template <typename Value>
Value surely(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// For a call that the state of the game may rule out.
template <typename Value>
void perhaps(const Result<Value>& /*result*/) {}

/// Three by two rooms of 6 m. Every third doorway has no door, from the one that is given.
Level six_rooms(int doorless) {
  Level level{.floors = {{{{0, 0}, {18, 0}, {18, 12}, {0, 12}}}}, .ambient_light = 0.6};
  int doorway = 0;
  const auto add_side = [&](Vec2 start, Vec2 along) {
    level.walls.push_back({{{start, start + along * 2.4}}});
    level.walls.push_back({{{start + along * 3.6, start + along * 6}}});
    if (doorway++ % 3 != doorless)
      level.doors.push_back(
          {.from = raised(start + along * 2.4, 0), .to = raised(start + along * 3.6, 0), .key = "brass"});
  };
  for (const Vec2 start : {Vec2{6, 0}, Vec2{6, 6}, Vec2{12, 0}, Vec2{12, 6}}) add_side(start, {0, 1});
  for (const double x : {0, 6, 12}) add_side({x, 6}, {1, 0});
  level.markers = {{"chest", "locker", {1, 5}}, {"bell", "alarm", {7, 11}}};
  level.lights = {{"lamp", {9, 3, 2}}};
  return level;
}

MindDef plain_guard_mind() {
  return {.actions = {{.name = "patrol", .rank = 0.1},
                      {.name = "investigate", .target = "sign"},
                      {.name = "hunt", .target = "lead", .rank = 2},
                      {.name = "call", .channel = "voice"}}};
}

template <typename Item>
Item take_any(std::vector<Item>& items, Random& random, Index first = 0) {
  const auto chosen = items.begin() + first + random.below(count_of(items) - first);
  const Item item = *chosen;
  items.erase(chosen);
  return item;
}

}  // namespace

BusyGame::BusyGame(const BusyDef& def) : def_(def), random_(def.seed) {
  for (int doorless = 0; doorless < (def.rebuild_pace > 0 ? 3 : 1); ++doorless)
    worlds_.push_back(surely(bake(six_rooms(doorless))));
}

Vec3 BusyGame::anywhere() {
  Vec3 point{6.0 * random_.below(3), 6.0 * random_.below(2)};
  point.x += random_.between(1, 5);
  point.y += random_.between(1, 5);
  return point;
}

Director BusyGame::start() {
  DirectorDef def{.seed = def_.seed, .patrol = {.method = def_.patrol}, .search = {.method = def_.search}};
  def.alerts.search_seconds = 15;
  def.alerts.miss_seconds = 10;
  Director director = surely(Director::create(world(), def));
  for (int guard = 0; guard < 3; ++guard) add_guard(director);
  return director;
}

void BusyGame::add_guard(Director& director) {
  GuardDef def{.pose = {anywhere()}, .keys = {"brass"}};
  def.squad = random_.below(2) == 0 ? 0 : random_.below(1'000'000);  // A squad that has gone must leave nothing behind.
  guards_.push_back({surely(director.add_guard(def)), def.pose});
  if (random_.below(3) == 0) surely(director.set_mind(guards_.back().id, plain_guard_mind()));
}

void BusyGame::change_cast(Director& director) {
  const Index role = random_.below(3);
  const Pose pose{anywhere()};
  const Index odds = random_.below(2);
  if (role == 0 && guards_.size() <= 2 + odds) {
    add_guard(director);
  } else if (role == 0) {
    surely(director.remove(take_any(guards_, random_, 1).id));
  } else if (role == 1 && intruders_.size() <= odds) {
    intruders_.push_back({surely(director.add_intruder({pose})), pose, pose.position});
  } else if (role == 1) {
    surely(director.remove(take_any(intruders_, random_).id));
  } else if (cameras_.size() <= odds) {
    cameras_.push_back(surely(director.add_camera({.pose = {lifted(pose.position, 2)}, .raises_alarm = odds == 0})));
  } else {
    surely(director.remove(take_any(cameras_, random_)));
  }
}

void BusyGame::change_scene(Director& director) {
  const Index what = random_.below(7);
  const Vec3 point = anywhere();
  const Index choice = random_.below(3);
  if (what == 0) surely(director.make_noise({point, 15, 0.3 + 0.35 * choice}));
  if (what == 1) surely(director.add_smoke({point}));
  if (what == 2) surely(director.set_light("lamp", choice != 0));
  if (what == 3) surely(director.add_sighting(point));
  if (what == 4)
    surely(director.set_door(random_.below(count_of(world().level().doors)), static_cast<DoorState>(choice)));
  if (what == 5 && evidence_.size() <= choice) {
    evidence_.push_back(surely(director.add_evidence({point, 0.5 * choice})));
  } else if (what == 5) {
    perhaps(director.remove_evidence(take_any(evidence_, random_)));
  }
  if (what == 6 && !intruders_.empty()) {
    const AgentId intruder = intruders_.front().id;
    perhaps(choice == 0 ? director.enter_locker(intruder, 0) : director.leave_locker(intruder));
  }
}

void BusyGame::order_guard(Director& director) {
  const Index what = random_.below(8);
  const Vec3 point = anywhere();
  const AgentId guard = guards_[random_.below(count_of(guards_))].id;
  if (what == 0) surely(director.knock_out(guard));
  if (what == 1) surely(director.wake(guard));
  if (what == 2) surely(director.calm(guard));
  if (what == 3) surely(director.alert(guard, point));
  if (what == 4) perhaps(director.interrupt(guard, {{{point, 1}}}));
  if (what == 5) surely(director.fail_action(guard));
  if (what == 6) surely(director.finish_bark(guard));
  if (what == 7) director.end_alarm();
}

void BusyGame::move_bodies(Director& director) {
  for (Actor& guard : guards_) {
    const Intent intent = surely(director.intent(guard.id));
    guard.pose = {guard.pose.position + intent.velocity * def_.tick, intent.heading};
    surely(director.set_pose(guard.id, guard.pose));
  }
  for (Actor& intruder : intruders_) {  // They go through walls, which a director must bear.
    if (distance(intruder.pose.position, intruder.goal) < 1) intruder.goal = anywhere();
    intruder.pose.position = intruder.pose.position + unit(intruder.goal - intruder.pose.position) * (3 * def_.tick);
    surely(director.set_pose(intruder.id, intruder.pose));
  }
}

void BusyGame::play_tick(Director& director) {
  move_bodies(director);
  if (std::fmod(director.time(), 600) >= 600 * def_.busy_share) {
    while (!intruders_.empty()) surely(director.remove(take_any(intruders_, random_).id));
  } else if (random_.share() * def_.pace < def_.tick) {
    const Index kind = random_.below(3);
    if (kind == 0) change_cast(director);
    if (kind == 1) change_scene(director);
    if (kind == 2) order_guard(director);
  }
  if (def_.rebuild_pace > 0 && random_.share() * def_.rebuild_pace < def_.tick) {
    world_ = (world_ + 1) % worlds_.size();
    surely(director.set_world(world()));
  }
  surely(director.step(def_.tick));
}

long BusyGame::play_and_measure(Director& director, double seconds) {
  for (const double end = director.time() + seconds; director.time() < end;) play_tick(director);
  for (; guards_.size() > 1; guards_.pop_back()) surely(director.remove(guards_.back().id));
  for (; !intruders_.empty(); intruders_.pop_back()) surely(director.remove(intruders_.back().id));
  for (; !cameras_.empty(); cameras_.pop_back()) surely(director.remove(cameras_.back()));
  for (; !evidence_.empty(); evidence_.pop_back()) perhaps(director.remove_evidence(evidence_.back()));
  world_ = 0;
  if (def_.rebuild_pace > 0) surely(director.set_world(world().with_sight({})));
  director.end_alarm();
  surely(director.calm(guards_.front().id));
  surely(director.step(def_.tick));
  const long heap = heap_bytes();
  while (guards_.size() < 3) add_guard(director);
  return heap;
}

}  // namespace skulk::testing
