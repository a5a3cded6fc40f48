#include "behaviour/barks/guard_facts.h"

#include <limits>

namespace skulk {

Index goal_room(const Guard& guard, Vicinity& vicinity) {
  if (guard.walker.idle()) return no_index;
  const Index room = vicinity.room_of(vicinity.position_of(guard.walker.legs.back().place));
  const bool has_goal = guard.duty != Duty::patrol && guard.duty != Duty::follow && guard.duty != Duty::cut_off &&
                        guard.duty != Duty::search;
  if (!has_goal && !guard.errand.active()) return room;
  return vicinity.room_of(has_goal ? guard.goal : guard.errand.point) == room ? room : no_index;
}

double GuardFacts::value(Fact fact) {
  std::optional<double>& known = values_[number_of(fact)];
  return known ? *known : known.emplace(find(fact));
}

Index GuardFacts::room(Fact fact) {
  std::optional<Index>& known = rooms_[number_of(fact) - room_fact(0)];
  return known ? *known : known.emplace(find_room(fact));
}

const Lead* GuardFacts::sighting() const {
  return guard_.lead && valid(guard_.lead->intruder) ? &*guard_.lead : nullptr;
}

double GuardFacts::route_metres() const {
  double metres = 0;
  Vec3 from = guard_.walker.pose.position;
  for (Index leg = guard_.walker.next; leg < guard_.walker.legs.size(); ++leg) {
    const Vec3 to = vicinity_.position_of(guard_.walker.legs[leg].place);
    metres += distance(from, to);
    from = to;
  }
  return metres;
}

Index GuardFacts::find_room(Fact fact) {
  if (fact == Fact::here) return vicinity_.room_of(guard_.walker.pose.position);
  if (fact == Fact::heading_for) return goal_room(guard_, vicinity_);
  const Lead* seen = sighting();
  if (fact == Fact::last_seen) return seen == nullptr ? no_index : vicinity_.room_of(seen->position);
  if (cue_.trigger >= known_triggers.size() || !known_triggers[cue_.trigger].has_place) return no_index;
  // Someone in view may have moved on while the line waited.
  const bool in_view = cue_.trigger == number_of(Trigger::spotted) || cue_.trigger == number_of(Trigger::caught);
  return vicinity_.room_of(in_view && seen != nullptr ? seen->position : cue_.place);
}

double GuardFacts::find(Fact fact) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
  constexpr double search_lingers = 3;  // Seconds, so that what ends a search can speak of it.
  const auto number = [](auto value) { return static_cast<double>(value); };
  const auto is_here = [&](Fact other) { return room(other) != no_index && room(other) == room(Fact::here); };
  switch (fact) {
    case Fact::state:
      return number(guard_.state);
    case Fact::previous_state:
      return number(voice_.previous_state);
    case Fact::duty:
      return number(guard_.duty);
    case Fact::reason:
      return number(cue_.reason == Reason::none ? guard_.reason : cue_.reason);
    case Fact::source:
      return number(guard_.lead ? guard_.lead->source : Reason::none);
    case Fact::sees_intruder:
      return number(guard_.sees_intruder);
    case Fact::radio:
      return number(guard_.radio);
    case Fact::by_radio:
      return number(cue_.by_radio);
    case Fact::squad:
      return guard_.squad;
    case Fact::state_seconds:
      return now_ - guard_.state_since;
    case Fact::search_seconds:
      if (voice_.state == AlertState::searching) return now_ - voice_.search_began;
      return now_ - voice_.search_ended < search_lingers ? voice_.search_ended - voice_.search_began : 0;
    case Fact::unseen_seconds:
      return sighting() == nullptr ? unknown : now_ - sighting()->time;
    case Fact::sightings:
      return voice_.sightings;
    case Fact::lead_metres:
      return guard_.lead ? distance(guard_.walker.pose.position, guard_.lead->position) : unknown;
    case Fact::route_metres:
      return route_metres();
    case Fact::here:
    case Fact::there:
    case Fact::last_seen:
      return number(room(fact) != no_index);
    case Fact::heading_for:
      return number(room(fact) != no_index && !is_here(fact));
    case Fact::staying:
      return number(is_here(Fact::heading_for));
    case Fact::there_here:
      return number(is_here(Fact::there));
    case Fact::last_seen_here:
      return number(is_here(Fact::last_seen));
    case Fact::company:
      return vicinity_.company_of(guard_);
  }
  return unknown;
}

}  // namespace skulk
