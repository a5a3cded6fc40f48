// What a guard's mind can weigh. None of it reads the truth about an intruder.
#include <limits>

#include "behaviour/patrol/method.h"
#include "director/alerts/parts.h"
#include "director/minds/guard_mind.h"
#include "director/perception.h"
#include "knowledge/sighting_map.h"

namespace skulk {
namespace {

constexpr double unmeasured = std::numeric_limits<double>::quiet_NaN();  // It scores 0 on any curve.

constexpr double one_if(bool holds) { return holds ? 1 : 0; }

Focus focus_of(const Subject& target) { return static_cast<Focus>(target.index); }

/// The lead that it hunts by, or else that of its sign. Null with neither.
const Lead* threat_of(const Standpoint& standpoint) {
  const Memory& memory = standpoint.memory;
  if (memory.hunting) return &memory.tip.lead;
  return memory.will.sign ? &memory.will.sign->hint.lead : nullptr;
}

/// A target of the kind "sign" is gathered only when there is one.
Sign sign_of(const Standpoint& standpoint) { return standpoint.memory.will.sign.value_or(Sign{}); }

/// Once it has, who else is near or on the way no longer matters.
bool has_set_out(const Standpoint& standpoint, const Subject& target) {
  const Duty duty = standpoint.guard.duty;
  const Chore& chore = standpoint.memory.chore;
  switch (focus_of(target)) {
    case Focus::sign:
      return duty == Duty::investigate;
    case Focus::panel:
      return duty == Duty::raise_alarm && standpoint.guardroom.panels[chore.item].marker == target.id;
    default:
      return (duty == Duty::wake_guard || duty == Duty::look_for_guard) && subject_id(chore.other) == target.id;
  }
}

double in_sight(const Standpoint& standpoint, const Subject& /*self*/) {
  const Lead& lead = standpoint.memory.tip.lead;
  return one_if(standpoint.memory.hunting && valid(lead.intruder) && standpoint.memory.tip.locker == no_index &&
                standpoint.now() <= lead.time + sight_grace);
}

double company(const Standpoint& standpoint, const Subject& /*self*/) {
  const std::vector<Guard>& guards = standpoint.beat().guards;
  return static_cast<double>(std::count_if(guards.begin(), guards.end(),
                                           [&](const Guard& other) { return keeps_company(standpoint, other); }));
}

double alarm_wanted(const Standpoint& standpoint, const Subject& /*self*/) {
  return one_if(standpoint.memory.will.alarm_want_at.has_value());
}

double threat_distance(const Standpoint& standpoint, const Subject& target) {
  const Lead* lead = threat_of(standpoint);
  return lead == nullptr ? unmeasured : distance(lead->position, standpoint.where(target));
}

double path_metres(const Standpoint& standpoint, const Subject& target) {
  Beat& beat = standpoint.beat();
  const Place place = beat.stand(standpoint.where(target));
  if (!place.valid() || !standpoint.guard.walker.feet.valid() || !beat.joined(standpoint.guard, place))
    return unmeasured;
  return beat.router.metres(standpoint.guard.walker.feet, place);
}

double in_the_open(const Standpoint& standpoint, const Subject& target) {
  return one_if(has_in_the_open(standpoint.beat(), standpoint.guard, {{}, standpoint.where(target)}));
}

double exposure(const Standpoint& standpoint, const Subject& target) {
  const Beat& beat = standpoint.beat();
  const Lead* lead = threat_of(standpoint);
  if (lead == nullptr) return 0;
  Eye eye = eye_at(beat.world, lead->position, beat.def.body.eye_height(Stance::standing), {});
  eye.doors = &beat.doors;
  return one_if(sees_floor(beat.world, eye, {.range = standpoint.guard.cone.range}, standpoint.where(target)));
}

double age(const Standpoint& standpoint, const Subject& target) {
  const bool sign = focus_of(target) == Focus::sign;
  return standpoint.now() - (sign ? sign_of(standpoint).hint.lead.time : standpoint.memory.tip.lead.time);
}

double waited(const Standpoint& standpoint, const Subject& target) {
  Guardroom& guardroom = standpoint.guardroom;
  const double now = standpoint.now();
  if (focus_of(target) == Focus::sign) return now - sign_of(standpoint).noticed_at;
  if (focus_of(target) == Focus::panel) return now - standpoint.memory.will.alarm_want_at.value_or(now);
  // It cannot know that the one whom it looks for has been woken or removed.
  const Guard* body = guardroom.guard(agent_of_subject(target.id));
  if (body == nullptr || body->conscious()) return infinity;
  return now - body->state_since - guardroom.def().miss_seconds;
}

double left_to_others(const Standpoint& standpoint, const Subject& target) {
  Guardroom& guardroom = standpoint.guardroom;
  if (has_set_out(standpoint, target)) return 0;
  if (focus_of(target) == Focus::sign)
    return one_if(others_have_gone(guardroom, standpoint.guard, sign_of(standpoint).hint.lead));
  if (focus_of(target) == Focus::panel)
    return one_if(standpoint.hunt() != nullptr && know_of_runner(guardroom, *standpoint.hunt()));
  const Guard* body = guardroom.guard(agent_of_subject(target.id));
  return one_if(body != nullptr && is_attended(guardroom, *body, Duty::wake_guard));
}

/// Whether the other has a shorter way to some panel than `metres`, handicap and all.
bool is_nearer_a_panel(Guardroom& guardroom, const Guard& other, double metres) {
  const double left = metres - runners_handicap(other);
  return std::any_of(guardroom.panels.begin(), guardroom.panels.end(), [&](const Fixture& panel) {
    return can_use_panel(guardroom.beat, other, panel) && distance(other.walker.feet.point, panel.place.point) < left &&
           guardroom.beat.router.metres(other.walker.feet, panel.place) < left;
  });
}

double nearer_guards(const Standpoint& standpoint, const Subject& target) {
  if (has_set_out(standpoint, target)) return 0;
  Guardroom& guardroom = standpoint.guardroom;
  const Guard& guard = standpoint.guard;
  const Focus focus = focus_of(target);
  const Vec3 point = standpoint.where(target);
  const double own = focus == Focus::panel ? runners_handicap(guard) + path_metres(standpoint, target)
                                           : distance(standpoint.here(), point);
  const auto is_nearer = [&](const Guard& other) {
    const Memory& memory = guardroom.memory(other);
    if (&other == &guard || other.sentry) return false;
    if (focus == Focus::panel)
      return is_pursuit(other.duty) && memory.hunt == standpoint.memory.hunt &&
             is_nearer_a_panel(guardroom, other, own);
    if (distance(other.walker.pose.position, point) >= own || memory.hunting) return false;
    if (focus == Focus::missing) return other.patrols() && other.squad == guard.squad;
    return other.duty == Duty::stare && may_be_one_thing(memory.hint.lead, sign_of(standpoint).hint.lead) &&
           in_touch(guardroom, other, guard);
  };
  return static_cast<double>(std::count_if(guardroom.beat.guards.begin(), guardroom.beat.guards.end(), is_nearer));
}

}  // namespace

double likelihood_near(Guardroom& guardroom, const Memory& memory, Vec3 point) {
  const double reach =
      std::max(1.0, guardroom.beat.grain / 4);  // Metres. The points of a belief thin out with the grain.
  belief_of(guardroom, memory, guardroom.belief);
  double most = 0;
  for (const Belief& belief : guardroom.belief)
    if (squared(belief.position - point) <= squared(reach)) most = std::max(most, belief.weight);
  return most;
}

std::vector<GuardConcern> guard_concerns() {
  constexpr double any = 1e9;
  using Own = const Standpoint&;
  using Target = const Subject&;
  return {
      {"hunting",
       {},
       1,
       "1 while it has a lead that is worth a hunt",
       [](Own own, Target) { return one_if(own.memory.hunting); }},
      {"sees_intruder",
       {},
       1,
       "1 while it sees a recognised intruder itself",
       [](Own own, Target) { return one_if(own.guard.sees_intruder); }},
      {"intruder_in_view", {}, 1, "1 while it, or whoever tells it, has the intruder in view", in_sight},
      {"grave",
       {},
       1,
       "1 if a sighting, a body or grave evidence is behind its hunt",
       [](Own own, Target) { return one_if(own.memory.hunting && own.memory.tip.grave); }},
      {"suspicion",
       {},
       1,
       "its fullest meter",
       [](Own own, Target) { return own.guardroom.perception.suspicion(own.guard.id).level; }},
      {"wariness", {}, 1, "its wariness", [](Own own, Target) { return wariness(own.guardroom, own.memory); }},
      {"false_alarms",
       {},
       any,
       "how many it has had lately",
       [](Own own, Target) { return static_cast<double>(own.memory.false_alarms); }},
      {"sentry", {}, 1, "1 if it is a sentry", [](Own own, Target) { return one_if(own.guard.sentry); }},
      {"company", {}, any, "guards who are awake, and within its range with nothing between", company},
      {"alarm_ringing",
       {},
       1,
       "1 while the alarm rings",
       [](Own own, Target) { return one_if(own.guardroom.alarm.on); }},
      {"alarm_wanted",
       {},
       1,
       "1 while its hunt has grave cause to raise the alarm, and has sent nobody else",
       alarm_wanted},
      {"threat_distance", {}, any, "metres from it to its lead or its sign", threat_distance},

      {"distance",
       {"*"},
       any,
       "metres to it in a straight line",
       [](Own own, Target target) { return distance(own.here(), own.where(target)); }},
      {"path_length", {"*"}, any, "metres to it by the shortest path", path_metres},
      {"in_the_open", {"*"}, 1, "1 if it is within the guard's range with nothing between", in_the_open},
      {"distance_from_threat", {"*"}, any, "metres from it to the guard's lead or sign", threat_distance},
      {"exposure", {"*"}, 1, "1 if somebody at the guard's lead or sign could see it", exposure},
      {"light",
       {"*"},
       1,
       "how well lit it is",
       [](Own own, Target target) { return own.guardroom.perception.surroundings().lighting.at(own.where(target)); }},
      {"staleness",
       {"*"},
       any,
       "seconds since a guard saw the floor there, times its importance",
       [](Own own, Target target) { return own.patrol.staleness(own.where(target)); }},
      {"sightings",
       {"*"},
       3,
       "what is left of the guards' sightings of intruders there",
       [](Own own, Target target) { return own.beat().sightings->at(own.where(target)); }},
      {"likelihood",
       {"*"},
       1,
       "how strongly the guard's hunt believes that the intruder is there",
       [](Own own, Target target) { return likelihood_near(own.guardroom, own.memory, own.where(target)); }},

      {"strength",
       {"sign"},
       1,
       "the most that the guard's meter has reached for it",
       [](Own own, Target) { return sign_of(own).hint.level; }},
      {"evidence",
       {"sign"},
       1,
       "1 for evidence, and 0 for a noise or a glimpse",
       [](Own own, Target) { return one_if(sign_of(own).hint.about != 0); }},
      {"age", {"sign", "lead"}, any, "seconds since it was last sensed", age},
      {"waited",
       {"sign", "missing", "panel"},
       any,
       "seconds since it was first noticed, was missed, or the alarm was wanted",
       waited},
      {"left_to_others", {"sign", "body", "panel"}, 1, "1 if enough others are known to have gone", left_to_others},
      {"nearer_guards",
       {"sign", "missing", "panel"},
       any,
       "guards who know of it, are free to go and are nearer",
       nearer_guards},
  };
}

}  // namespace skulk
