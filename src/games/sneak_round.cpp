#include "games/sneak_round.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/failure.h"
#include "core/random.h"
#include "formats/trace_writer.h"
#include "games/bare_sight.h"

namespace skulk {
namespace {

/// The bodies of one sneak round, and what passes between the director and the sneaker.
class Infiltration {
 public:
  Infiltration(const World& world, const SneakRoundDef& def, SneakStart start, Garrison garrison, Sneaker sneaker)
      : level_(world.level()),
        def_(def),
        garrison_(std::move(garrison)),
        sneaker_(std::move(sneaker)),
        sight_(world, def.round.director.body),
        keys_(def.sneak.keys),
        intruder_{{count_of(garrison_.ids), 1}, start.intruder},
        result_{std::move(start), Outcome::out_of_time, 0, {}} {
    for (std::size_t guard = 0; guard < garrison_.ids.size(); ++guard)
      watchers_.push_back({garrison_.ids[guard], garrison_.poses[guard]});
  }

  /// For the full senses: lets the director perceive the intruder, and mounts the cameras.
  Result<void> expose(const Body& body) {
    const auto id = garrison_.director.add_intruder({intruder_.pose, body});
    if (!id) return failure(id);
    intruder_.id = *id;
    auto cameras = mount_cameras(level_, garrison_.director);
    if (!cameras) return failure(cameras);
    cameras_ = std::move(*cameras);
    auto camera = cameras_.begin();
    for (const Marker& marker : level_.markers)
      if (marker.kind == "camera")
        watchers_.push_back(
            {*camera++, {marker.position, marker.heading}, {}, true, CameraDef{}.view_range, CameraDef{}.view_angle});
    return {};
  }

  Result<SneakResult> play(const std::function<void(const Moment&, const Sneaker&)>& watch) {
    constexpr double aim = 0.9 * goal_reach;
    if (auto sent = sneaker_.go_to(result_.start.goal, {aim, def_.round.seconds}); !sent) return failure(sent);
    for (int tick = 0;; ++tick) {
      if (auto stepped = step_director(); !stepped) return failure(stepped);
      judge();
      if (watch)
        watch({tick, garrison_.poses, events_, garrison_.director, garrison_.ids, cameras_, intruder_,
               result_.start.goal},
              sneaker_);
      if (result_.outcome != Outcome::out_of_time || tick >= def_.round.ticks()) {
        result_.seconds = tick * standard_tick;
        result_.end = intruder_.pose.position;
        return std::move(result_);
      }
      if (auto moved = move_intruder().and_then([&] { return move_watchers(); }); !moved) return failure(moved);
    }
  }

 private:
  /// Keeps the host's doors, and the sneaker's doors and lights, in step with the director's.
  Result<void> step_director() {
    Director& director = garrison_.director;
    Result<void> done = director.step(standard_tick);
    events_.assign(director.events().begin(), director.events().end());
    for (const Event& event : events_) {
      if (done && event.kind == EventKind::light_changed)
        done = sneaker_.set_light(event.item, director.light(event.item).value());
      if (!done || event.kind != EventKind::door_changed) continue;
      const DoorState state = director.door(event.item).value();
      sight_.set_door(event.item, state);
      done = sneaker_.set_door(event.item, state);
    }
    return done;
  }

  /// Poses count as a trace has them, so that whoever scores the trace finds the same.
  void judge() {
    const Vec3 feet = as_traced(intruder_.pose).position;
    const auto seer = std::find_if(garrison_.poses.begin(), garrison_.poses.end(),
                                   [&](const Pose& guard) { return sight_.sees(as_traced(guard), feet); });
    intruder_.in_view = seer != garrison_.poses.end();
    if (intruder_.in_view && !def_.full_senses)
      events_.push_back({.kind = EventKind::spotted,
                         .agent = garrison_.ids[seer - garrison_.poses.begin()],
                         .position = feet,
                         .reason = Reason::sight,
                         .other = intruder_.id});
    const auto spotted = std::find_if(events_.begin(), events_.end(),
                                      [](const Event& event) { return event.kind == EventKind::spotted; });
    if (spotted != events_.end()) {
      const auto is_seer = [&](const Watcher& watcher) { return watcher.id == spotted->agent; };
      result_.outcome = Outcome::seen;
      result_.seen_by = static_cast<int>(std::find_if(watchers_.begin(), watchers_.end(), is_seer) - watchers_.begin());
    } else if (has_arrived(feet, result_.start.goal)) {
      result_.outcome = Outcome::won;
    }
  }

