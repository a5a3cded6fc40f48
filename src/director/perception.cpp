// One tick of the senses.
#include "director/perception.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr double teleport_pace = 3;     // Times its speed: a body that moves faster was put there.
constexpr double stride_length = 0.8;   // Metres.
constexpr double crouched_steps = 0.2;  // Of the range of upright ones.
constexpr double footfall_alarm = 0.15;
constexpr double most_from_noises = 0.75;  // That small noises add up to.
constexpr double highest_lamp = 100;       // Metres above its floor.

// Reserved up front, so that a tick does not allocate.
constexpr std::size_t usual_meters = 4;
constexpr std::size_t usual_clues = 16;
constexpr std::size_t percepts_per_observer = 8;
constexpr std::size_t usual_observers = 128;  // That sense something in one tick, at most.

}  // namespace

Perception::Perception(const WorldData& world, const Doorways& doors, const SensesDef& def)
    : world_(world),
      def_(def),
      surroundings_(world, doors, def),
      noticing_(world, doors, surroundings_, def),
      acoustics_(world, doors) {
  acoustics_.prepare();  // Even calm guards talk.
}

std::optional<Vec3> Perception::floor_under(Vec3 point) const {
  const Mesh& floor = *world_.floor;
  const Place place = world_.flat() ? place_above(floor, point) : snap(floor, point, snap_distance, highest_lamp);
  return place.valid() ? std::optional(floor.position(place)) : std::nullopt;
}

Vec3 Perception::on_storey(Vec3 point) const {
  if (!world_.flat()) return point;
  const std::vector<double>& storeys = world_.floor->elevations;
  if (std::binary_search(storeys.begin(), storeys.end(), point.z)) return point;
  const Place place = snap(*world_.floor, point, snap_distance, eye_headroom);
  return place.valid() ? raised(plan(point), world_.floor->height(place)) : point;
}

Perception::Mind& Perception::mind_of(AgentId observer) {
  if (observer.slot >= minds_.size()) minds_.resize(observer.slot + std::size_t{1});
  Mind& mind = minds_[observer.slot];
  if (std::exchange(mind.generation, observer.generation) != observer.generation) {
    mind.meters.clear();
    mind.evidence.clear();
  }
  mind.meters.reserve(usual_meters);
  mind.evidence.reserve(usual_clues);
  return mind;
}

void Perception::enrol(AgentId observer, std::size_t observers) {
  mind_of(observer);
  percepts_.reserve(percepts_per_observer * std::min(observers, usual_observers));
}

Meter& Perception::meter_of(AgentId observer, AgentId intruder) {
  std::vector<Meter>& meters = mind_of(observer).meters;
  for (Meter& meter : meters)
    if (meter.last.intruder == intruder) return meter;
  std::erase_if(meters, [&](const Meter& meter) { return meter.level(def_, tick_start_) == 0; });
  return meters.emplace_back(Meter{{.intruder = intruder}});
}

double Perception::level_of(AgentId observer, AgentId intruder) const {
  for (const Meter& meter : minds_[observer.slot].meters)
    if (meter.last.intruder == intruder) return meter.level(def_, tick_start_);
  return 0;
}

Perception::Motion Perception::track(Intruder& one, double seconds) const {
  const Vec3 moved = one.pose.position - std::exchange(one.last_position, one.pose.position);
  const bool walked = !one.hidden && length(plan(moved)) <= teleport_pace * one.body.speed * seconds &&
                      std::abs(moved.z) <= snap_distance + teleport_pace * one.body.speed * seconds;
  one.velocity = walked ? moved * (1 / seconds) : Vec3{};
  const Presence& presence = one.presence;
  const double pace = std::min(1.0, length(plan(one.velocity)) / one.body.speed);
  Motion motion{{on_storey(one.pose.position), one.body.top(presence.stance), one.body.radius, pace, presence},
                {one.pose.position, 0, 0}};
  if (!walked || def_.plain) return motion;
  one.stride += length(plan(moved));
  const double footfalls = std::floor(one.stride / stride_length + 1e-9);
  one.stride = std::max(0.0, one.stride - footfalls * stride_length);
  motion.footfalls.alarm = std::min(most_from_noises, footfalls * footfall_alarm * presence.suspicion);
  motion.footfalls.range =
      def_.footstep_range * pace * presence.loudness * (presence.stance == Stance::crouching ? crouched_steps : 1);
  return motion;
}

