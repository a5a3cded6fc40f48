#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "behaviour/search/lookahead/haunts.h"

namespace skulk {

/// Every run that someone could make from one place at one time, and how likely each is.
struct RunnerFlight {
  static constexpr Index most_stages = 1500;  ///< About six ranges every way in the open, and much more indoors.
  static constexpr Index most_ways = 3;

  /// A way into a stage from an earlier one.
  struct Way {
    std::uint16_t from = 0;
    float directness = 0;  ///< 1 on a shortest path, less on a detour, and 0 if there is no such way.
  };
  struct Stage {
    Index waypoint = 0;
    float metres = 0;    ///< From the start.
    float stopping = 0;  ///< The share of runs that end around here.
    /// Of those that come by here, the share that can have done so unseen. Until then it is a forecast.
    float unseen = 1;
    std::array<Way, most_ways> ways{};  ///< The most direct first. None at the start.

    bool first() const { return ways[0].directness == 0; }
  };

  std::vector<Stage> stages;  ///< By rising metres.
  Index passed = 0;           ///< Stages that the runs have got to.
  double began = 0;           ///< The director's seconds.
  double speed = 1;           ///< Metres a second.
  float weight = 0;           ///< Of belief, for all its runs together.

  bool over() const { return passed >= stages.size(); }
  double passes_at(const Stage& stage) const { return began + stage.metres / speed; }
  /// The share of runs that can have got to the stage unseen, by the best of the ways into it.
  float arriving(const Stage& stage) const {
    if (stage.first()) return 1;
    float best = 0;
    for (const Way& way : stage.ways) best = std::max(best, way.directness * stages[way.from].unseen);
    return best;
  }
};

void transfer(Archive& archive, const Beat& beat, RunnerFlight& flight);

/// What guards know that bears on where somebody is making for.
struct Motives {
  /// Shares, which need not add up to 1, of those who run as far from the guards as they can, who duck into the first
  /// cover, and who go anywhere.
  float far = 0;
  float near = 0;
  float anywhere = 1;
  std::span<const Vec3> threats{};  ///< Where the guards were when it chose.
  /// A place that it has since come from. It is not likely to be making for where that was nearer.
  std::optional<Vec3> origin{};
  Index stages = RunnerFlight::most_stages;  ///< That it may run through, at most.
};

/// Makes flights. It holds only working memory.
class FlightMaker {
 public:
  FlightMaker(const Beat& beat, const SearchHaunts& haunts);

  /// Sets the stages. There are none if `start` is far from the floor.
  void make(Vec3 start, const Motives& motives, RunnerFlight& flight);

 private:
  void start_from(Vec3 point);
  void spread_unlocked(Index waypoint);
  void measure(std::span<const Vec3> sources, const RunnerFlight& flight);
  void find_stages(Vec3 start, Index most, RunnerFlight& flight);
  void weigh_stops(const Motives& motives, RunnerFlight& flight);

  const Beat& beat_;
  const SearchHaunts& haunts_;
  GraphSearch search_;
  Scratch<Index> stages_;       // By waypoint.
  std::vector<float> fitting_;  // By stage: how well it hides, and fits the runner's course.
  std::vector<float> safety_;   // By stage: metres from the nearest guard.
};

}  // namespace skulk
