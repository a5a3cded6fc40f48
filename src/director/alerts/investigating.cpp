// Staring at a hint, and going to look.
#include <array>

#include "director/alerts/parts.h"
#include "director/perception.h"

namespace skulk {
namespace {

constexpr double false_alarm_wariness = 0.5;

/// The nearest guard makes up its mind first, and so is the one who goes.
double seconds_to_decide(const Memory& memory) {
  constexpr double seconds_per_metre = 0.03;
  const Lead& lead = memory.hint.lead;
  return 1 + std::min(seconds_per_metre * (distance(memory.chore.origin, lead.position) + lead.doubt), 1.0);
}

/// A noise came through an opening, from about its doubt farther on. This guesses where: at that distance, and with no
/// shorter way to where it was heard. It keeps away from where the guard now stands.
std::optional<Vec3> guess_source(Guardroom& guardroom, Guard& guard) {
  const Beat& beat = guardroom.beat;
  const Memory& memory = guardroom.memory(guard);
  const Lead& lead = memory.hint.lead;
  std::array<Index, 24> sample{};
  Index count = 0;
  const double slack = beat.waypoints.spacing;
  beat.waypoints.buckets.within(box_around(plan(lead.position), lead.doubt + slack), [&](Index waypoint) {
    const Vec3 point = beat.waypoints.positions[waypoint];
    if (distance(point, lead.position) > lead.doubt + slack || !beat.joined(guard, waypoint)) return;
    if (distance(point, guard.walker.pose.position) < lead.doubt / 2) return;
    const Index place = count < sample.size() ? count : guard.random.below(count + 1);
    if (place < sample.size()) sample[place] = waypoint;
    ++count;
  });
  const Place heard_at = beat.stand(memory.chore.origin);
  const Place opening = beat.stand(lead.position);
  const double to_opening = guardroom.beat.router.metres(heard_at, opening);
  std::optional<Vec3> best;
  double least = lead.doubt / 2 + slack;  // Metres by which it may be wrong.
  for (const Index waypoint : std::span(sample).first(std::min<std::size_t>(count, sample.size()))) {
    const double onward = guardroom.beat.router.metres(opening, beat.waypoints.places[waypoint]);
    const double short_cut =
        to_opening + onward - guardroom.beat.router.metres(heard_at, beat.waypoints.places[waypoint]);
    if (const double error = std::abs(onward - lead.doubt) + short_cut; error < least) {
      least = error;
      best = beat.waypoints.positions[waypoint];
    }
  }
  return best;
}

/// False if there is nowhere more to try.
bool follow_noise(Guardroom& guardroom, Guard& guard) {
  constexpr double least_doubt = 1.5;  // Metres.
  constexpr Index most_guesses = 2;
  Memory& memory = guardroom.memory(guard);
  if (memory.hint.lead.source != Reason::noise || memory.hint.lead.doubt < least_doubt) return false;
  if (memory.chore.item++ >= most_guesses || !guard.walker.feet.valid()) return false;
  const std::optional<Vec3> source = guess_source(guardroom, guard);
  if (source) go_on_to(guardroom, guard, *source);
  return source.has_value();
}

/// Looks it over or relights it, and tells the squad that it needs no second look. False while that takes.
bool deal_with_evidence(Guardroom& guardroom, Guard& guard) {
  constexpr double arms_length = 2.5;  // Metres, seen from above.
  const Memory& memory = guardroom.memory(guard);
  const Index light = memory.hint.light;
  if (memory.chore.stage == Chore::Stage::going && distance(plan(memory.chore.spot), plan(guard.goal)) > arms_length)
    return true;
  const auto& lighting = guardroom.perception.surroundings().lighting;
  if (memory.chore.stage == Chore::Stage::going && light != no_index && lighting.on(light)) return true;
  const Vec3 target = light == no_index ? guard.goal : lighting.position(light);
  const Going going = act(guardroom, guard, light == no_index ? Action::inspect : Action::relight, light, target);
  if (going == Going::under_way) return false;
  if (going == Going::done && light != no_index && guardroom.perception.set_light(light, true))
    guardroom.report(EventKind::light_changed, guard.id, target, Reason::guard).item = light;
  guardroom.beat.team.add_audience(guard, guardroom.def().earshot, guardroom.astir);
  for (const Guard& mate : guardroom.astir)
    if (mate.conscious() && in_touch(guardroom, guard, mate)) guardroom.memory(mate).learn(memory.hint.about);
  return true;
}

void attend_to(Guard& guard, Memory& memory, const Hint& hint) {
  if (hint.about != memory.hint.about) put_off_evidence(memory);
  memory.hint = hint;
  guard.lead = hint.lead;
}

}  // namespace

bool may_be_one_thing(const Lead& first, const Lead& second) {
  constexpr double same_place = 4;  // Metres.
  return distance(first.position, second.position) <= same_place + first.doubt + second.doubt;
}

bool others_have_gone(Guardroom& guardroom, const Guard& guard, const Lead& lead) {
  int gone = 0;
  for (const Guard& other : guardroom.astir) {
    if (other.duty != Duty::investigate) continue;
    const bool same = may_be_one_thing(guardroom.memory(other).hint.lead, lead);
    if (same && in_touch(guardroom, other, guard) && ++gone >= guardroom.def().investigators) return true;
  }
  return false;
}

void note_false_alarm(Guardroom& guardroom, Memory& memory) {
  ++memory.false_alarms;
  grow_wary(guardroom, memory, false_alarm_wariness);
}

void put_off_evidence(Memory& memory) {
  if (memory.hint.about != 0) memory.later = memory.hint;
  memory.hint.about = 0;
}

void take_hint(Guardroom& guardroom, Guard& guard, const Hint& hint) {
  constexpr double rethink_interval = 1;  // Seconds.
  const AlertDef& def = guardroom.def();
  Memory& memory = guardroom.memory(guard);
  if (hint.level < def.stare_level) return;
  if (guard.duty == Duty::script && memory.script.heed == Heed::anything)
    end_script(guardroom, guard, hint.lead.source);
  if (memory.mind && !memory.hunting && !is_scripted(guard, memory)) return note_sign(guardroom, memory, hint);
  const bool free = !memory.hunting;
  const bool left_to_others = guard.duty == Duty::stare && memory.chore.stage == Chore::Stage::looking;
  const bool something_else = left_to_others && !may_be_one_thing(memory.hint.lead, hint.lead);
  if (free && (guard.patrols() || guard.duty == Duty::look_for_guard || something_else)) {
    memory.hint = {};
    attend_to(guard, memory, hint);
    begin_chore(guardroom, guard, Duty::stare, hint.lead.position, hint.lead.source);
  } else if (free && guard.duty == Duty::stare) {
    const double level = std::max(hint.level, memory.hint.level);
    attend_to(guard, memory, hint);
    memory.hint.level = level;
    guard.goal = hint.lead.position;
  } else if (free && guard.duty == Duty::investigate && hint.about == 0) {
    if (guardroom.beat.now < memory.hint.lead.time + rethink_interval) return;
    attend_to(guard, memory, hint);
    begin_investigating(guardroom, guard, hint);
  } else if (hint.about != 0) {
    memory.later = hint;
  }
}

void begin_investigating(Guardroom& guardroom, Guard& guard, const Hint& hint) {
  guardroom.memory(guard).hint = hint;
  begin_chore(guardroom, guard, Duty::investigate, hint.lead.position, hint.lead.source);
}

void stare(Guardroom& guardroom, Guard& guard) {
  const AlertDef& def = guardroom.def();
  const double now = guardroom.beat.now;
  Memory& memory = guardroom.memory(guard);
  if (memory.hunting || memory.mind) return;
  guard.walker.watching = plan(guard.goal);
  const bool decided = memory.chore.stage == Chore::Stage::looking;
  if (decided || memory.hint.level < def.investigate_level) {
    if (now < std::max(memory.hint.lead.time, memory.chore.began) + def.stare_seconds) return;
    if (decided) note_false_alarm(guardroom, memory);
    end_chore(guardroom, guard, Reason::nothing_found);
    return;
  }
  if (now < memory.chore.began + seconds_to_decide(memory)) return;
  if (memory.false_alarms >= static_cast<Index>(def.false_alarms)) {
    memory.pending = {memory.hint.lead, {}, now};
    memory.false_alarms = 0;
  } else if (!guard.sentry && !others_have_gone(guardroom, guard, memory.hint.lead)) {
    begin_investigating(guardroom, guard, memory.hint);
    return;
  }
  memory.chore.stage = Chore::Stage::looking;
}

void investigate(Guardroom& guardroom, Guard& guard) {
  constexpr double near = 0.8;  // Metres.
  Memory& memory = guardroom.memory(guard);
  const Going going = go_to_goal(guardroom, guard, near, true);
  // It does not look away from something that it has only just glimpsed.
  const bool peers = memory.hint.lead.source == Reason::sight && memory.chore.stage == Chore::Stage::going &&
                     guardroom.beat.now < memory.hint.lead.time + guardroom.def().stare_seconds;
  if (going == Going::under_way || (going == Going::done && peers)) {
    const Cone all_round{.range = guard.cone.range};
    const bool in_the_open = sees_floor(guardroom.beat.world, guard.eye, all_round, guard.goal);
    guard.walker.watching = in_the_open ? std::optional(plan(guard.goal)) : std::nullopt;
    return;
  }
  if (going == Going::done && memory.chore.stage != Chore::Stage::looking) {
    if (memory.hint.lead.source == Reason::evidence && !deal_with_evidence(guardroom, guard)) return;
    if (memory.chore.item == 0 && follow_noise(guardroom, guard)) return;  // It does not stop in the opening.
  }
  memory.hint.about = 0;
  if (!look_about(guardroom, guard) || follow_noise(guardroom, guard)) return;
  if (!memory.hunting) note_false_alarm(guardroom, memory);
  end_chore(guardroom, guard, Reason::nothing_found);
}

}  // namespace skulk