bool Perception::watch(const Observer& observer, const Intruder& one, Figure& figure, double seconds) {
  if (one.hidden || one.presence.suspicion == 0 || !Noticing::in_range(observer, figure.feet, figure.radius))
    return false;
  Suspicion now{1, Reason::sight, one.id, figure.feet};
  if (def_.plain) {
    if (!sees_floor(world_, observer.eye, observer.cone, figure.feet)) return false;
  } else {
    const double before = level_of(observer.id, one.id);
    now.factors = noticing_.look(observer, figure, before >= 1);
    const bool touched = noticing_.touches(observer, figure);
    if (!now.factors && !touched) return false;
    if (!now.factors) now.cause = Reason::touch;
    const SightFactors felt{.suspicion = one.presence.suspicion, .keenness = observer.keenness};
    if (touched && (!now.factors || product(*now.factors) < product(felt))) now.factors = felt;
    now.rate = product(*now.factors) / def_.notice_seconds;
    // Only a disguise gets away with a touch. The margin makes up for the rounding of many short ticks.
    const double level = before + now.rate * seconds;
    now.level = (touched && one.presence.suspicion >= 1) || level > 1 - 1e-9 ? 1 : level;
  }
  meter_of(observer.id, one.id) = {now, tick_end_};
  percepts_.push_back({observer.id,
                       now.level == 1 ? PerceptKind::sighting : PerceptKind::glimpse,
                       {one.id, figure.feet, one.velocity, tick_start_, 0, now.cause},
                       now.level});
  return now.level == 1;
}

void Perception::listen(const Observer& observer, const Noise& noise) {
  if (!observer.hears || noise.alarm == 0) return;
  const auto arrival = acoustics_.hear(noise.position, observer.eye.feet, noise.range);
  if (!arrival) return;
  const Vec3 from = floor_under(arrival->from).value_or(arrival->from);
  Meter& meter = meter_of(observer.id, {});
  const double before = meter.level(def_, tick_start_);
  const double level = std::min(before + noise.alarm, std::max({most_from_noises, noise.alarm, before}));
  meter = {{level, Reason::noise, {}, from}, tick_end_};
  percepts_.push_back({observer.id,
                       PerceptKind::noise,
                       {{}, from, {}, tick_start_, arrival->beyond, Reason::noise},
                       level,
                       0,
                       noise.alarm});
}

void Perception::look_for_evidence(const Observer& observer) {
  std::vector<std::uint64_t>& known = minds_[observer.id.slot].evidence;
  for (const Clue& clue : clues_) {
    if (!Noticing::in_range(observer, clue.foot, 0)) continue;
    const auto at = std::lower_bound(known.begin(), known.end(), clue.number);
    if (at != known.end() && *at == clue.number) continue;
    if ((clue.light == no_index ? noticing_.visibility(observer, clue.foot)
                                : noticing_.lamp_visibility(observer, clue.foot, clue.position)) == 0)
      continue;
    known.insert(at, clue.number);
    alarm(observer.id, clue.alarm, Reason::evidence, clue.foot);
    percepts_.push_back({observer.id,
                         PerceptKind::evidence,
                         {{}, clue.foot, {}, tick_start_, 0, Reason::evidence},
                         level_of(observer.id, {}),
                         clue.number,
                         clue.alarm,
                         clue.light});
  }
}

std::span<const Percept> Perception::perceive(std::span<const Observer> observers, double now, double seconds) {
  percepts_.clear();
  tick_start_ = now;
  tick_end_ = now + seconds;
  surroundings_.clouds.age(now);
  if (intruders_.empty() && noises_.empty() && clues_.empty()) return percepts_;
  percepts_.reserve(percepts_per_observer * std::min(observers.size(), usual_observers));
  motions_.clear();
  for (Intruder& one : intruders_) motions_.push_back(track(one, seconds));
  for (const Observer& observer : observers) {
    mind_of(observer.id);
    for (Index one = 0; one < intruders_.size(); ++one)
      if (!watch(observer, intruders_[one], motions_[one].figure, seconds)) listen(observer, motions_[one].footfalls);
    for (const Noise& noise : noises_) listen(observer, noise);
    look_for_evidence(observer);
  }
  noises_.clear();
  return percepts_;
}

double Perception::visibility(const Observer& observer, Vec3 point) const {
  return Noticing::in_range(observer, point, 0) ? noticing_.visibility(observer, on_storey(point)) : 0;
}

void Perception::alarm(AgentId observer, double level, Reason cause, Vec3 position) {
  Meter& meter = meter_of(observer, {});
  meter = {{std::max(level, meter.level(def_, tick_start_)), cause, {}, position}, tick_end_};
}

void Perception::recognise(AgentId observer, AgentId intruder) {
  if (const Intruder* one = this->intruder(intruder))
    meter_of(observer, intruder) = {{1, Reason::locker, intruder, one->pose.position}, tick_end_};
}

Suspicion Perception::suspicion(AgentId observer) const {
  Suspicion fullest;
  if (observer.slot >= minds_.size() || minds_[observer.slot].generation != observer.generation) return fullest;
  // Of two as full, one that is being filled tells more, and then one that names somebody.
  const auto rank = [](const Suspicion& one) { return std::tuple(one.level, one.rate, valid(one.intruder)); };
  for (const Meter& meter : minds_[observer.slot].meters)
    if (const Suspicion read = meter.read(def_, tick_end_); rank(read) > rank(fullest)) fullest = read;
  return fullest;
}

}  // namespace skulk
