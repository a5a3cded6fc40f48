#pragma once

#include <vector>

#include "behaviour/search/lookahead/flight.h"
#include "behaviour/search/search.h"
#include "core/paged_scratch.h"

namespace skulk {

/// What a field of belief will come to if the guards see nothing more. It holds only working memory.
struct Forecast {
  /// Belief that is on the move.
  struct Traffic {
    float stopping = 0;  ///< That has yet to come to rest around the waypoint.
    float passing = 0;   ///< That has yet to get to it, by the one flight that brings most.
    float seconds = 0;   ///< From now until that does.
    Index from = 0;      ///< The waypoint that it comes by.
  };

  explicit Forecast(Index waypoints) : traffic(waypoints, {}) { flows.reserve(RunnerFlight::most_stages); }

  Scratch<Traffic> traffic;  ///< By waypoint.
  std::vector<float> flows;  ///< By stage.
  std::size_t stages = 0;    ///< That it was worked out from.
};

/// The field of lookahead search. Belief either rests on a site or is in flight, and it gets from one site to another
/// only by a flight, at a runner's speed and out of sight.
class Whereabouts {
 public:
  /// `in_view` is working memory, by block of the haunts, that all hunts share.
  Whereabouts(const Beat& beat, SearchHaunts& haunts, FlightMaker& maker, Scratch<SiteMask>& in_view);

  /// Forgets all.
  void clear();
  /// Sets belief running from a place. `began` may be in the past.
  void add_flight(Vec3 start, double began, double speed, const Motives& motives, float weight);
  /// Takes in what the party sees, and moves the flights on to now.
  void observe(Party party, Gaze& gaze);
  /// Sets a share of all resting belief running again, from one site that stands for the rest. `chance` is from 0 to 1.
  void move_on(float share, float chance, const Motives& motives);
  /// Scales the belief to a sum of 1. False if there is none left.
  bool normalise();
  /// For a site that a guard should have seen and cannot.
  void doubt(Index site, float share) {
    if (resting_.has(site)) resting_.write(site) *= share;
  }

  float resting(Index site) const { return resting_[site]; }
  /// The site where most belief rests, or `no_index`.
  Index likeliest() const;
  void foresee(Forecast& forecast);
  void add_points(std::vector<Belief>& points) const;
  void transfer(Archive& archive);

 private:
  bool in_view(Index site) const { return (in_view_[site / block_size] >> site % block_size & 1U) != 0; }
  float hidden_share(Index waypoint) const;
  bool starts_in_view(const RunnerFlight& flight) const;
  void advance(RunnerFlight& flight);

  const Beat& beat_;
  SearchHaunts& haunts_;
  FlightMaker& maker_;
  PagedScratch<float> resting_;  // By site.
  Scratch<SiteMask>& in_view_;
  std::vector<RunnerFlight> flights_;
};

}  // namespace skulk
