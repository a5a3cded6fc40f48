// When to plan, and on what terms.
#include <algorithm>
#include <utility>

#include "behaviour/sneak/lookahead/itinerary.h"
#include "behaviour/sneak/tactic.h"
#include "geometry/line.h"
#include "world/sound.h"

namespace skulk {
namespace {

/// A figure that skill sets.
struct Knack {
  double novice;
  double expert;

  /// The first steps from a novice's gain most, so they come slowly.
  double at(double skill) const { return novice + (expert - novice) * skill * skill * skill; }
};

// Seconds. In close quarters, a quick answer is worth more than a far-sighted one.
constexpr Knack plan_period{1, 0.2};
constexpr Knack close_period{1, 0.12};
constexpr Knack plan_horizon{0.6, 5.5};
constexpr Knack close_horizon{0.6, 3.5};
constexpr Knack metre_worth{0.016, 0.004};  // The risk that it takes to be a metre nearer.

constexpr double usual_duty = 0.25;    // The share of a tick's budget that it uses in the long run.
constexpr double most_saved = 12;      // Ticks of budget that it may have in hand.
constexpr double usual_stride = 0.85;  // Spacings. Arcs by walls are short, and a body cuts across the others.
constexpr double never_near = 1e12;    // Metres.

class LookaheadTactic : public Tactic {
 public:
  LookaheadTactic(Prowl& prowl, const SneakMap& map)
      : prowl_(prowl),
        map_(map),
        hunches_(prowl, map),
        plotter_(prowl, map, hunches_),
        itinerary_(prowl, map),
        acoustics_(prowl.world, prowl.doors),
        credit_(most_saved * prowl.def.work_per_tick) {
    if (!prowl.def.senses.plain) acoustics_.prepare();
  }

  void think(double seconds) override;
  void add_way_beyond(std::vector<Vec3>& points) const override { itinerary_.add_way_beyond(points); }
  RiskMap map_risk() override;
  void transfer(Archive& archive) override;

 private:
  bool in_close_quarters() const;
  Place expected_place() const;
  SneakGait choose_gait();
  double throng() const;
  double urgency(Index start, Index goal);
  Gate gate_of(Index door) const;
  void begin_plan(double seconds);

  Prowl& prowl_;
  const SneakMap& map_;
  Hunches hunches_;
  Plotter plotter_;
  Itinerary itinerary_;
  Acoustics acoustics_;

