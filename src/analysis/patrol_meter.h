#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "geometry/mesh.h"
#include "skulk/director.h"
#include "world/doorways.h"

namespace skulk {

/// Where patrols are measured: the centres of a grid, laid from the level's low corner. On a flat level, those that are
/// 0.5 m from all walls. In 3D, those on every floor where the body can stand, within its largest circuit and any other
/// that a guard starts in. Off-limits regions are left out.
struct MeasureCells {
  double size = 0.5;  ///< Metres; a multiple of 0.5 on a level that would have more than 4 million cells.
  std::vector<Vec3> centres;
  Buckets buckets;         ///< Of the centres, seen from above.
  double floor_share = 1;  ///< Of where the body can stand, the share that is in its largest circuit.
  /// No centre is that far from the walls, as in a maze of 1 m tiles. They are then those that a body fits on.
  bool narrow = false;
};

/// A body that the world cannot serve has no cells in 3D.
MeasureCells find_measure_cells(const World& world, const Body& body, std::span<const Pose> starts = {});
inline MeasureCells find_measure_cells(const World& world) { return find_measure_cells(world, world.body()); }

struct PatrolMeasures {
  double seconds = 0;
  double coverage = 0;        ///< Time watched, scaled from the least (0) to the most (1), averaged over cells.
  double seen_share = 0;      ///< Of the cells.
  double floor_share = 0;     ///< As MeasureCells has it.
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
  /// `doors` are read at each tick. Without them, all count as open.
  PatrolMeter(World world, const MeasureCells& cells, const Body& body, double tick, const Doorways* doors = nullptr);

  /// Call for each tick, from time 0.
  void add(std::span<const Pose> guards);
  /// Call once, after the last tick.
  PatrolMeasures finish();
  const std::vector<CellRecord>& records() const { return records_; }

 private:
  void close_gap(CellRecord& record, double ticks_unseen) const;
  void note_seen(Index cell);
  void look(const Pose& guard);
  void look_by_rays(const Pose& guard);

  World world_;
  const MeasureCells& cells_;
  Body body_;
  const Doorways* doors_;
  std::shared_ptr<const Mesh> crouching_floor_;  // Only in 3D, for a body that can crouch.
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
