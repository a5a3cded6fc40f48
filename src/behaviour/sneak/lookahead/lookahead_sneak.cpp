#include <algorithm>
#include <utility>

#include "behaviour/sneak/lookahead/plotter.h"
#include "behaviour/sneak/tactic.h"
#include "geometry/line.h"
#include "world/sound.h"

namespace skulk {
namespace {

/// A figure that runs from a novice's to an expert's. The first steps from a novice's gain most, so they come slowly.
double by_skill(const SneakDef& def, double novice, double expert) {
  return novice + (expert - novice) * squared(def.skill);
}

constexpr double most_saved = 12;       // Ticks of work.
constexpr double crouching_pace = 0.5;  // Of the body's speed.

/// How it moves for the length of a plan.
struct Gait {
  double pace = 1;  // Its share of the body's speed.
  bool crouches = false;
};

class LookaheadTactic : public Tactic {
 public:
  LookaheadTactic(Prowl& prowl, const SneakMap& map)
      : prowl_(prowl),
        map_(map),
        hunches_(prowl, map),
        plotter_(prowl, map, hunches_),
        acoustics_(prowl.world, prowl.doors),
        credit_(most_saved * prowl.def.work_per_tick) {
    way_.reserve(most_steps + 1);
    if (!prowl.def.senses.plain) acoustics_.prepare();
  }

  void think(double seconds) override;
  void add_way_beyond(std::vector<Vec3>& points) const override;
  void transfer(Archive& archive) override;

 private:
  bool in_close_quarters() const;
  Gait choose_gait();
  double urgency(Index start);
  void begin_plan(double seconds);
  void adopt_plan();
  void follow_plan(double seconds);
  /// The step of the plan that it is in at a time, with a fraction.
  double step_at(double time) const {
    return std::clamp((time - way_begins_) / step_seconds_, 0.0, static_cast<double>(way_.size() - 1));
  }

  Prowl& prowl_;
  const SneakMap& map_;
  Hunches hunches_;
  Plotter plotter_;
  Acoustics acoustics_;

  double credit_;  // Work that it has in hand.
  double plan_at_ = 0;
  double began_at_ = 0;  // The plan that is being made.
  double latency_ = 0;   // Seconds that the last took to make.
  Gait coming_gait_;
  double nearest_ = 1e12;  // Metres from the goal that it has been,
  double nearest_at_ = 0;  // and when.
  Index nearest_goal_ = no_index;

