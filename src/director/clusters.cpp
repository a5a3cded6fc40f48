#include "director/clusters.h"

#include <algorithm>
#include <utility>

#include "navigation/following/crowd.h"

namespace skulk {

double avoiding_reach(const Body& body, double haste, double seconds) {
  return 2 * body.radius + std::max(haste, 1.0) * body.speed * (foresight + 2 * seconds);
}

void Clusters::make_room(std::size_t guards) {
  reaches_.resize(guards);
  groups_.reset(static_cast<Index>(guards));
  leaders_.resize(guards);
  next_.resize(guards);
}

void Clusters::note(const Beat& beat, Index number, double seconds) {
  const Walker& walker = beat.guards[number].walker;
  // Avoidance has a guard where its feet are, or where it will land; the other may be as far from its pose.
  const Place place = walker.crossing ? walker.legs[walker.next].place : walker.feet;
  const double astray = place.valid() ? distance(place.point, plan(walker.pose.position)) : 0;
  reaches_[number] = avoiding_reach(beat.def.body, walker.haste, seconds) + 2 * astray;
}

void Clusters::note_ties(const Beat& beat, double seconds) {
  groups_.reset(count_of(leaders_));
  if (beat.def.avoidance && beat.guards.size() <= small_team) {
    for (Index number = 1; number < leaders_.size(); ++number) groups_.join(0, number);
    return;
  }
  for (const Guard& guard : beat.team.astir) note(beat, beat.number_of(guard), seconds);  // It may have begun to run.
  for (const Guard& guard : beat.team.busy) {
    const Guard* awaited = guard.manners.yields_to == no_index ? nullptr : beat.team.roster.at(guard.manners.yields_to);
    if (awaited != nullptr) groups_.join(beat.number_of(guard), beat.number_of(*awaited));
  }
}

void Clusters::find(const Beat& beat) {
  const Neighbours& neighbours = beat.team.neighbours;
  if (beat.def.avoidance && leaders_.size() > small_team)
    for (Index number = 0; number < leaders_.size(); ++number)
      neighbours.each(neighbours.point(number), reaches_[number], [&](Index other, double /*gap*/) {
        if (other != number) groups_.join(number, other);
      });
  std::fill(next_.begin(), next_.end(), no_index);
  for (Index number = count_of(leaders_); number-- > 0;)
    if (const Index leader = leaders_[number] = groups_.of(number); leader != number)
      next_[number] = std::exchange(next_[leader], number);
}

}  // namespace skulk
