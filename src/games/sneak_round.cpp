#include "games/sneak_round.h"

#include "core/failure.h"
#include "core/random.h"
#include "games/search_round.h"
#include "world/eye.h"

namespace skulk {

SneakDef sneak_def_for(const SneakRoundDef& def, int round) {
  SneakDef sneak = def.sneak;
  sneak.seed = Random(scrambled(def.round.director.seed + 3), round).bits();
  sneak.guard = sneak.body = def.round.director.body;
  sneak.body.speed = def.sneak.body.speed;
  sneak.body.turn_rate = def.sneak.body.turn_rate;
  sneak.senses = def.round.director.senses;
  sneak.senses.plain = !def.full_senses;
  return sneak;
}

Result<SneakResult> play_sneak_round(const World& world, const SneakRoundDef& def, int round, const Sneaker* like,
                                     const std::function<void(const Moment&, const Sneaker&)>& watch) {
  const auto start = place_sneak(world, def, round);
  if (!start) return failure(start);
  auto garrison = Garrison::create(world, def.round, round, start->guards);
  if (!garrison) return failure(garrison);
  Pose pose = start->intruder;
  const SneakDef sneak = sneak_def_for(def, round);
  auto sneaker = like != nullptr ? like->another(pose, sneak) : Sneaker::create(world, pose, sneak);
  if (!sneaker) return failure(sneaker);
  (void)sneaker->go_to(start->goal, {0.4, def.round.seconds});
  const WorldData& data = *world.data();
  const Body& body = def.round.director.body;
  std::vector<Watcher> watchers(garrison->ids.size());
  for (int tick = 0;; ++tick) {
    SneakResult result{*start, Outcome::out_of_time, tick * standard_tick, pose.position};
    if (distance(pose.position, start->goal) <= goal_reach) result.outcome = Outcome::won;
    for (std::size_t guard = 0; guard < watchers.size(); ++guard) {
      const Pose& now = garrison->poses[guard];
      const Vec3 velocity = tick == 0 ? Vec3{} : (now.position - watchers[guard].pose.position) * (1 / standard_tick);
      watchers[guard] = {garrison->ids[guard], now, velocity};
      if (distance(now.position, pose.position) <= body.view_range &&
          sees_floor(data, eye_at(data, data.frame.inward(now.position), 1.6, {}),
                     Cone::of(now.heading, body.view_angle, body.view_range), data.frame.inward(pose.position))) {
        result.outcome = Outcome::seen;
        result.seen_by = static_cast<int>(guard);
      }
    }
    const bool last = result.outcome != Outcome::out_of_time || tick >= def.round.ticks();
    if (!last) (void)garrison->director.step(standard_tick);
    Moment moment = garrison->moment(tick, last);
    moment.intruder = Fugitive{{}, pose};
    if (watch) watch(moment, *sneaker);
    if (last) return result;
    (void)sneaker->set_watchers(watchers);
    (void)sneaker->step(standard_tick);
    pose = follow(pose, sneaker->intent(), standard_tick);
    (void)sneaker->set_pose(pose);
    (void)garrison->move();
  }
}

}  // namespace skulk
