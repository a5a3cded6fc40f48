#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/buckets.h"
#include "skulk/director.h"

namespace skulk {

/// Where patrols are measured: the centres of a grid, laid from the level's low corner, that are 0.5 m from all walls.
/// Off-limits regions are left out.
struct MeasureCells {
  double size = 0.5;  ///< Metres; a multiple of 0.5 on a level that would have more than 4 million cells.
  std::vector<Vec3> centres;
  Buckets buckets;
};

MeasureCells find_measure_cells(const World& world);

struct PatrolMeasures {
  double seconds = 0;
  double coverage = 0;        ///< Time watched, scaled from the least (0) to the most (1), averaged over cells.
  double seen_share = 0;      ///< Of the cells.
  double mean_idleness = 0;   ///< Seconds since a cell was seen, over cells and time.
  double worst_idleness = 0;  ///< Seconds.
  double crowding = 0;        ///< The share of time that two guards are within 1 m.
  double mean_turn_rate = 0;  ///< Degrees a second.
};

struct CellRecord {
  double watched = 0;   ///< Seconds.
  int last_seen = 0;    ///< The tick.
  double idleness = 0;  ///< The integral of the time since it was seen.
  double longest = 0;   ///< Seconds unseen at a stretch.
};

/// Measures one round from poses alone.
class PatrolMeter {
 public:
  PatrolMeter(World world, const MeasureCells& cells, const Body& body, double tick);

  /// Call for each tick, from time 0.
  void add(std::span<const Pose> guards);
  /// Call once, after the last tick.
  PatrolMeasures finish();
  const std::vector<CellRecord>& records() const { return records_; }

 private:
  void close_gap(CellRecord& record, double ticks_unseen) const;
  void look(const Pose& guard);

  World world_;
  const MeasureCells& cells_;
  Body body_;
  double tick_;
  int ticks_ = -1;
  std::vector<CellRecord> records_;
  std::vector<Pose> before_;
  double crowded_ = 0;
  double turned_ = 0;
  std::vector<Index> near_;
  std::vector<Vec3> points_;
  std::vector<std::uint32_t> seen_;
};

}  // namespace skulk
