// Guards who are knocked out, missed, found and woken.
#include "behaviour/deeds.h"
#include "director/alerts/parts.h"
#include "director/perception.h"

namespace skulk {
namespace {

constexpr double check_in_interval = 10;    // Seconds between a guard's words of where it is.
constexpr double making_out_seconds = 0.4;  // Of plain view, for a calm guard to know a body for one.
constexpr double wake_retry = 30;           // Seconds.

void attend(Guardroom& guardroom, Guard& guard, const Guard& body, Duty duty, Vec3 goal, Reason reason) {
  begin_chore(guardroom, guard, duty, goal, reason);
  guardroom.memory(guard).chore.other = body.id;
}

void find_body(Guardroom& guardroom, AgentId finder, const Guard& body) {
  const Vec3 position = body.walker.pose.position;
  Casualty& casualty = guardroom.memory(body).casualty;
  casualty.found_at = position;
  casualty.looked_for = false;
  const std::uint64_t incident = casualty.incident;
  const double now = guardroom.beat.now;
  guardroom.memory(finder).learn(incident);
  guardroom.report(EventKind::found, finder, position, Reason::body, body.id);
  guardroom.perception.alarm(finder, 1, Reason::body, position);
  take_find(guardroom, finder, {{{}, position, {}, now, 0, Reason::body}, {}, now, true, no_index, incident});
}

/// The guard has the body in view.
void go_to_help(Guardroom& guardroom, Guard& guard, const Guard& body) {
  constexpr double dragged = 1;  // Metres.
  const Vec3 position = body.walker.pose.position;
  const Memory& memory = guardroom.memory(guard);
  if (guard.duty == Duty::wake_guard) {
    if (memory.chore.other == body.id && distance(guard.goal, position) > dragged) go_on_to(guardroom, guard, position);
    return;
  }
  if (guardroom.beat.now < guardroom.memory(body).casualty.wake_after) return;
  if (memory.mind) {
    guardroom.bodies_in_view.emplace_back(guard.id, body.id);
    return;
  }
  const bool free = guard.patrols() || guard.duty == Duty::stare || guard.duty == Duty::investigate ||
                    guard.duty == Duty::search || guard.duty == Duty::look_for_guard;
  if (free && !guard.sentry && !guard.sees_intruder && !is_attended(guardroom, body, Duty::wake_guard))
    begin_waking(guardroom, guard, body);
}

void look_out_for_bodies(Guardroom& guardroom, const Observer& observer, Party bodies) {
  Memory& memory = guardroom.memory(observer.id);
  bool making_out = false;
  for (const Guard* body : bodies) {
    const double visibility = guardroom.perception.visibility(observer, body->walker.pose.position);
    if (visibility <= 0) continue;
    if (!memory.knows(guardroom.memory(*body).casualty.incident)) {
      making_out = true;
      memory.making_out += visibility * observer.keenness * guardroom.seconds;
      if (memory.making_out < making_out_seconds) continue;
      find_body(guardroom, observer.id, *body);
    }
    if (Guard* guard = guardroom.guard(observer.id)) go_to_help(guardroom, *guard, *body);
  }
  if (!making_out) memory.making_out = 0;
}

bool is_mate_of(const Guard& guard, const Guard& body) { return guard.squad == body.squad && guard.conscious(); }

bool squad_knows_of(Guardroom& guardroom, const Guard& body) {
  guardroom.astir.add_squad(body.squad);
  return guardroom.astir.any([&](const Guard& guard) {
    return is_mate_of(guard, body) && guardroom.memory(guard).knows(guardroom.memory(body).casualty.incident);
  });
}

bool is_missed(Guardroom& guardroom, const Guard& body) {
  return !body.conscious() && guardroom.beat.now >= body.state_since + guardroom.def().miss_seconds &&
         !guardroom.memory(body).casualty.looked_for && !is_attended(guardroom, body, Duty::look_for_guard) &&
         !is_attended(guardroom, body, Duty::wake_guard);
}

/// Its post, or where it last checked in; or where it was found, if that is `known`.
Vec3 expected_at(Guardroom& guardroom, const Guard& body, bool known) {
  const Memory& own = guardroom.memory(body);
  if (known) return own.casualty.found_at;
  return body.stops.size() == 1 ? guardroom.beat.mesh().position(body.stops[0].place) : own.checked_in;
}

/// If some know where it lies, and were called away from it, it is for one of them to go there.
bool may_seek(Guardroom& guardroom, const Guard& guard, const Guard& body, bool known) {
  return is_mate_of(guard, body) && (!known || guardroom.memory(guard).knows(guardroom.memory(body).casualty.incident));
}

/// The nearest of its squad who has nothing else to do goes.
void miss(Guardroom& guardroom, const Guard& body) {
  const bool known = squad_knows_of(guardroom, body);
  const Vec3 expected = expected_at(guardroom, body, known);
  Guard* seeker = nullptr;
  const auto gap = [&](const Guard& guard) { return squared(guard.walker.pose.position - expected); };
  for (Guard& mate : guardroom.astir) {  // Its whole squad is, by now.
    const Memory& memory = guardroom.memory(mate);
    const bool free = mate.patrols() && !mate.sentry && !memory.hunting && !memory.mind;
    if (free && may_seek(guardroom, mate, body, known) && (seeker == nullptr || gap(mate) < gap(*seeker)))
      seeker = &mate;
  }
  if (seeker != nullptr) begin_looking(guardroom, *seeker, body, expected);
}

}  // namespace

bool is_attended(Guardroom& guardroom, const Guard& body, Duty duty) {
  return guardroom.astir.any(
      [&](const Guard& guard) { return guard.duty == duty && guardroom.memory(guard).chore.other == body.id; });
}

std::optional<Vec3> where_to_look(Guardroom& guardroom, const Guard& seeker, const Guard& body) {
  if (!is_missed(guardroom, body)) return std::nullopt;
  const bool known = squad_knows_of(guardroom, body);
  return may_seek(guardroom, seeker, body, known) ? std::optional(expected_at(guardroom, body, known)) : std::nullopt;
}

void begin_looking(Guardroom& guardroom, Guard& seeker, const Guard& body, Vec3 expected) {
  if (!squad_knows_of(guardroom, body) && !std::exchange(guardroom.memory(body).casualty.missed, true))
    guardroom.report(EventKind::missed, seeker.id, expected, Reason::missing_guard, body.id);
  seeker.lead = {{}, expected, {}, guardroom.beat.now, 0, Reason::missing_guard};
  attend(guardroom, seeker, body, Duty::look_for_guard, expected, Reason::missing_guard);
}

void begin_waking(Guardroom& guardroom, Guard& guard, const Guard& body) {
  attend(guardroom, guard, body, Duty::wake_guard, body.walker.pose.position, Reason::body);
}

void fall(Guardroom& guardroom, Guard& guard) {
  if (!guard.conscious()) return;
  end_script(guardroom, guard, Reason::body);
  drop_will(guardroom, guard);
  end_deed(guardroom.beat, guard, Deed::Outcome::failed);
  blank(guardroom, guard.id);
  guard.walker.stop();
  guard.take_up(Duty::none);
  guard.sees_intruder = false;
  guard.intent.velocity = {};
  guard.intent.heading = guard.walker.pose.heading;
  guardroom.beat.steering.describe(guard.walker, guard.intent);
  // The numbers of evidence count up from 1, and these down from the top.
  guardroom.memory(guard).casualty = {~guardroom.knock_outs++};
  change_state(guardroom, guard, AlertState::unconscious, Reason::host);
}

void come_round(Guardroom& guardroom, Guard& guard, Reason reason) {
  if (guard.conscious()) return;
  Memory& memory = guardroom.memory(guard);
  memory.casualty = {};
  memory.shaken = true;
  grow_wary(guardroom, memory, 1);
  end_chore(guardroom, guard, reason);
  change_state(guardroom, guard, wariness(guardroom, memory) > 0 ? AlertState::wary : AlertState::calm, reason);
}

void check_in(Guardroom& guardroom) {
  if (!guardroom.due(check_in_interval)) return;
  for (const Guard& guard : guardroom.beat.guards)
    if (guard.conscious()) guardroom.memories[guard.id.slot].checked_in = guard.walker.pose.position;
}

void notice_casualties(Guardroom& guardroom) {
  constexpr double roll_call_interval = 1;  // Seconds.
  std::vector<Guard*>& bodies = guardroom.chosen;
  bodies.clear();
  guardroom.bodies_in_view.clear();
  for (Guard& guard : guardroom.astir)
    if (!guard.conscious()) bodies.push_back(&guard);
  if (bodies.empty()) return;
  for (const Observer& observer : guardroom.observers) look_out_for_bodies(guardroom, observer, bodies);
  if (!guardroom.due(roll_call_interval)) return;
  for (const Guard* body : bodies)
    if (is_missed(guardroom, *body)) miss(guardroom, *body);
}

void look_for_guard(Guardroom& guardroom, Guard& guard) {
  constexpr double near = 1;  // Metres.
  Memory& memory = guardroom.memory(guard);
  if (go_to_goal(guardroom, guard, near, true) == Going::under_way || !look_about(guardroom, guard)) return;
  if (const Guard* body = guardroom.guard(memory.chore.other); body != nullptr && !body->conscious())
    guardroom.memory(*body).casualty.looked_for = true;
  grow_wary(guardroom, memory, 1);
  end_chore(guardroom, guard, Reason::nothing_found);
}

void wake_guard(Guardroom& guardroom, Guard& guard) {
  const double near = 0.6 + 2 * guardroom.beat.def.body.radius;  // Metres.
  Going going = go_to_goal(guardroom, guard, near);
  if (going == Going::under_way) return;
  Guard* body = guardroom.guard(guardroom.memory(guard).chore.other);
  const bool lies = body != nullptr && !body->conscious();
  const bool there = lies && distance(body->walker.pose.position, guard.walker.pose.position) <= near + snap_distance;
  if (going == Going::done) going = there ? act(guardroom, guard, Action::wake, no_index, guard.goal) : Going::failed;
  if (going == Going::under_way) return;
  if (going == Going::done) come_round(guardroom, *body, Reason::guard);
  if (going == Going::failed && lies) {
    Casualty& casualty = guardroom.memory(*body).casualty;
    casualty.wake_after = guardroom.beat.now + wake_retry;
    casualty.looked_for = true;
  }
  end_chore(guardroom, guard, going == Going::done ? Reason::guard : Reason::nothing_found);
}

}  // namespace skulk
