#include "behaviour/search/lookahead/best_sweep.h"

#include <algorithm>
#include <utility>

#include "geometry/line.h"

namespace skulk {
namespace {

constexpr std::size_t most_branches = 600;
constexpr std::size_t most_heeded_mates = 8;
constexpr float unclaimed = 1e9F;  // Seconds.

constexpr float setting_out = 3;       // Seconds added to every way, so that a scrap at its feet does not hold a guard.
constexpr float leftover = 0.02F;      // Of its worth, for what a team-mate has claimed.
constexpr float claim_lead = 1;        // Seconds by which a guard must beat a team-mate to take over its claim.
constexpr float behind_share = 0.7F;   // Of its worth, for what takes a turn at the end to be seen.
constexpr float lateness = 0.5F;       // Seconds after a runner that a guard may get to a place and still see it.
constexpr float worth_a_wait = 0.05F;  // Of all belief. For less, a guard would stand at a crossroads for good.
constexpr double watch_gap = 1.5;      // Ranges between guards who wait for the same runner.
constexpr float loyalty = 1.25F;  // Times the worth of going on to about the same place, so that it does not dither,
constexpr float exact_loyalty = 1.15F;  // and again for the very same.

}  // namespace

BestSweep::BestSweep(const Beat& beat, SearchHaunts& haunts)
    : beat_(beat),
      haunts_(haunts),
      forecast_(beat.waypoints.size()),
      search_(beat.waypoints.size()),
      numbers_(beat.waypoints.size(), no_index),
      claimed_(haunts.sites().size(), unclaimed),
      counted_(haunts.sites().size(), {}),
      trail_(most_branches) {
  branches_.reserve(most_branches);
  mates_.reserve(most_heeded_mates + 1);
}

void BestSweep::note_claims(Party party, const Guard& guard) {
  const auto gap = [&](const Guard* mate) { return squared(mate->walker.pose.position - guard.walker.pose.position); };
  mates_.clear();
  for (const Guard* mate : party) {
    if (mate == &guard || (mate->duty != Duty::search && mate->duty != Duty::cut_off) || mate->claims.empty()) continue;
    mates_.insert(std::partition_point(mates_.begin(), mates_.end(), [&](auto* one) { return gap(one) <= gap(mate); }),
                  mate);
    if (mates_.size() > most_heeded_mates) mates_.pop_back();
  }
  claimed_.clear();
  for (const Guard* mate : mates_) {
    Vec3 last = mate->walker.pose.position;
    double metres = 0;
    for (const Index waypoint : mate->claims) {
      metres += distance(std::exchange(last, beat_.waypoints.positions[waypoint]), beat_.waypoints.positions[waypoint]);
      const auto seconds = static_cast<float>(metres / beat_.steering.pace(mate->walker));
      for (const SearchHaunts::Sight& sight : haunts_.seen_from(waypoint))
        if (seconds < claimed_[sight.site]) claimed_.write(sight.site) = seconds;
    }
  }
}

void BestSweep::grow_tree(const Guard& guard) {
  const Waypoints& waypoints = beat_.waypoints;
  const Walker& walker = guard.walker;
  const Body& body = beat_.def.body;
  const double speed = beat_.steering.pace(walker);
  search_.clear();
  numbers_.clear();
  branches_.clear();
  const Index anchor = beat_.anchor(guard);
  if (anchor == no_index) return;
  const auto set_out_for = [&](Index waypoint) {
    const Vec2 way = waypoints.places[waypoint].point - walker.feet.point;
    const double turn = std::abs(wrapped(bearing(way) - walker.pose.heading)) - body.head_turn;
    search_.offer(waypoint, length(way) + std::max(turn, 0.0) / body.turn_rate * speed);
  };
  set_out_for(anchor);
  for (const Arc& arc : waypoints.graph[anchor])
    if (waypoints.door_between(anchor, arc.to) == no_index &&
        in_line(beat_.mesh(), walker.feet, waypoints.places[arc.to]))
      set_out_for(arc.to);

  for (Index waypoint = search_.take(); waypoint != no_index && branches_.size() < most_branches;
       waypoint = search_.take()) {
    const auto [metres, from] = search_[waypoint];
    Branch branch{.waypoint = waypoint, .seconds = static_cast<float>(metres / speed)};
    if (from != no_index) {
      branch.parent = numbers_[from];
      branch.depth = branches_[branch.parent].depth + 1;
      branch.next_sibling = std::exchange(branches_[branch.parent].first_child, count_of(branches_));
    }
    numbers_.write(waypoint) = count_of(branches_);
    branches_.push_back(branch);
    for (const Arc& arc : waypoints.graph[waypoint])
      if (!beat_.barred(guard, waypoint, arc.to))
        search_.offer(arc.to, metres + arc.length + speed * beat_.door_seconds(waypoint, arc.to), waypoint);
  }
}

/// Belief per second, for a way that ends at the branch. Its parent must have been done, and nothing since but the
/// parent's descendants.
float BestSweep::worth_of(Index number, const Guard& guard, const Whereabouts& whereabouts) {
  Branch& branch = branches_[number];
  trail_[branch.depth] = number;
  const Vec3 position = beat_.waypoints.positions[branch.waypoint];
  const bool first = branch.parent == no_index;
  const Vec2 course = unit(plan(
      position - (first ? guard.walker.pose.position : beat_.waypoints.positions[branches_[branch.parent].waypoint])));
  const auto x = static_cast<float>(course.x);
  const auto y = static_cast<float>(course.y);
  float ahead = 0;
  float behind = 0;
  for (const SearchHaunts::Sight& sight : haunts_.seen_from(branch.waypoint)) {
    const Counted counted = counted_[sight.site];
    if (counted.depth < branch.depth && trail_[counted.depth] == counted.branch) continue;
    float worth = whereabouts.resting(sight.site) +
                  forecast_.traffic[haunts_.anchor(sight.site)].stopping * haunts_.share(sight.site);
    if (claimed_[sight.site] < branch.seconds + claim_lead) worth *= leftover;
    if (sight.x * x + sight.y * y <= 0) {
      behind += worth;
      continue;
    }
    ahead += worth;
    counted_.write(sight.site) = {number, branch.depth};
  }
  branch.gain = ahead + (first ? 0 : branches_[branch.parent].gain);
  float worth = (branch.gain + behind_share * behind) / (branch.seconds + setting_out);

  const Forecast::Traffic& traffic = forecast_.traffic[branch.waypoint];
  if (traffic.passing > worth_a_wait && branch.seconds <= traffic.seconds + lateness) {
    float passing = traffic.passing;
    for (const Guard* mate : mates_)
      if (squared(mate->errand.point - position) < squared(watch_gap * beat_.grain)) passing *= leftover;
    const float waiting = (branch.gain + passing) / (std::max(branch.seconds, traffic.seconds) + setting_out);
    branch.waits = waiting > worth;
    worth = std::max(worth, waiting);
  }
  branch.worth = worth;
  return with_loyalty(branch, guard);
}

float BestSweep::with_loyalty(const Branch& branch, const Guard& guard) const {
  const Vec3 position = beat_.waypoints.positions[branch.waypoint];
  if (!guard.errand.active() || squared(guard.errand.point - position) >= squared(beat_.grain)) return branch.worth;
  return branch.worth * loyalty * (guard.errand.site == branch.waypoint ? exact_loyalty : 1);
}

/// Scores are in hundredths of all belief a second.
void BestSweep::explain(const Guard& guard, Index best) const {
  const std::vector<Vec3>& positions = beat_.waypoints.positions;
  std::vector<Contender> all;
  all.reserve(branches_.size());
  for (const Branch& branch : branches_)
    all.push_back({positions[branch.waypoint], 100.0 * with_loyalty(branch, guard)});
  guard.note(beat_.now, "sweep")->fill(all, best, beat_.grain / 2, [&](Index number, Contender& contender) {
    const Branch& end = branches_[number];
    const double seconds = end.waits ? std::max(end.seconds, forecast_.traffic[end.waypoint].seconds) : end.seconds;
    const double on_the_way = 100.0 * end.gain / (seconds + setting_out);
    contender.terms = {{"on_the_way", on_the_way, 100.0 * end.gain, "%"},
                       {"at_the_end", end.waits ? 0 : 100.0 * end.worth - on_the_way},
                       {"ambush", end.waits ? 100.0 * end.worth - on_the_way : 0},
                       {"loyalty", contender.score - 100.0 * end.worth},
                       {"time", {}, seconds, "s"}};
    for (; number != no_index; number = branches_[number].parent)
      contender.way.push_back(positions[branches_[number].waypoint]);
    std::reverse(contender.way.begin(), contender.way.end());
  });
}

BestSweep::Choice BestSweep::choice_of(const Branch& branch, const Whereabouts& whereabouts) {
  const Waypoints& waypoints = beat_.waypoints;
  const Vec3 position = waypoints.positions[branch.waypoint];
  Choice choice{branch.waypoint, waypoints.places[branch.waypoint]};
  if (branch.waits) {
    choice.facing = bearing(plan(waypoints.positions[forecast_.traffic[branch.waypoint].from] - position));
    return choice;
  }
  float most = 0;
  for (const Index site : haunts_.around(branch.waypoint)) {
    if (whereabouts.resting(site) <= most || haunts_.shows(site, position)) continue;
    const Place place = beat_.stand(haunts_.sites().position(site));
    if (!place.valid()) continue;
    most = whereabouts.resting(site);
    choice.end = place;
  }
  return choice;
}

BestSweep::Choice BestSweep::choose(Party party, Guard& guard, Whereabouts& whereabouts) {
  whereabouts.foresee(forecast_);
  note_claims(party, guard);
  grow_tree(guard);
  counted_.clear();
  Index best = no_index;
  float most = 0;
  for (Index root = 0; root < branches_.size(); ++root) {
    if (branches_[root].parent != no_index) continue;
    for (Index number = root; number != no_index;) {  // Depth first.
      if (const float worth = worth_of(number, guard, whereabouts); worth > most) {
        most = worth;
        best = number;
      }
      Index next = branches_[number].first_child;
      for (; next == no_index && number != no_index; number = branches_[number].parent)
        next = branches_[number].next_sibling;
      number = next;
    }
  }
  if (guard.rationale && best != no_index) explain(guard, best);
  guard.claims.clear();
  for (Index number = best; number != no_index; number = branches_[number].parent)
    guard.claims.push_back(branches_[number].waypoint);
  std::reverse(guard.claims.begin(), guard.claims.end());
  return best == no_index ? Choice{} : choice_of(branches_[best], whereabouts);
}

}  // namespace skulk
