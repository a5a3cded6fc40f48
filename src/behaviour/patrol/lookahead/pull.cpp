#include "behaviour/patrol/lookahead/pull.h"

#include <algorithm>

namespace skulk {

namespace {

constexpr double loyalty = 4;  // Seconds of age by which another place must beat the present errand.

}  // namespace

Pull::Pull(const Beat& beat, const PointSites& cells, const ViewTable& table, const Watch& watch)
    : beat_(beat),
      cells_(cells),
      table_(table),
      watch_(watch),
      search_(beat.waypoints.size()),
      per_metre_(1 / beat.def.body.speed) {
  mates_.reserve(Prospects::most_mates);
}

/// The slot of the oldest open cell that the guard can get to, if its age and `bonus` beat `least`; or else `no_index`.
Index Pull::oldest_joined(const Guard& guard, Index block, SiteMask open, std::span<const float> ages, double bonus,
                          double least) const {
  while (open != 0) {
    auto oldest = static_cast<Index>(std::countr_zero(open));
    each_slot(open, [&](Index slot) { oldest = ages[slot] > ages[oldest] ? slot : oldest; });
    if (ages[oldest] == 0 || ages[oldest] + bonus <= least) break;
    if (beat_.joined(guard, table_.lookouts[block * block_size + oldest])) return oldest;
    open &= ~(SiteMask{1} << oldest);
  }
  return no_index;
}

/// The oldest cell, less the time to get there and any lead that a team-mate has. What is near another's errand is
/// theirs.
Index Pull::choose(const Guard& guard, const Prospects& prospects, std::vector<Contender>* all) {
  const Vec3 here = guard.walker.pose.position;
  const double reach = Prospects::errand_reach * beat_.grain;
  const auto suits = [&](const Guard& other) { return Prospects::is_mate(guard, other) && other.stops.empty(); };
  beat_.team.neighbours.nearest(plan(here), 2 * reach, Prospects::most_mates, suits, mates_);

  Index best = no_index;
  double best_score = -infinity;
  std::array<float, block_size> ages;
  cells_.buckets.within(box_around(plan(here), reach), [&](Index block) {
    if (all) best_score = -infinity;
    const Vec3 centre = table_.blocks[block].centre;
    const double own = distance(centre, here);
    double bonus = -own * per_metre_ + (guard.errand.site / block_size == block ? loyalty : 0);
    if (watch_.age_bound(block) + bonus <= best_score) return;
    const SiteMask open = table_.blocks[block].seeable & guard.zone_sites.mask(block) & ~prospects.claimed(block);
    if (open == 0) return;
    double nearest = own;
    for (const auto& [gap, number] : mates_) {
      const Guard& mate = beat_.guards[number];
      if (mate.zone_sites.mask(block) == 0) continue;
      if (mate.errand.active() && distance(mate.errand.point, centre) < beat_.grain) return;
      nearest = std::min(nearest, distance(mate.walker.pose.position, centre));
    }
    bonus -= (own - nearest) * per_metre_;
    if (watch_.age_bound(block) + bonus <= best_score) return;
    watch_.ages(block, ages);
    const Index slot = oldest_joined(guard, block, open, ages, bonus, best_score);
    if (slot == no_index) return;
    best_score = ages[slot] + bonus;
    best = block * block_size + slot;
    if (!all) return;
    const double age = ages[slot];
    const double ceded = (own - nearest) * per_metre_;
    all->push_back({cells_.position(best),
                    best_score,
                    {{"staleness", age, age, "s"},
                     {"distance", -own * per_metre_, own, "m"},
                     {"mates", -ceded},
                     {"loyalty", guard.errand.site / block_size == block ? loyalty : 0}}});
  });
  return best;
}

void Pull::explain(const Guard& guard, const Prospects& prospects, Index cell) {
  std::vector<Contender> all;
  choose(guard, prospects, &all);
  const auto is_chosen = [&](const Contender& one) { return one.position == cells_.position(cell); };
  const auto chosen = static_cast<Index>(std::find_if(all.begin(), all.end(), is_chosen) - all.begin());
  guard.note(beat_.now, "errand")->fill(all, chosen, beat_.grain, [](Index /*number*/, Contender& /*one*/) {});
}

bool Pull::measure(const Guard& guard, Index cell, Index start) {
  constexpr std::size_t most_waypoints = 3000;
  const Lists<Move>& backwards = table_.backwards ? *table_.backwards : table_.moves;
  search_.offer(table_.lookouts[cell], 0);
  const double beyond = beat_.grain * per_metre_;  // Seconds past the guard, so that going away costs too.
  for (Index node = search_.take(); node != no_index && search_.reached().size() < most_waypoints;
       node = search_.take()) {
    if (search_[node].distance > search_[start].distance + beyond) break;
    const double seconds = search_[node].distance;
    for (const Move& move : backwards[node])
      if (!beat_.barred(guard, move.to, node)) search_.offer(move.to, seconds + move.seconds, node);
  }
  farthest_ = search_[start].distance + beyond;
  return farthest_ < infinity;
}

void Pull::aim(Guard& guard, const Prospects& prospects, Index start) {
  const Index cell = choose(guard, prospects);
  search_.clear();
  if (cell != no_index && measure(guard, cell, start)) {
    if (guard.rationale) explain(guard, prospects, cell);
    guard.errand = {cell, cells_.position(cell)};
    return;
  }
  guard.errand = {};
  farthest_ = 0;
}

}  // namespace skulk