  // The plan that it follows.
  std::vector<Index> way_;  // The waypoint at each step.
  double way_begins_ = 0;
  double step_seconds_ = 1;
  Gait gait_;
  bool ends_at_goal_ = false;
  bool settles_ = false;  // It is about to come to a place where it is to stay, and to rest there.
  bool at_ease_ = true;   // It may move as its quest likes, and not as fast as the plan counts on.
};

/// Whether a guard is so near that a quick answer is worth more than a far-sighted one.
bool LookaheadTactic::in_close_quarters() const {
  const auto near = [&](const Hunch& hunch) {
    return distance(hunch.rival.pose.position, prowl_.walker.pose.position) < 0.9 * hunch.rival.view_range;
  };
  return !at_ease_ && std::any_of(hunches_.all().begin(), hunches_.all().end(), near);
}

/// As fast as no guard hears; but if that has left it no safe way, it runs.
Gait LookaheadTactic::choose_gait() {
  constexpr double closing = 1.5;  // Metres that a guard may come nearer before the next plan tells.
  constexpr double desperate = 0.4;
  const SensesDef& senses = prowl_.def.senses;
  if (prowl_.progress.risk > desperate) return {};
  Gait gait;
  if (!senses.plain && senses.footstep_range > 0) {
    for (const Hunch& hunch : hunches_.all()) {
      const double range = senses.footstep_range + closing;
      const auto heard = hunch.rival.camera ? std::nullopt
                                            : acoustics_.hear(lifted(prowl_.walker.pose.position, 1),
                                                              lifted(hunch.rival.pose.position, 1), range);
      if (heard) gait.pace = std::min(gait.pace, ((1 - heard->loudness) * range - closing) / senses.footstep_range);
    }
  }
  gait.crouches = gait.pace < crouching_pace && prowl_.def.body.can.crouch;
  gait.pace = std::max(gait.pace, crouching_pace);
  return gait;
}

/// It grows as time runs out, and while the sneaker gets no nearer.
double LookaheadTactic::urgency(Index start) {
  const Quest& quest = prowl_.quest;
  const double left = plotter_.metres_left(start);
  if (std::exchange(nearest_goal_, plotter_.outlook.goal) != nearest_goal_) nearest_ = 1e12;
  if (left < nearest_ - map_.spacing() || nearest_ == 1e12) {
    nearest_ = std::min(left, 1e12);
    nearest_at_ = prowl_.now;
  }
  const double base = by_skill(prowl_.def, 4, 1) * 0.004;
  if ((quest.stays && quest.due >= Quest{}.due) || left == infinity) return base;
  const double needed = left / prowl_.def.body.speed + 2;
  const double pressure = 4 * needed / std::max(quest.due - prowl_.now - needed, 0.5);
  const double stalled = std::min((prowl_.now - nearest_at_) / 30, 3.0);
  return base * (std::clamp(squared(pressure), 1.0, 100.0) + stalled);
}

void LookaheadTactic::begin_plan(double seconds) {
  const Walker& walker = prowl_.walker;
  const Quest& quest = prowl_.quest;
  const bool close = in_close_quarters();
  plan_at_ = prowl_.now + by_skill(prowl_.def, 1, close ? 0.12 : 0.2) - seconds / 2;
  Place place = walker.crossing ? walker.legs[walker.next].place : walker.feet;
  if (!walker.idle() && !walker.crossing && !walker.at_link()) {
    const double metres = std::min(latency_, 0.2) * gait_.pace * prowl_.def.body.speed;
    const Vec2 offset = walker.legs[walker.next].place.point - place.point;
    const Place ahead =
        go_straight(prowl_.mesh(), place, place.point + unit(offset) * std::min(metres, length(offset) * 0.3));
    if (ahead.valid() && prowl_.doors.crossed(prowl_.mesh().position(place), prowl_.mesh().position(ahead)) == no_index)
      place = ahead;
  }
  const Index start = map_.node_at(prowl_, place);
  if (start == no_index) way_.clear();
  if (start == no_index) return;
  hunches_.update();
  coming_gait_ = choose_gait();
  Outlook& outlook = plotter_.outlook;
  outlook.time = prowl_.now + latency_;
  outlook.position = prowl_.mesh().position(place);
  outlook.start = start;
  outlook.goal = map_.node_at(prowl_, quest.place);
  outlook.within = quest.stays ? quest.within : 0;
  outlook.stays = quest.stays;
  outlook.keep_off = quest.keep_off;
  outlook.step_seconds = 0.85 * map_.spacing() / (coming_gait_.pace * prowl_.def.body.speed);
  outlook.steps = static_cast<Index>(
      std::clamp(by_skill(prowl_.def, 0.6, close ? 3.5 : 5.5) / outlook.step_seconds, 4.0, double{most_steps}));
  outlook.urgency = urgency(start);
  for (Index door = 0; door < prowl_.doors.size(); ++door)
    outlook.gates[door] = prowl_.thresholds.bars(door, walker.keys) ? Gate::barred
                          : prowl_.doors.shut(door)                 ? Gate::shut
                                                                    : Gate::open;
  credit_ -= plotter_.begin();
  began_at_ = prowl_.now;
}

void LookaheadTactic::adopt_plan() {
  const Outlook& outlook = plotter_.outlook;
  latency_ = std::min(prowl_.now - began_at_, 0.5);
  const Prognosis prognosis = plotter_.trace(way_);
  prowl_.progress.risk = prognosis.risk;
  way_begins_ = outlook.time;
  step_seconds_ = outlook.step_seconds;
  gait_ = coming_gait_;
  const double left = plotter_.metres_left(way_.front());
  const double soon = plotter_.metres_left(way_[std::min<std::size_t>(3, way_.size() - 1)]);
  ends_at_goal_ = !outlook.stays && way_.back() == outlook.goal;
  SneakState& state = prowl_.progress.state;
  if (left == infinity) {
    if (prowl_.quest.place.valid()) way_.clear();
    state = prowl_.quest.place.valid() ? SneakState::advancing : SneakState::idle;
  } else if (std::abs(soon - left) < map_.spacing() / 2 && !(ends_at_goal_ && way_.size() <= 3)) {
    state = SneakState::waiting;
  } else {
    state = soon <= left ? SneakState::advancing : SneakState::evading;
  }
  at_ease_ = prognosis.unease < 0.1F && (state != SneakState::evading || prowl_.quest.keep_off.has_value());
  const auto rests = [&](std::size_t step) {
    return plotter_.metres_left(way_[std::min(step, way_.size() - 1)]) <= outlook.within;
  };
  settles_ = outlook.stays && !way_.empty() && rests(at_ease_ ? 5 : 1) && rests(8);
}

/// It makes for where the plan has it a moment from now, which rounds off the lattice's zigzags.
void LookaheadTactic::follow_plan(double seconds) {
  Walker& walker = prowl_.walker;
  if (walker.crossing) return;
  const double lead = std::max(1.8 * step_seconds_, seconds);
  const double step = step_at(prowl_.now + lead);
  const auto whole = static_cast<std::size_t>(step);
  const Waypoints& waypoints = map_.waypoints;
  const Index next = way_[std::min(whole + 1, way_.size() - 1)];
  const auto& strides = map_.stones[way_[whole]].strides;
  Place target = waypoints.places[way_[whole]];
  if (std::find(strides.begin(), strides.end(), next) != strides.end()) {
    const Place on = go_straight(
        prowl_.mesh(), target, between(target.point, waypoints.places[next].point, step - static_cast<double>(whole)));
    if (on.valid()) target = on;
  }
  const bool last = (settles_ || (ends_at_goal_ && way_[whole] == way_.back())) && prowl_.quest.place.valid();
  if (last) target = prowl_.quest.place;
  const double metres = distance(prowl_.mesh().position(target), prowl_.mesh().position(walker.feet));
  const Quest& quest = prowl_.quest;
  const bool crouches = gait_.crouches || (at_ease_ && quest.stance == Stance::crouching && prowl_.def.body.can.crouch);
  const double speed = prowl_.def.body.speed * (crouches ? crouching_pace : 1);
  double most = crouches ? 1 : gait_.pace;
  if (at_ease_ && crouches == (quest.stance == Stance::crouching)) most = std::min(most, quest.haste);
  prowl_.stance = crouches ? Stance::crouching : Stance::standing;
  walker.haste = last ? most : std::clamp(metres / (lead * speed), 0.85 * most, most);
  const double near_enough = last ? (settles_ ? 0.8 * quest.within : 0) : 0.03;
  if (metres < near_enough || !prowl_.head_for(target)) prowl_.halt();
}

void LookaheadTactic::think(double seconds) {
  // Over time it does only a share of the work that a tick allows, and while at ease it saves some up.
  const double budget = prowl_.def.work_per_tick;
  credit_ = std::min(credit_ + 0.25 * budget, most_saved * budget);
  if (!plotter_.busy() && prowl_.now >= plan_at_ && credit_ >= (at_ease_ ? most_saved / 2 * budget : 0))
    begin_plan(seconds);
  if (plotter_.busy()) {
    credit_ -= plotter_.work(static_cast<Index>(budget));
    credit_ = std::max(credit_, -most_saved * budget);
    if (!plotter_.busy()) adopt_plan();
  }
  if (!way_.empty()) {
    follow_plan(seconds);
  } else if (!plotter_.busy() && prowl_.walker.idle()) {
    prowl_.head_for(prowl_.quest.place);  // The lattice has missed the only way, so it must go blindly.
  }
}

void LookaheadTactic::add_way_beyond(std::vector<Vec3>& points) const {
  if (way_.empty()) return;
  for (auto step = static_cast<std::size_t>(step_at(prowl_.now + 2 * step_seconds_)) + 1; step < way_.size(); ++step)
    if (way_[step] != way_[step - 1]) points.push_back(map_.waypoints.positions[way_[step]]);
}

void LookaheadTactic::transfer(Archive& archive) {
  hunches_.transfer(archive);
  plotter_.transfer(archive);
  if (plotter_.busy()) archive.optional_index(plotter_.outlook.goal, map_.size());
  archive.list(way_, [&](Index& node) { archive.index(node, map_.size()); });
  archive.fields(credit_, plan_at_, began_at_, latency_, nearest_, nearest_at_, nearest_goal_, way_begins_,
                 step_seconds_, ends_at_goal_, settles_, at_ease_);
  for (Gait* gait : {&gait_, &coming_gait_}) {
    archive.fields(gait->pace, gait->crouches);
    archive.require(gait->pace >= crouching_pace && gait->pace <= 1);
  }
  archive.require(latency_ >= 0 && latency_ <= 1 && step_seconds_ >= 1e-6 && step_seconds_ <= 1e9 &&
                  std::abs(way_begins_) <= 1e13 && began_at_ <= prowl_.now && nearest_at_ <= prowl_.now);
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
