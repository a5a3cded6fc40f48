#include "behaviour/search/lookahead/whereabouts.h"

#include <algorithm>

#include "behaviour/search/site_bytes.h"
#include "knowledge/surroundings.h"

namespace skulk {
namespace {

constexpr std::size_t most_flights = 10;
constexpr float faintest = 1e-9F;  // Of all belief. Less is dropped, which keeps clear of slow denormal numbers.

/// Calls `visit(stage, flow)` for the stages yet to be passed, last first, with the belief that will get to each. The
/// stages' forecasts must be up to date.
template <typename Visit>
void each_flow(const RunnerFlight& flight, std::vector<float>& flows, const Visit& visit) {
  flows.assign(flight.stages.size(), 0);
  for (Index number = count_of(flight.stages); number-- > flight.passed;) {
    const RunnerFlight::Stage& stage = flight.stages[number];
    flows[number] += flight.weight * stage.stopping * stage.unseen;
    if (!stage.first()) flows[stage.ways[0].from] += flows[number];
    visit(stage, flows[number]);
  }
}

void forecast_unseen(RunnerFlight& flight) {
  for (Index number = flight.passed; number < flight.stages.size(); ++number) {
    const float arriving = flight.arriving(flight.stages[number]);
    flight.stages[number].unseen = arriving < faintest ? 0 : arriving;
  }
}

float still_running(const RunnerFlight& flight) {
  float share = 0;
  for (Index number = flight.passed; number < flight.stages.size(); ++number)
    share += flight.stages[number].stopping * flight.stages[number].unseen;
  return flight.weight * share;
}

}  // namespace

Whereabouts::Whereabouts(const Beat& beat, SearchHaunts& haunts, FlightMaker& maker, Scratch<SiteMask>& in_view)
    : beat_(beat),
      haunts_(haunts),
      maker_(maker),
      resting_(haunts.sites().size()),
      in_view_(in_view),
      flights_(most_flights) {
  for (RunnerFlight& flight : flights_)
    flight.stages.reserve(std::min(RunnerFlight::most_stages, beat.waypoints.size()));
}

void Whereabouts::clear() {
  resting_.clear();
  for (RunnerFlight& flight : flights_) {
    flight.stages.clear();
    flight.passed = 0;
  }
}

void Whereabouts::add_flight(Vec3 start, double began, double speed, const Motives& motives, float weight) {
  const auto spare = std::find_if(flights_.begin(), flights_.end(), [](const RunnerFlight& one) { return one.over(); });
  if (spare == flights_.end()) return;
  maker_.make(start, motives, *spare);
  spare->began = began;
  spare->speed = speed;
  spare->weight = weight;
}

float Whereabouts::hidden_share(Index waypoint) const {
  const std::span<const Index> sites = haunts_.around(waypoint);
  if (sites.empty()) return 1;
  const auto seen = std::count_if(sites.begin(), sites.end(), [&](Index site) { return in_view(site); });
  return 1 - static_cast<float>(seen) / static_cast<float>(sites.size());
}

bool Whereabouts::starts_in_view(const RunnerFlight& flight) const {
  return std::none_of(flight.stages.begin(), flight.stages.end(), [&](const RunnerFlight::Stage& stage) {
    return stage.first() && hidden_share(stage.waypoint) > 0;
  });
}

void Whereabouts::advance(RunnerFlight& flight) {
  // A waypoint stands for the floor around it, which a runner comes to that much sooner.
  const double reached = (beat_.now - flight.began) * flight.speed + 0.5 * beat_.waypoints.spacing;
  for (; !flight.over() && flight.stages[flight.passed].metres <= reached; ++flight.passed) {
    RunnerFlight::Stage& stage = flight.stages[flight.passed];
    const float arriving = flight.arriving(stage);
    const float stopping = flight.weight * stage.stopping * arriving;
    for (const Index site : haunts_.around(stage.waypoint))
      if (stopping > faintest && !in_view(site)) resting_.write(site) += stopping * haunts_.share(site);
    // It did get out of sight, even if the sites leave no room for that.
    const float hidden = stage.first() && starts_in_view(flight) ? 1 : hidden_share(stage.waypoint);
    stage.unseen = arriving * hidden < faintest ? 0 : arriving * hidden;
  }
  if (!flight.over()) return;
  flight.stages.clear();
  flight.passed = 0;
}

void Whereabouts::observe(Party party, Gaze& gaze) {
  constexpr double clear_enough = 0.4;  // Of a point that shows through smoke.
  const bool smoky = beat_.surroundings->clouds.size() > 0;
  in_view_.clear();
  for (const Guard* guard : party) {
    if (!guard->eye.open) continue;
    gaze.aim(guard->eye, guard->cone);
    gaze.each_seen(haunts_.sites(), [&](Index block, SiteMask seen) {
      each_slot(seen, [&](Index slot) {
        const Index site = block * block_size + slot;
        if (!haunts_.shows(site, guard->eye.feet) ||
            (smoky && beat_.surroundings->through_smoke(guard->eye, haunts_.sites().position(site)) < clear_enough))
          return;
        in_view_.write(block) |= SiteMask{1} << slot;
        doubt(site, 0);
      });
    });
  }
  for (RunnerFlight& flight : flights_) advance(flight);
}

void Whereabouts::move_on(float share, float chance, const Motives& motives) {
  if (std::none_of(flights_.begin(), flights_.end(), [](const RunnerFlight& one) { return one.over(); })) return;
  float sum = 0;
  for (const Index site : resting_.written()) sum += resting_[site];
  Index start = no_index;
  float before = 0;
  for (const Index site : resting_.written()) {
    float& weight = resting_.write(site);
    if (weight > 0 && before <= chance * sum) start = site;
    before += weight;
    weight *= 1 - share;
  }
  if (start != no_index)
    add_flight(haunts_.sites().position(start), beat_.now, beat_.def.search.intruder_speed, motives, share * sum);
}

bool Whereabouts::normalise() {
  float sum = 0;
  for (const Index site : resting_.written()) sum += resting_[site];
  for (RunnerFlight& flight : flights_) {
    forecast_unseen(flight);
    sum += still_running(flight);
  }
  if (!(sum > faintest)) return false;
  for (const Index site : resting_.written()) {
    float& weight = resting_.write(site);
    weight = weight < faintest * sum ? 0 : weight / sum;
  }
  for (RunnerFlight& flight : flights_) flight.weight = std::min(flight.weight / sum, 1 / faintest);
  return true;
}

Index Whereabouts::likeliest() const {
  Index best = no_index;
  for (const Index site : resting_.written())
    if (resting_[site] > (best == no_index ? 0 : resting_[best])) best = site;
  return best;
}

void Whereabouts::foresee(Forecast& forecast) {
  forecast.traffic.clear();
  forecast.stages = 0;
  for (RunnerFlight& flight : flights_) {
    forecast.stages += flight.stages.size() - flight.passed;
    forecast_unseen(flight);
    each_flow(flight, forecast.flows, [&](const RunnerFlight::Stage& stage, float flow) {
      if (flow == 0) return;
      Forecast::Traffic& traffic = forecast.traffic.write(stage.waypoint);
      traffic.stopping += flight.weight * stage.stopping * stage.unseen;
      if (flow <= traffic.passing) return;
      traffic.passing = flow;
      traffic.seconds = static_cast<float>(flight.passes_at(stage) - beat_.now);
      traffic.from = flight.stages[stage.ways[0].from].waypoint;
    });
  }
}

void Whereabouts::add_points(std::vector<Belief>& points) const {
  for (const Index site : resting_.written())
    if (resting_[site] > 0) points.push_back({haunts_.sites().position(site), resting_[site]});
  std::vector<float> flows;
  for (RunnerFlight flight : flights_) {  // What is in flight is shown at the last waypoints that it has passed.
    forecast_unseen(flight);
    each_flow(flight, flows, [](const RunnerFlight::Stage& /*stage*/, float /*flow*/) {});
    for (Index number = 0; number < flight.passed; ++number)
      if (flows[number] > 0 && flight.stages[number].unseen > 0)
        points.push_back({beat_.waypoints.positions[flight.stages[number].waypoint], flows[number]});
  }
}

void Whereabouts::transfer(Archive& archive) {
  transfer_sites(archive, haunts_.sites(), resting_, 0, infinity);
  for (RunnerFlight& flight : flights_) skulk::transfer(archive, beat_, flight);
}

}  // namespace skulk
