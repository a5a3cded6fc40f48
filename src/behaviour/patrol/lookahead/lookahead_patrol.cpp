#include "behaviour/patrol/lookahead/lookahead_patrol.h"

#include <algorithm>
#include <utility>

namespace skulk {

namespace {

constexpr Index legs_per_plan = 4;       // A little over a range of walking.
constexpr Index legs_per_far_plan = 12;  // Two thirds of a plan.
constexpr float surely_missed = 10;      // Seconds. A cell this old was not seen on the last few legs.
constexpr float forgiven_share = 0.9F;

}  // namespace

LookaheadPatrol::LookaheadPatrol(Beat& beat, PointSites cells)
    : Method(beat),
      cells_(std::move(cells)),
      table_(make_view_table(beat, cells_)),
      watch_(cells_, beat.world.regions) {
  LookaheadPatrol::make_room();
}

double LookaheadPatrol::cell_size(const Beat& beat) { return beat.grain / 7; }

double LookaheadPatrol::cell_inset(const Beat& beat) { return std::min(0.35, 0.12 * beat.grain); }

/// A guard then turns by at most a quarter of its cone, and walks at most a quarter of a cell, from one look to the
/// next.
double LookaheadPatrol::survey_interval() const {
  constexpr double longest = 0.1;  // Seconds.
  const Body& body = beat().def.body;
  return std::min({longest, body.view_angle / 4 / body.turn_rate, cell_size(beat()) / 4 / body.speed});
}

/// A cell that plans keep counting on and keep missing would grow ever more attractive and hold the guard there.
void LookaheadPatrol::forgive_misses(const Guard& guard) {
  const Walker& walker = guard.walker;
  for (Index index = 0; index < walker.next; ++index) {
    if (walker.legs[index].tag == no_index) continue;
    table_.each_part(walker.legs[index].tag, [&](Index block, SiteMask mask) {
      each_slot(mask, [&](Index slot) {
        const Index cell = block * block_size + slot;
        if (watch_.age(cell) > surely_missed) watch_.forgive(cell, forgiven_share);
      });
    });
  }
}

void LookaheadPatrol::make_room() {
  const Lanes& lanes = beat().team.lanes;
  while (planners_.size() < lanes.size())
    planners_.push_back(std::make_unique<PatrolPlanner>(lanes[count_of(planners_)], cells_, table_, watch_));
}

bool LookaheadPatrol::may_plan(const Guard& guard) const {
  const Walker& walker = guard.walker;
  if (walker.idle()) return beat().now >= guard.think_at;
  // A turn is rounded towards the leg after it, so a plan is changed only just after passing a waypoint.
  return walker.next >= (guard.far ? legs_per_far_plan : legs_per_plan) && walker.legs.back().tag != no_index;
}

bool LookaheadPatrol::begin_plan(Guard& guard) {
  if (!may_plan(guard) || !beat().team.budget.take(guard)) return false;
  forgive_misses(guard);
  return true;
}

void LookaheadPatrol::direct(Guard& guard) {
  if (begin_plan(guard)) finish_plan(0, guard);
}

void LookaheadPatrol::inherit(Method& old, Vec3 shift) {
  watch_.inherit(static_cast<LookaheadPatrol&>(old).watch_, shift, cell_size(beat()));
}

void LookaheadPatrol::transfer(Archive& archive) {
  watch_.transfer(archive);
  for (const Guard& guard : beat().guards) {
    if (!guard.patrols()) continue;
    archive.require(!guard.errand.active() || cells_.has(guard.errand.site));
    for (const Leg& leg : guard.walker.legs) archive.require(leg.tag == no_index || leg.tag < table_.view_count());
  }
}

}  // namespace skulk
