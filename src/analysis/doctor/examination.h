#pragma once

#include <memory>

#include "analysis/doctor/diagnosis.h"
#include "analysis/doctor/source_objects.h"
#include "world/world_data.h"

// The steps of a diagnosis. Each adds its findings, the worst first.
namespace skulk {

struct Examination {
  const World& world;
  const WorldData& data;
  const Level& level;
  const Body& body;
  std::shared_ptr<const Walkable> walker;  ///< Where the body can go. Null if that could not be worked out.
  SourceObjects objects;

  /// Of a point in the world's own coordinates.
  std::string shown(Vec3 point) const { return point_in_words(data.frame.outward(point), level); }
};

/// Islands that a link or a jump of the body joins, either way, count as one.
void examine_islands(const Examination& examined, Diagnosis& diagnosis);
void examine_gaps(const Examination& examined, Diagnosis& diagnosis);
/// Those that are off the floor, and whether a wrong axis would explain them.
void examine_markers(const Examination& examined, Diagnosis& diagnosis);
void examine_doors(const Examination& examined, Diagnosis& diagnosis);

}  // namespace skulk