  double credit_;  // Work that it has in hand.
  double plan_at_ = 0;
  double latency_ = 0;  // Seconds that the last plan took to make.
  // Of the plan that is being made.
  double began_at_ = 0;
  SneakGait gait_;
  // The nearest that it has been to its goal, in metres, and when.
  double nearest_ = never_near;
  double nearest_at_ = 0;
  Index nearest_goal_ = no_index;
};

bool LookaheadTactic::in_close_quarters() const {
  const auto near = [&](const Hunch& hunch) {
    return distance(hunch.rival.pose.position, prowl_.walker.pose.position) < 0.9 * hunch.rival.view_range;
  };
  return !itinerary_.at_ease() && std::any_of(hunches_.all().begin(), hunches_.all().end(), near);
}

/// Where it will be by the time that a plan is made.
Place LookaheadTactic::expected_place() const {
  const Walker& walker = prowl_.walker;
  const Mesh& mesh = prowl_.mesh();
  if (walker.crossing) return walker.legs[walker.next].place;
  if (walker.idle() || walker.at_link()) return walker.feet;
  const Vec2 offset = walker.legs[walker.next].place.point - walker.feet.point;
  const double metres = std::min(latency_ * itinerary_.gait().pace * prowl_.def.body.speed, 0.3 * length(offset));
  const Place ahead = go_straight(mesh, walker.feet, walker.feet.point + unit(offset) * metres);
  const bool clear =
      ahead.valid() && prowl_.doors.crossed(mesh.position(walker.feet), mesh.position(ahead)) == no_index;
  return clear ? ahead : walker.feet;
}

/// As fast as no guard hears; but if that has left it no safe way, it runs.
SneakGait LookaheadTactic::choose_gait() {
  constexpr double closing = 1.5;  // Metres that a guard may come nearer before the next plan tells.
  constexpr double desperate_risk = 0.4;
  const SensesDef& senses = prowl_.def.senses;
  if (senses.plain || senses.footstep_range == 0 || prowl_.progress.risk > desperate_risk) return {};
  const double range = senses.footstep_range + closing;
  double pace = 1;
  for (const Hunch& hunch : hunches_.all()) {
    if (hunch.rival.camera) continue;
    const auto heard =
        acoustics_.hear(lifted(prowl_.walker.pose.position, 1), lifted(hunch.rival.pose.position, 1), range);
    if (heard) pace = std::min(pace, ((1 - heard->loudness) * range - closing) / senses.footstep_range);
  }
  return {std::max(pace, crouching_pace), pace < crouching_pace && prowl_.def.body.can.crouch};
}

/// From 1 to 4: how much faster than usual the guards sweep the floor, and so how much more it costs to wait.
double LookaheadTactic::throng() const {
  constexpr double usual = 0.04;  // Metres of guards' range to a square metre of floor.
  double ranges = 0;
  for (const Rival& rival : prowl_.rivals) ranges += rival.camera ? 0 : rival.view_range;
  return std::clamp(ranges / (usual * prowl_.world.floor->total_area() + 1e-9), 1.0, 4.0);
}

/// It grows as time runs out, and while the sneaker gets no nearer.
double LookaheadTactic::urgency(Index start, Index goal) {
  constexpr double ample = 4;      // Times as long to spare as it needs, below which it starts to hurry.
  constexpr double patience = 30;  // Seconds without progress that double it.
  const Quest& quest = prowl_.quest;
  const double left = plotter_.metres_left(start);
  const bool new_goal = std::exchange(nearest_goal_, goal) != goal;  // Then `left` is still to the old one.
  if (new_goal || left < nearest_ - map_.spacing() || nearest_ == never_near) {
    nearest_ = new_goal ? never_near : std::min(left, never_near);
    nearest_at_ = prowl_.now;
  }
  const double base = std::max(metre_worth.at(prowl_.def.skill), metre_worth.expert * throng());
  if ((quest.stays && quest.due >= Quest{}.due) || left == infinity) return base;
  const double needed = left / prowl_.def.body.speed + 2;
  const double pressure = ample * needed / std::max(quest.due - prowl_.now - needed, 0.5);
  return base * (std::clamp(squared(pressure), 1.0, 100.0) + std::min((prowl_.now - nearest_at_) / patience, 3.0));
}

Gate LookaheadTactic::gate_of(Index door) const {
  if (prowl_.thresholds.bars(door, prowl_.walker.keys)) return Gate::barred;
  return prowl_.doors.shut(door) ? Gate::shut : Gate::open;
}

void LookaheadTactic::begin_plan(double seconds) {
  const Quest& quest = prowl_.quest;
  const SneakDef& def = prowl_.def;
  const bool close = in_close_quarters();
  plan_at_ = prowl_.now + (close ? close_period : plan_period).at(def.skill) - seconds / 2;
  const Place place = expected_place();
  Outlook& outlook = plotter_.outlook;
  outlook.start = map_.node_at(prowl_, place);
  if (outlook.start == no_index) {
    itinerary_.drop();
    return;
  }
  hunches_.update();
  gait_ = choose_gait();
  outlook.time = prowl_.now + latency_;
  outlook.position = prowl_.mesh().position(place);
  outlook.goal = map_.node_at(prowl_, quest.place);
  outlook.within = quest.stays ? quest.within : 0;
  outlook.stays = quest.stays;
  outlook.keep_off = quest.keep_off;
  outlook.step_seconds = usual_stride * map_.spacing() / (gait_.pace * def.body.speed);
  // When work runs short, as among many guards, it does better to look less far than to plan less often.
  const double foresight = std::clamp(0.6 + 0.8 * credit_ / (most_saved * def.work_per_tick), 0.35, 1.0);
  const double steps = foresight * (close ? close_horizon : plan_horizon).at(def.skill) / outlook.step_seconds;
  outlook.steps = static_cast<Index>(std::clamp(steps, 4.0, double{most_steps}));
  outlook.urgency = urgency(outlook.start, outlook.goal);
  for (Index door = 0; door < prowl_.doors.size(); ++door) outlook.gates[door] = gate_of(door);
  credit_ -= plotter_.begin();
  began_at_ = prowl_.now;
}

void LookaheadTactic::think(double seconds) {
  constexpr double most_latency = 0.2;  // Seconds that it allows for; a plan that took longer was a rare one.
  const double budget = prowl_.def.work_per_tick;
  credit_ = std::min(credit_ + usual_duty * budget, most_saved * budget);
  if (!plotter_.busy() && prowl_.now >= plan_at_ && credit_ > -most_saved / 2 * budget) begin_plan(seconds);
  if (plotter_.busy()) {
    credit_ = std::max(credit_ - plotter_.work(static_cast<Index>(budget)), -most_saved * budget);
    if (!plotter_.busy()) {
      latency_ = std::min(prowl_.now - began_at_, most_latency);
      itinerary_.adopt(plotter_, gait_);
      if (Shortlist* noted = prowl_.note("way")) plotter_.explain(*noted);
    }
  }
  if (!itinerary_.empty()) {
    itinerary_.follow(seconds);
  } else if (!plotter_.busy() && prowl_.walker.idle()) {
    prowl_.head_for(prowl_.quest.place);  // The lattice has missed the only way, so it must go blindly.
  }
}

RiskMap LookaheadTactic::map_risk() {
  const auto plotter = std::make_shared<Plotter>(prowl_, map_, hunches_);
  Outlook& outlook = plotter->outlook;
  outlook.start = map_.node_at(prowl_, prowl_.walker.feet);
  if (outlook.start == no_index) return {};
  outlook.time = prowl_.now;
  outlook.step_seconds = usual_stride * map_.spacing() / prowl_.def.body.speed;
  const double steps = plan_horizon.at(prowl_.def.skill) / outlook.step_seconds;
  outlook.steps = static_cast<Index>(std::clamp(steps, 4.0, double{most_steps}));
  for (Index door = 0; door < prowl_.doors.size(); ++door) outlook.gates[door] = gate_of(door);
  plotter->foresee_only();
  return [this, plotter](Place place) { return plotter->exposure(map_.node_at(prowl_, place)); };
}

void LookaheadTactic::transfer(Archive& archive) {
  hunches_.transfer(archive);
  plotter_.transfer(archive);
  itinerary_.transfer(archive);
  skulk::transfer(archive, gait_);
  archive.fields(credit_, plan_at_, latency_, began_at_, nearest_, nearest_at_, nearest_goal_);
  archive.require(latency_ >= 0 && latency_ <= 1 && began_at_ <= prowl_.now && nearest_at_ <= prowl_.now);
}

struct LookaheadSneakGround : SneakGround {
  explicit LookaheadSneakGround(Prowl& prowl) : map(prowl) {}
  std::unique_ptr<Tactic> make_tactic(Prowl& prowl) const override {
    return std::make_unique<LookaheadTactic>(prowl, map);
  }

  SneakMap map;
};

}  // namespace

std::shared_ptr<const SneakGround> make_lookahead_sneak_ground(Prowl& prowl) {
  return std::make_shared<LookaheadSneakGround>(prowl);
}

}  // namespace skulk
