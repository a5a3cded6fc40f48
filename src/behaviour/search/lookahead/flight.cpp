#include "behaviour/search/lookahead/flight.h"

#include <algorithm>
#include <utility>

#include "geometry/line.h"

namespace skulk {
namespace {

// How fast a place loses its appeal, for each range by which it is out of the runner's way, is nearer to the guards
// than the safest place, or lies from the start. Of those who run far, some judge distances well and some badly.
constexpr float detour_falloff = 2;
constexpr float keen_falloff = 3;
constexpr float vague_falloff = 0.6F;
constexpr float keen_share = 0.6F;
constexpr float near_falloff = 0.5F;
constexpr float doubling_back = 0.03F;  // The appeal that a place keeps, however far out of the way.

/// Falls from 1 much as e to the -x does, but with a longer tail, so that nothing is ruled out for being unlikely.
float falling(float x) {
  float value = 1 / (1 + std::max(x, 0.0F) / 8);
  for (int square = 0; square < 3; ++square) value *= value;
  return value;
}

void add_way(RunnerFlight::Stage& stage, RunnerFlight::Way way) {
  for (RunnerFlight::Way& kept : stage.ways)
    if (way.directness > kept.directness) std::swap(way, kept);
}

}  // namespace

void transfer(Archive& archive, const Beat& beat, RunnerFlight& flight) {
  Index number = 0;
  archive.list(flight.stages, [&](RunnerFlight::Stage& stage) {
    archive.index(stage.waypoint, beat.waypoints.size());
    archive.fields(stage.metres, stage.stopping, stage.unseen);
    archive.require(stage.stopping >= 0 && stage.stopping <= 2 && stage.unseen >= 0 && stage.unseen <= 1);
    for (RunnerFlight::Way& way : stage.ways) {
      archive.fields(way.from, way.directness);
      archive.require(way.directness >= 0 && way.directness <= 1 && way.from < std::max(number, 1U));
    }
    archive.require(++number <= RunnerFlight::most_stages);
  });
  archive.index(flight.passed, count_of(flight.stages) + 1);
  archive.fields(flight.began, flight.speed, flight.weight);
  archive.require(flight.speed > 0 && flight.weight >= 0);
}

FlightMaker::FlightMaker(const Beat& beat, const SearchHaunts& haunts)
    : beat_(beat), haunts_(haunts), search_(beat.waypoints.size()), stages_(beat.waypoints.size(), no_index) {
  fitting_.reserve(RunnerFlight::most_stages);
  safety_.reserve(RunnerFlight::most_stages);
}

void FlightMaker::start_from(Vec3 point) {
  const Place place = beat_.stand(point);
  const Index anchor = place.valid() ? beat_.anchor(beat_.mesh().position(place)) : no_index;
  if (anchor == no_index) return;
  const Waypoints& waypoints = beat_.waypoints;
  search_.offer(anchor, distance(place.point, waypoints.places[anchor].point));
  for (const Arc& arc : waypoints.graph[anchor])
    if (!beat_.locked_between(anchor, arc.to) && in_line(beat_.mesh(), place, waypoints.places[arc.to]))
      search_.offer(arc.to, distance(place.point, waypoints.places[arc.to].point));
}

void FlightMaker::spread_unlocked(Index waypoint) {
  const double metres = search_[waypoint].distance;
  for (const Arc& arc : beat_.waypoints.graph[waypoint])
    if (!beat_.locked_between(waypoint, arc.to)) search_.offer(arc.to, metres + arc.length, waypoint);
}

/// Goes on until it has every stage, or has gone much farther than the flight does.
void FlightMaker::measure(std::span<const Vec3> sources, const RunnerFlight& flight) {
  search_.clear();
  for (const Vec3 source : sources) start_from(source);
  std::size_t left = flight.stages.size();
  for (Index taken = 0; taken < 2 * flight.stages.size() && left > 0; ++taken) {
    const Index waypoint = search_.take();
    if (waypoint == no_index) return;
    if (stages_.has(waypoint)) --left;
    spread_unlocked(waypoint);
  }
}

void FlightMaker::find_stages(Vec3 start, Index most, RunnerFlight& flight) {
  std::vector<RunnerFlight::Stage>& stages = flight.stages;
  stages.clear();
  stages_.clear();
  search_.clear();
  start_from(start);
  for (Index waypoint = search_.take(); waypoint != no_index && stages.size() < most; waypoint = search_.take()) {
    stages_.write(waypoint) = count_of(stages);
    stages.push_back({waypoint, static_cast<float>(search_[waypoint].distance)});
    spread_unlocked(waypoint);
  }
  const auto per_detour = static_cast<float>(1 / beat_.waypoints.spacing);
  for (Index from = 0; from < stages.size(); ++from) {
    for (const Arc& arc : beat_.waypoints.graph[stages[from].waypoint]) {
      const Index to = stages_[arc.to];
      if (to == no_index || to <= from || search_[arc.to].parent == no_index ||
          beat_.locked_between(stages[from].waypoint, arc.to))
        continue;
      const float detour = std::max(0.0F, stages[from].metres + static_cast<float>(arc.length) - stages[to].metres);
      add_way(stages[to], {static_cast<std::uint16_t>(from), 1 / (1 + per_detour * detour)});
    }
  }
}

void FlightMaker::weigh_stops(const Motives& motives, RunnerFlight& flight) {
  std::vector<RunnerFlight::Stage>& stages = flight.stages;
  const auto grain = static_cast<float>(beat_.grain);
  fitting_.clear();
  for (const RunnerFlight::Stage& stage : stages) fitting_.push_back(haunts_.appeal(stage.waypoint));
  const auto metres_to = [&](const RunnerFlight::Stage& stage) {
    return static_cast<float>(search_[stage.waypoint].distance);
  };

  if (motives.origin) {
    measure({&*motives.origin, 1}, flight);
    const float come = metres_to(stages.front()) - stages.front().metres;
    const float sharp = detour_falloff / grain;
    for (Index stage = 0; stage < stages.size() && come < infinity; ++stage)
      fitting_[stage] *= doubling_back + falling(sharp * (come + stages[stage].metres - metres_to(stages[stage])));
  }

  safety_.assign(stages.size(), 0);
  float safest = 0;
  if (motives.far > 0) {
    measure(motives.threats, flight);
    for (Index stage = 0; stage < stages.size(); ++stage) {
      // Where no guard can get to is as safe as can be.
      safety_[stage] =
          std::min(metres_to(stages[stage]), 2 * stages.back().metres) + haunts_.depth(stages[stage].waypoint);
      if (fitting_[stage] > 0) safest = std::max(safest, safety_[stage]);
    }
  }

  const auto add = [&](float share, const auto& liking) {
    float sum = 0;
    for (Index stage = 0; stage < stages.size(); ++stage) sum += fitting_[stage] * liking(stage);
    if (share <= 0 || sum <= 0) return;
    const float scale = share / (motives.far + motives.near + motives.anywhere) / sum;
    for (Index stage = 0; stage < stages.size(); ++stage)
      stages[stage].stopping += scale * fitting_[stage] * liking(stage);
  };
  add(keen_share * motives.far, [&](Index stage) { return falling(keen_falloff * (safest - safety_[stage]) / grain); });
  add((1 - keen_share) * motives.far,
      [&](Index stage) { return falling(vague_falloff * (safest - safety_[stage]) / grain); });
  add(motives.near, [&](Index stage) { return falling(near_falloff * stages[stage].metres / grain); });
  add(motives.anywhere, [](Index /*stage*/) { return 1.0F; });
}

void FlightMaker::make(Vec3 start, const Motives& motives, RunnerFlight& flight) {
  flight.passed = 0;
  find_stages(start, motives.stages, flight);
  if (!flight.stages.empty()) weigh_stops(motives, flight);
}

}  // namespace skulk
