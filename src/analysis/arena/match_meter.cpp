#include "analysis/arena/match_meter.h"

#include <algorithm>
#include <utility>

#include "core/angles.h"
#include "core/vectors.h"
#include "games/round.h"
#include "world/world_data.h"

namespace skulk {
namespace {

constexpr int second = 50;  // Ticks.
static_assert(second * standard_tick == 1);

constexpr double stuck_distance = 0.3;  // Metres.
constexpr double wanting_share = 0.75;  // Of the window, so that a stick which flickers does not hide a stuck body.

constexpr double wounded_share = 0.35;  // Of full health.
constexpr double fit_share = 0.5;
constexpr double flight_pace = 0.5;  // Of the body's speed, straight away from the hunter, for a second.
constexpr int pursuit_ticks = 3 * second;
constexpr double pursuit_distance = 2;  // Metres.

constexpr int fresh_hit_ticks = 3 * second;  // For which a hit makes two characters a fighting pair.
constexpr int response_ticks = 3 * second / 2;
constexpr double behind_angle = 90;  // Degrees.
constexpr double facing_angle = 45;

bool is_evading(const Character& character) { return character.dashing || character.sprinting; }

}  // namespace

MatchMeter::MatchMeter(World world, ArenaRules rules) : world_(std::move(world)), rules_(std::move(rules)) {}

double MatchMeter::aside(const Pose& pose, Vec3 point) const {
  return std::abs(wrapped(bearing(plan(world_.data()->frame.turned(point - pose.position))) - pose.heading));
}

void MatchMeter::end_life(int seat, int killer) {
  if (killer != no_seat && lives_[killer].with[seat].flight) tallies_[killer].pursuits.add(true, true);
  lives_[seat] = {};
  for (Life& life : lives_) life.with[seat] = {};
}

void MatchMeter::note_event(const ArenaEvent& event) {
  if (event.kind != ArenaEventKind::damage) return;
  const int attacker = event.seat;
  const int victim = event.other;
  if (attacker == no_seat || victim == no_seat || attacker == victim) return;
  Dealings& dealt = lives_[attacker].with[victim];
  Dealings& taken = lives_[victim].with[attacker];
  const bool fighting = tick_ - std::max(dealt.last_hit, taken.last_targeted) <= fresh_hit_ticks;
  if (!fighting && before_[victim].alive && now_[attacker].alive &&
      aside(before_[victim].pose, now_[attacker].pose.position) > behind_angle)
    taken.ambush = Ambush{tick_};
  if (dealt.ambush) dealt.ambush->faced = true;
  dealt.last_hit = tick_;
}

void MatchMeter::note_footstep(int seat) {
  Life& life = lives_[seat];
  const Vec3 here = now_[seat].pose.position;
  life.steps[life.ticks++ % (window + 1)] = {here, now_[seat].wants_to_move};
  life.wanted += now_[seat].wants_to_move ? 1 : 0;
  if (life.ticks > 1) tallies_[seat].alive_seconds += standard_tick;
  if (life.ticks <= window) return;
  const Footstep& first = life.ago(window);
  life.wanted -= first.wanted ? 1 : 0;
  const auto near = [&](const Footstep& step) { return distance(step.position, first.position) < stuck_distance; };
  if (life.wanted < wanting_share * window || !near(life.ago(0))) return;
  tallies_[seat].returned_seconds += standard_tick;
  if (!std::all_of(life.steps.begin(), life.steps.end(), near)) return;
  tallies_[seat].stuck_seconds += standard_tick * std::min(life.ticks - life.stuck_until, window);
  life.stuck_until = life.ticks;
}

bool MatchMeter::could_keep(int seat, int target) const {
  const Vec3 from = now_[seat].pose.position;
  const Vec3 to = now_[target].pose.position;
  const Vec3 eyes = world_.data()->frame.turned({0, 0, rules_.body.eye_height(Stance::standing)});
  return distance(from, to) <= rules_.weapons[now_[seat].weapon].reach &&
         world_.sees(from + eyes, to + eyes).value_or(false);
}

void MatchMeter::note_target(int seat) {
  Life& life = lives_[seat];
  const int target = now_[seat].target;
  if (target == no_seat) return;
  // A death clears the dealings, so the one that it leaves is still alive.
  if (life.target != no_seat && life.target != target && tick_ - life.with[life.target].last_targeted <= second) {
    ++tallies_[seat].switches;
    if (could_keep(seat, life.target)) ++tallies_[seat].free_switches;
  }
  life.target = target;
  life.with[target].last_targeted = tick_;
}

void MatchMeter::note_flight(int seat, int quarry) {
  Dealings& dealings = lives_[seat].with[quarry];
  const Vec3 here = now_[seat].pose.position;
  const Vec3 there = now_[quarry].pose.position;
  if (dealings.flight) {
    const Flight flight = *dealings.flight;
    if (tick_ - flight.began < pursuit_ticks) return;
    dealings.flight.reset();
    const bool came_back = distance(flight.hunter, there) < distance(flight.hunter, flight.quarry);
    if (came_back || now_[seat].health < wounded_share * rules_.health) return;
    const auto gained = [&](Vec3 place) { return distance(flight.hunter, place) - distance(here, place); };
    tallies_[seat].pursuits.add(std::max(gained(there), gained(flight.quarry)) >= pursuit_distance, false);
    return;
  }
  if (tick_ - dealings.last_hit >= fresh_hit_ticks || tick_ - dealings.last_targeted > second ||
      lives_[seat].target != quarry || lives_[quarry].ticks <= second ||
      now_[quarry].health >= wounded_share * rules_.health || now_[seat].health < fit_share * rules_.health)
    return;
  if (distance(here, there) - distance(here, lives_[quarry].ago(second).position) >= flight_pace * rules_.body.speed)
    dealings.flight = Flight{tick_, here, there};
}

void MatchMeter::note_ambush(int seat, int attacker) {
  std::optional<Ambush>& ambush = lives_[seat].with[attacker].ambush;
  if (!ambush) return;
  ambush->faced = ambush->faced || aside(now_[seat].pose, now_[attacker].pose.position) <= facing_angle;
  ambush->dodged = ambush->dodged || is_evading(now_[seat]);
  if (tick_ - ambush->began < response_ticks) return;
  tallies_[seat].ambushes.add(ambush->faced || ambush->dodged, ambush->faced);
  ambush.reset();
}

void MatchMeter::add(std::span<const Character> characters, std::span<const ArenaEvent> events) {
  std::swap(before_, now_);
  now_.assign(characters.begin(), characters.end());
  if (++tick_ == 0) {
    before_ = now_;
    lives_.resize(now_.size());
    tallies_.resize(now_.size());
  }
  for (const ArenaEvent& event : events) note_event(event);
  for (const ArenaEvent& event : events) {
    if (event.kind == ArenaEventKind::death) end_life(event.seat, event.other);
    if (event.kind == ArenaEventKind::spawn) end_life(event.seat, no_seat);  // The stranded come back with no death.
  }
  const int seats = static_cast<int>(now_.size());
  for (int seat = 0; seat < seats; ++seat) {
    if (!now_[seat].alive) continue;
    note_footstep(seat);
    if (const int target = now_[seat].target; target != no_seat && now_[target].alive) note_target(seat);
  }
  for (int seat = 0; seat < seats; ++seat)
    for (int other = 0; other < seats; ++other) {
      if (other == seat || !now_[seat].alive || !now_[other].alive) continue;
      note_flight(seat, other);
      note_ambush(seat, other);
    }
}

std::vector<ArenaTally> MatchMeter::tallies() const {
  std::vector<ArenaTally> tallies = tallies_;
  for (std::size_t seat = 0; seat < tallies.size(); ++seat) {
    const Character& last = now_[seat];
    tallies[seat] +=
        {.matches = 1, .kills = last.kills, .deaths = last.deaths, .damage = last.damage, .score = last.score};
  }
  return tallies;
}

}  // namespace skulk