  Result<void> act(const Intent& intent) {
    const bool opens = door_work_.opens(level_, intent);
    if (intent.action == Action::take && intent.item < level_.markers.size()) {
      keys_.push_back(level_.markers[intent.item].name);
      sneaker_.finish_action();
      return sneaker_.set_keys(keys_);
    }
    if (!opens) return {};
    const std::string& key = level_.doors[intent.item].key;
    const bool has_key = !key.empty() && std::find(keys_.begin(), keys_.end(), key) != keys_.end();
    if (garrison_.director.door(intent.item) == DoorState::locked && !has_key) {
      sneaker_.fail_action();
      return {};
    }
    sneaker_.finish_action();
    return garrison_.director.set_door(intent.item, DoorState::open);
  }

  Result<void> move_intruder() {
    Result<void> done = sneaker_.set_watchers(watchers_).and_then([&] { return sneaker_.step(standard_tick); });
    if (!done) return done;
    const Intent intent = sneaker_.intent();
    intruder_.pose = follow(intruder_.pose, intent, standard_tick);
    intruder_.stance = intent.stance;
    done = act(intent).and_then([&] { return sneaker_.set_pose(intruder_.pose); });
    if (!done || !def_.full_senses) return done;
    return garrison_.director.set_pose(intruder_.id, intruder_.pose).and_then([&] {
      return garrison_.director.set_presence(intruder_.id, {intruder_.stance});
    });
  }

  /// Only now, after the sneaker has chosen its own move, does what the guards intended reach it.
  Result<void> move_watchers() {
    for (Watcher& watcher : watchers_) {
      const Intent intent = garrison_.director.intent(watcher.id).value();
      const Vec3 before = std::exchange(watcher.pose, follow(watcher.pose, intent, standard_tick)).position;
      watcher.velocity =
          intent.action == Action::teleport ? Vec3{} : (watcher.pose.position - before) * (1 / standard_tick);
    }
    return garrison_.move();
  }

  const Level& level_;
  const SneakRoundDef& def_;
  Garrison garrison_;
  Sneaker sneaker_;
  BareSight sight_;
  std::vector<std::string> keys_;
  Fugitive intruder_;  // With the bare cone, its id is one that the director has not given out.
  SneakResult result_;
  DoorWork door_work_;
  std::vector<AgentId> cameras_;
  std::vector<Watcher> watchers_;  // Guards, then cameras, as they last moved.
  std::vector<Event> events_;      // The director's, and the host's own sighting.
};

}  // namespace

bool has_arrived(Vec3 intruder, Vec3 goal) {
  constexpr double slack = 1.03;
  return distance(as_traced({intruder}).position, as_traced({goal}).position) <= slack * goal_reach;
}

SneakDef sneak_def_for(const World& world, const SneakRoundDef& def, int round) {
  SneakDef sneak = def.sneak;
  sneak.seed = Random(scrambled(def.round.director.seed + 3), round).bits();
  sneak.guard = sneak.body = def.round.director.body;
  sneak.body.speed = def.sneak.body.speed;
  sneak.body.turn_rate = def.sneak.body.turn_rate;
  sneak.body.head_turn = def.sneak.body.head_turn;
  sneak.body.can.crawl = sneak.body.can.push = false;
  sneak.body.can.crouch = sneak.body.can.crouch || def.full_senses;
  sneak.senses = guard_rules_for(def).director.senses;
  sneak.timed_actions = false;
  const std::vector<Marker>& markers = world.level().markers;
  const auto is_camera = [](const Marker& marker) { return marker.kind == "camera"; };
  if (def.full_senses && std::any_of(markers.begin(), markers.end(), is_camera))
    sneak.longest_view = CameraDef{}.view_range;
  return sneak;
}

Result<Sneaker> first_sneaker(const World& world, const SneakRoundDef& def) {
  return place_sneak(world, def, 0).and_then([&](const SneakStart& start) {
    return Sneaker::create(world, start.intruder, sneak_def_for(world, def, 0));
  });
}

RoundDef guard_rules_for(const SneakRoundDef& def) {
  RoundDef rules = def.round;
  rules.director.senses.plain = !def.full_senses;
  rules.director.search.intruder_speed = def.sneak.body.speed;
  return rules;
}

Result<SneakResult> play_sneak_round(const World& world, const SneakRoundDef& def, int round, const Sneaker* like,
                                     const std::function<void(const Moment&, const Sneaker&)>& watch) {
  auto start = place_sneak(world, def, round);
  if (!start) return failure(start);
  auto garrison = Garrison::create(world, guard_rules_for(def), round, start->guards);
  if (!garrison) return failure(garrison);
  const SneakDef sneak = sneak_def_for(world, def, round);
  auto sneaker =
      like != nullptr ? like->another(start->intruder, sneak) : Sneaker::create(world, start->intruder, sneak);
  if (!sneaker) return failure(sneaker);
  Infiltration infiltration(world, def, std::move(*start), std::move(*garrison), std::move(*sneaker));
  if (auto exposed = def.full_senses ? infiltration.expose(sneak.body) : Result<void>(); !exposed)
    return failure(exposed);
  return infiltration.play(watch);
}

}  // namespace skulk
