#include "behaviour/search/lookahead/lookahead_search.h"

#include <algorithm>
#include <utility>

#include "behaviour/errands.h"
#include "behaviour/search/lookahead/best_sweep.h"
#include "behaviour/search/lookahead/glance.h"
#include "core/failure.h"

namespace skulk {
namespace {

// Seconds.
constexpr double look_interval = 0.07;     // Between updates of the field; a runner goes a quarter of a metre.
constexpr double forecast_interval = 0.5;  // Between guesses, in a chase, at where the intruder is making for.
constexpr double plan_interval = 0.7;
constexpr double idle_interval = 0.25;  // The same for a guard who has got to the end of its way.
constexpr double move_on_interval = 1.5;
constexpr double first_rest = 4;       // After a lead, before belief that has come to rest may move on.
constexpr double same_sighting = 0.1;  // Out of sight for longer, an intruder who is seen again may think again.

constexpr double graph_haste = 1.05;  // Ways between waypoints are about that much longer than the shortest.
constexpr double creeping = 0.4;      // Of a runner's speed.
constexpr std::size_t most_threats = 32;
constexpr Index short_move = 500;  // Stages of a flight by one who moves on.
// Waypoints that a guard's plans may look at in a second. Where plans are larger, they are made less often.
constexpr double work_rate = 600;
constexpr double small_party = 8;  // A larger one shares the work of that many, down to a third each.

struct LookaheadGround : SearchGround {
  LookaheadGround(Beat& beat, SearchHaunts made)
      : beat(beat),
        haunts(std::move(made)),
        maker(beat, haunts),
        chooser(beat, haunts),
        gaze(beat.world),
        in_view(count_of(haunts.sites().blocks), 0) {
    threats.reserve(most_threats);
    in_the_open.reserve(beat.guards.capacity());
  }
  std::unique_ptr<Search> make_search() override;

  Beat& beat;
  SearchHaunts haunts;
  FlightMaker maker;
  BestSweep chooser;
  Gaze gaze;
  // Working memory.
  Scratch<SiteMask> in_view;
  std::vector<Vec3> threats;
  std::vector<std::uint8_t> in_the_open;  // By member of a party.
};

void list_threats(Party party, std::vector<Vec3>& threats) {
  threats.clear();
  for (const Guard* guard : party.first(std::min(party.size(), most_threats)))
    threats.push_back(guard->walker.pose.position);
}

/// A guard's errand is the waypoint that it is making for, and its claims are those on the way.
class LookaheadSearch : public Search {
 public:
  explicit LookaheadSearch(LookaheadGround& ground)
      : Search(ground.beat), ground_(ground), whereabouts_(ground.beat, ground.haunts, ground.maker, ground.in_view) {
    threats_.reserve(most_threats);
  }

  void chase(Party party, const Lead& lead) override;
  void begin(Party party, const Lead& lead) override;
  void observe(Party party, double seconds) override;
  void direct(Party party, Guard& guard) override;
  void belief(std::vector<Belief>& points) const override { whereabouts_.add_points(points); }
  void transfer(Archive& archive, Party party) override;

 private:
  bool note_lead(Party party, const Lead& lead);
  void set_running(bool may_creep);
  void allow_plans(Party party);
  void plan_for(Party party, Guard& guard);
  void go_nearer(Guard& guard);

  LookaheadGround& ground_;
  Whereabouts whereabouts_;
  Lead lead_{.position = {}, .time = -1e9};
  Vec3 origin_;                // Where the intruder was when it last chose where to run,
  std::vector<Vec3> threats_;  // and where the guards were.
  double forecast_at_ = 0;
  double look_at_ = 0;
  double move_on_at_ = 0;
  double ticked_at_ = 0;
  float chance_ = 0.5F;  // From 0 to 1, spread evenly over time: which resting belief moves on next.

