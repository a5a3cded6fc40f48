#include "director/shift.h"

#include <algorithm>
#include <atomic>
#include <tuple>

#include "behaviour/deeds.h"
#include "behaviour/patrol/orders.h"
#include "director/door_manners.h"
#include "geometry/mesh_fetching.h"

namespace skulk {
namespace {

bool is_far(const Beat& beat, const Guard& guard, std::span<const Vec3> players) {
  const auto is_near = [&](Vec3 player) {
    return squared(player - guard.walker.pose.position) <= squared(beat.def.work.far_distance);
  };
  return !players.empty() && guard.state == AlertState::calm && std::none_of(players.begin(), players.end(), is_near);
}

/// Whether it may need more of this tick than steering along its route.
bool needs_care(const Beat& beat, const Method& method, const Guard& guard, double seconds) {
  const Walker& walker = guard.walker;
  if (guard.deed.under_way() || walker.crossing || walker.at_link() || guard.manners.yields_to != no_index ||
      guard.waits_since || is_by_a_door(beat, guard, seconds))
    return true;
  return guard.stops.empty() ? may_tour_zone(beat, guard) || method.may_plan(guard) : may_be_at_stop(beat, guard);
}

/// Fetches what the guards after `number` will read as they move, in stages that each read what the last has fetched.
/// It reads only a guard that `is_own`, as another lane may be changing the rest.
template <typename IsOwn>
void fetch_ahead(const Beat& beat, Index number, Index end, bool with_eyes, const IsOwn& is_own) {
  if (beat.guards.size() < prefetching_team || number + 6 >= end) return;
  const Mesh* sight = with_eyes && beat.world.flat() ? beat.world.sight.get() : nullptr;
  prefetch(&beat.guards[number + 6].walker);
  prefetch(&beat.guards[number + 6].eye);
  if (!is_own(number + 3) || !is_own(number + 1)) return;
  const Guard& later = beat.guards[number + 3];
  const Walker& walker = later.walker;
  if (!walker.idle()) prefetch(&walker.legs[walker.next], std::min<std::size_t>(2, walker.legs.size() - walker.next));
  if (walker.feet.valid()) fetch_triangle(beat.mesh(), walker.feet.triangle);
  if (sight != nullptr && later.eye.place.valid())
    prefetch(&sight->origins[std::size_t{3} * later.eye.place.triangle], 3);
  const Guard& next = beat.guards[number + 1];
  if (next.walker.feet.valid()) {
    fetch_corners(beat.mesh(), next.walker.feet.triangle);
    fetch_neighbours(beat.mesh(), next.walker.feet.triangle);
  }
  if (sight != nullptr && next.eye.place.valid()) fetch_corners(*sight, next.eye.place.triangle);
}

}  // namespace

void Shift::make_room() {
  constexpr std::size_t usual_cluster = 128;  // At most. A larger one allocates, the first time.
  const std::size_t most = beat_.guards.capacity();
  Lanes& lanes = beat_.team.lanes;
  beat_.team.note_change();
  thoroughfare_.reserve(most, beat_);
  clusters_.make_room(beat_.guards.size());
  planners_.reserve(most);
  squad_starts_.reserve(most + 1);
  while (lanes_.size() < lanes.size()) lanes_.push_back(std::make_unique<Lane>(lanes[count_of(lanes_)], thoroughfare_));
  for (const auto& lane : lanes_) {
    lane->traffic.reserve(std::min(most, usual_cluster));
    lane->busy.reserve(most);
  }
}

void Shift::catch_up(Beat& beat, Guard& guard, std::span<const Vec3> players, double seconds) const {
  const Body& body = beat.def.body;
  Walker& walker = guard.walker;
  beat.steering.track(walker);
  if (guard.on_link && !walker.crossing) beat.report(EventKind::link_ended, guard, walker.pose.position);
  guard.on_link = walker.crossing;
  guard.eye =
      guard.conscious() ? eye_at(beat.world, walker.pose.position, body.eye_height(walker.stance), guard.eye) : Eye{};
  guard.eye.doors = &beat.doors;
  guard.cone = {direction(walker.pose.heading), half_view_, body.view_angle, body.view_range};
  guard.has_turn = false;
  guard.far = is_far(beat, guard, players);
  const double interval = std::max(survey_interval_, guard.far ? beat.def.work.far_interval : 0);
  const bool due = beat.now == 0 || interval <= seconds || falls_due(beat.now, seconds, interval, guard.id.slot);
  beat.team.surveys[beat.number_of(guard)] = due && guard.eye.open ? 1 : 0;
}

void Shift::begin(const Method& method, std::span<const Vec3> players, double seconds) {
  Team& team = beat_.team;
  team.roster.refresh();
  survey_interval_ = method.survey_interval();
  team.lanes.run([&](Index lane) {
    Beat& beat = team.lanes[lane];
    std::vector<Index>& busy = lanes_[lane]->busy;
    busy.clear();
    for (auto [number, end] = team.lanes.share(lane, beat.guards.size()); number < end; ++number) {
      fetch_ahead(beat, number, end, true, [](Index /*any*/) { return true; });
      Guard& guard = beat.guards[number];
      catch_up(beat, guard, players, seconds);
      team.neighbours.note(number);
      clusters_.note(beat, number, seconds);
      if (needs_care(beat, method, guard, seconds)) busy.push_back(guard.id.slot);
    }
  });
  team.neighbours.file();
  team.busy.clear();
  for (Index lane = 0; lane < team.lanes.size(); ++lane)
    for (const Index slot : lanes_[lane]->busy) team.busy.add(slot);
  team.budget.begin_tick(beat_.now, team.busy);
  tend_deeds(beat_);
  thoroughfare_.admit_to_links(beat_);
}

void Shift::plan(Method& method, double seconds) {
  Team& team = beat_.team;
  team.busy.add(team.astir);
  const bool by_squad = method.plans_in_lanes() && team.roster.has_several_squads();
  planners_.clear();
  for (Guard& guard : team.busy) {
    if (!guard.patrols() || !guard.walker.feet.valid() || guard.walker.crossing) continue;
    if (!guard.stops.empty()) {
      if (!guard.giving_way || !guard.walker.idle()) follow_stops(beat_, guard);  // Or else its post can wait.
      continue;
    }
    tour_zone(beat_, guard);
    if (!by_squad) {
      method.direct(guard);
    } else if (method.begin_plan(guard)) {
      planners_.push_back(&guard);
    }
  }
  clusters_.note_ties(beat_, seconds);
  if (planners_.empty()) {
    clusters_.find(beat_);
  } else {
    plan_by_squad(method);
  }
}

/// A squad's guards plan one after another. Plans differ in cost, so each lane takes the next squad when it is free.
void Shift::plan_by_squad(Method& method) {
  std::sort(planners_.begin(), planners_.end(), [](const Guard* first, const Guard* second) {
    return std::tie(first->squad, first->id.slot) < std::tie(second->squad, second->id.slot);
  });
  squad_starts_.clear();
  for (Index place = 0; place < planners_.size(); ++place) {
    planners_[place]->planning = true;
    if (place == 0 || planners_[place]->squad != planners_[place - 1]->squad) squad_starts_.push_back(place);
  }
  const Index squads = count_of(squad_starts_);
  squad_starts_.push_back(count_of(planners_));
  std::atomic<Index> taken = 0;
  beat_.team.lanes.run([&](Index lane) {
    if (lane == 0) clusters_.find(beat_);
    for (Index squad = taken++; squad < squads; squad = taken++)
      for (Index place = squad_starts_[squad]; place < squad_starts_[squad + 1]; ++place)
        method.finish_plan(lane, *planners_[place]);
  });
  for (Guard* guard : planners_) guard->planning = false;
}

void Shift::steer(double seconds) {
  Lanes& lanes = beat_.team.lanes;
  thoroughfare_.mind_doors(beat_, seconds);
  if (beat_.def.avoidance) note_arrivals(beat_);
  lanes.run([&](Index lane) {
    const Lanes::Share share = lanes.share(lane, beat_.guards.size());
    const auto is_own = [&](Index number) { return clusters_.leader(number) >= share.first; };
    for (auto [number, end] = share; number < end; ++number) {
      fetch_ahead(beat_, number, end, false, is_own);
      if (clusters_.leader(number) == number) lanes_[lane]->traffic.steer(clusters_, number, seconds);
    }
  });
}

}  // namespace skulk
