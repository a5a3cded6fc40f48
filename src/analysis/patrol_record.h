#pragma once

#include <array>
#include <functional>
#include <vector>

#include "analysis/blind_spots.h"
#include "games/patrol_round.h"

namespace skulk {

struct MeasureName {
  const char* key;
  double PatrolMeasures::*value;
};

inline constexpr std::array<MeasureName, 8> measure_names = {{{"seconds", &PatrolMeasures::seconds},
                                                              {"coverage", &PatrolMeasures::coverage},
                                                              {"seen_share", &PatrolMeasures::seen_share},
                                                              {"floor_share", &PatrolMeasures::floor_share},
                                                              {"mean_idleness", &PatrolMeasures::mean_idleness},
                                                              {"worst_idleness", &PatrolMeasures::worst_idleness},
                                                              {"crowding", &PatrolMeasures::crowding},
                                                              {"mean_turn_rate", &PatrolMeasures::mean_turn_rate}}};

/// All that some rounds of patrol showed.
struct PatrolRecord {
  MeasureCells cells;
  std::vector<PatrolMeasures> rounds;
  PatrolMeasures mean;
  std::vector<CellRecord> cell_means;
  double blind_after = 0;  ///< Seconds unseen that make a blind spot: half a round, and at most a minute.
  std::vector<BlindSpot> blind_spots;
  int track_stride = 1;                   ///< Ticks from one pose of a track to the next.
  std::vector<std::vector<Pose>> tracks;  ///< Of the first round, by guard.
};

/// Plays and measures the rounds. `watch` sees each round's number and each of its ticks.
Result<PatrolRecord> record_patrol(const World& world, const RoundDef& def, int rounds,
                                   const std::function<void(int, const Moment&)>& watch);

}  // namespace skulk