  // For one tick.
  bool looking_ = false;
  int plans_left_ = 0;
};

std::unique_ptr<Search> LookaheadGround::make_search() { return std::make_unique<LookaheadSearch>(*this); }

/// True if it is the start of a new flight, and not more of the last.
bool LookaheadSearch::note_lead(Party party, const Lead& lead) {
  const double tick = beat().now - ticked_at_;
  const bool fresh = lead.intruder != lead_.intruder || lead.time < lead_.time ||
                     lead.time > lead_.time + std::max(same_sighting, std::min(1.5 * tick, plan_interval));
  lead_ = lead;
  if (!fresh) return false;
  origin_ = lead.position;
  list_threats(party, threats_);
  return true;
}

void LookaheadSearch::set_running(bool may_creep) {
  const double speed = graph_haste * beat().def.search.intruder_speed;
  const double began = lead_.time - lead_.doubt / speed;
  const bool knows_it_is_seen = valid(lead_.intruder);
  Motives motives = knows_it_is_seen ? Motives{0.7F, 0.12F, 0.18F, threats_} : Motives{0.15F, 0.6F, 0.25F, threats_};
  if (distance(origin_, lead_.position) > beat().waypoints.spacing / 2) motives.origin = origin_;
  whereabouts_.clear();
  whereabouts_.add_flight(lead_.position, began, speed, motives, 1);
  if (may_creep)
    whereabouts_.add_flight(lead_.position, lead_.time - lead_.doubt / (creeping * speed), creeping * speed,
                            {0, 1, 0.3F}, knows_it_is_seen ? 0.1F : 1);
}

/// Enough for each to plan in its time, and no more, so that plans are spread over the ticks.
void LookaheadSearch::allow_plans(Party party) {
  const double tick = std::min(beat().now - std::exchange(ticked_at_, beat().now), idle_interval);
  plans_left_ = 1 + static_cast<int>(static_cast<double>(party.size()) * tick / idle_interval);
}

void LookaheadSearch::chase(Party party, const Lead& lead) {
  Beat& beat = this->beat();
  if (note_lead(party, lead)) forecast_at_ = 0;
  if (beat.now >= forecast_at_ && beat.team.budget.take_for_party(*party.back())) {
    forecast_at_ = beat.now + forecast_interval;
    set_running(false);
  }
  allow_plans(party);
  // All who have it in the open follow: one whom it runs into has cut it off. If none has, the nearest does.
  std::vector<std::uint8_t>& in_the_open = ground_.in_the_open;
  in_the_open.clear();
  for (const Guard* guard : party) in_the_open.push_back(has_in_the_open(beat, *guard, lead) ? 1 : 0);
  const auto nearer = [&](const Guard* first, const Guard* second) {
    return squared(first->walker.pose.position - lead.position) < squared(second->walker.pose.position - lead.position);
  };
  const bool hidden = std::find(in_the_open.begin(), in_the_open.end(), 1) == in_the_open.end();
  const auto nearest = hidden ? std::min_element(party.begin(), party.end(), nearer) : party.end();
  for (auto member = party.begin(); member != party.end(); ++member) {
    Guard& guard = **member;
    const bool sees = in_the_open[static_cast<std::size_t>(member - party.begin())] != 0;
    const Duty duty = sees || member == nearest ? Duty::follow : Duty::cut_off;
    if (guard.duty != duty) guard.take_up(duty);
    if (duty == Duty::follow) {
      follow_lead(beat, guard, lead, sees);
      lead_with_eyes(guard, lead);
    } else if (guard.walker.feet.valid() && !guard.walker.crossing) {
      plan_for(party, guard);
    }
  }
}

void LookaheadSearch::begin(Party party, const Lead& lead) {
  note_lead(party, lead);
  set_running(true);
  look_at_ = 0;
  move_on_at_ = beat().now + first_rest;
}

void LookaheadSearch::observe(Party party, double /*seconds*/) {
  constexpr float restlessness = 0.03F;  // The share of resting belief that moves on in a second.
  constexpr float golden_step = 0.618034F;
  const double now = beat().now;
  allow_plans(party);
  looking_ = now >= look_at_;
  if (!looking_) return;
  look_at_ = now + look_interval;
  whereabouts_.observe(party, ground_.gaze);
  if (now < move_on_at_) return;
  move_on_at_ = now + move_on_interval;
  if (!whereabouts_.normalise()) {  // They must have missed it, so it may be wherever it has had time to get to.
    whereabouts_.clear();
    whereabouts_.add_flight(lead_.position, lead_.time, beat().def.search.intruder_speed, {}, 1);
    return;
  }
  chance_ += chance_ + golden_step < 1 ? golden_step : golden_step - 1;
  list_threats(party, ground_.threats);
  whereabouts_.move_on(restlessness * move_on_interval, chance_, {0.5F, 0.1F, 0.4F, ground_.threats, {}, short_move});
}

/// For a guard with no belief within its horizon.
void LookaheadSearch::go_nearer(Guard& guard) {
  Walker& walker = guard.walker;
  guard.errand = {};
  if (!walker.idle()) return;
  const Index site = whereabouts_.likeliest();
  const Vec3 point = site == no_index ? lead_.position : ground_.haunts.sites().position(site);
  if (distance(point, walker.pose.position) > beat().grain && beat().steering.add_path(walker, beat().stand(point))) {
    beat().report(EventKind::set_out, guard, point);
    guard.note(beat().now, "go_nearer");
  } else {
    wander(beat(), guard);
  }
}

void LookaheadSearch::plan_for(Party party, Guard& guard) {
  constexpr float benefit_of_doubt = 0.85F;  // That belief keeps, each time that a guard stands by and cannot clear it.
  Beat& beat = this->beat();
  Walker& walker = guard.walker;
  const double due = guard.think_at - (walker.idle() ? plan_interval - idle_interval : 0);
  if (beat.now < due || guard.deed.under_way() || (plans_left_ == 0 && !guard.has_turn)) return;
  if (!beat.team.budget.take(guard)) return;
  plans_left_ = std::max(plans_left_ - 1, 0);
  const Errand ended = walker.idle() && !walker.facing ? guard.errand : Errand{};
  const bool turning = walker.watching.has_value();
  const auto doubt_around = [&](float share) {
    for (const SearchHaunts::Sight& sight : ground_.haunts.seen_from(ended.site)) whereabouts_.doubt(sight.site, share);
  };
  if (ended.active()) doubt_around(benefit_of_doubt);

  const BestSweep::Choice choice = ground_.chooser.choose(party, guard, whereabouts_);
  if (choice.waypoint == no_index) {
    go_nearer(guard);
  } else {
    const Vec3 point = beat.mesh().position(choice.end);
    if (!guard.errand.active() || distance(guard.errand.point, point) > beat.grain)
      beat.report(EventKind::set_out, guard, point);
    if (guard.errand.site != choice.waypoint || guard.errand.point != point || walker.legs.empty()) {
      walker.stop();
      beat.steering.add_path(walker, choice.end);
    }
    // With no better place to stand or way to face, what is left here would hold it for good.
    if (ended.active() && ended.point == point && !turning && !choice.facing) doubt_around(0);
    guard.errand = {choice.waypoint, point};
    walker.facing = choice.facing;
  }
  const double crowd = std::clamp(static_cast<double>(party.size()) / small_party, 1.0, 3.0);
  const double afford = crowd * static_cast<double>(ground_.chooser.work()) / work_rate;
  // It is due no later than it arrives, or it would stand about.
  const double way = walker.idle() ? 0 : distance(walker.pose.position, beat.mesh().position(walker.legs.back().place));
  guard.think_at =
      beat.now + std::max(plan_interval, std::min(afford, plan_interval + way / beat.steering.pace(walker)));
}

void LookaheadSearch::direct(Party party, Guard& guard) {
  plan_for(party, guard);
  if (looking_) glance_at_belief(beat(), ground_.haunts, whereabouts_, guard);
}

void LookaheadSearch::transfer(Archive& archive, Party party) {
  whereabouts_.transfer(archive);
  skulk::transfer(archive, lead_);
  archive.list(threats_);
  archive.fields(origin_, forecast_at_, look_at_, move_on_at_, ticked_at_, chance_);
  archive.require(ticked_at_ <= beat().now);
  const Index waypoints = beat().waypoints.size();
  for (const Guard* guard : party) {
    if (guard->duty != Duty::search && guard->duty != Duty::cut_off) continue;
    archive.require(!guard->errand.active() || guard->errand.site < waypoints);
    for (const Index claim : guard->claims) archive.require(claim < waypoints);
  }
}

}  // namespace

Result<std::unique_ptr<SearchGround>> make_lookahead_ground(Beat& beat) {
  auto haunts = SearchHaunts::create(beat);
  if (!haunts) return failure(haunts);
  return std::make_unique<LookaheadGround>(beat, std::move(*haunts));
}

}  // namespace skulk
