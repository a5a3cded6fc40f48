#pragma once

#include <optional>
#include <span>
#include <vector>

#include "navigation/planning/doors.h"
#include "navigation/planning/gauge.h"
#include "navigation/planning/goal_data.h"

namespace skulk::planning {

/// A goal, anchored to a body's mesh for one query: some ends, a test of places, or both.
class Target {
 public:
  struct End {
    Place place;
    Vec3 asked;               ///< In the level's coordinates.
    Index marker = no_index;  ///< That is taken there.
  };

  /// Whether a point of the level is a crawler's grip, and not the place where it would stand for it.
  using OffFloor = std::function<bool(Vec3, Place)>;

  Target(const Terrain& terrain, const Fixtures& fixtures, Doors& doors)
      : terrain_(terrain), fixtures_(fixtures), doors_(doors) {}

  /// `from` is in the world's own coordinates. `off_floor` is empty unless the body crawls.
  Result<void> set(const Goal& goal, Vec3 from, const OffFloor& off_floor, ReadingsCache& cache);
  /// Aims at one place instead.
  void settle_for(Place place);

  /// Those where the body can stand, nearest first.
  std::span<const End> ends() const { return ends_; }
  /// All the points of a goal that is made of points, nearest first, whether or not the body can stand there.
  std::span<const End> points() const { return points_; }
  bool has_test() const { return tested_ != nullptr; }
  bool passes_test(Place place) const;
  /// What a partial path gets near to, in the world's own coordinates.
  std::optional<Vec3> aim() const { return aim_; }
  /// No place of the goal is fewer metres from a point.
  double least_distance(Vec3 point) const { return bounds_.empty() ? 0 : distance_to(bounds_, point); }

  static double distance_to(const Volume& volume, Vec3 point);

 private:
  Result<void> add_point(std::string_view name, Vec3 point, double headroom, const OffFloor& off_floor);
  Result<void> add_markers(const std::string& word);
  Result<void> add_regions(const std::string& name, Vec3 from);
  Result<void> add(const Goal& goal, Vec3 from, const OffFloor& off_floor, ReadingsCache& cache);

  const Terrain& terrain_;
  const Fixtures& fixtures_;
  Doors& doors_;
  std::vector<End> points_;
  std::vector<End> ends_;
  const Goal::Data* tested_ = nullptr;
  Zone zone_;
  Gauge gauge_;
  Volume bounds_;
  std::optional<Vec3> aim_;
};

/// Whether a marker is of the kind `word`, or has it as its name.
inline bool answers_to(const Marker& marker, std::string_view word) {
  return marker.kind == word || marker.name == word;
}
/// An error if no marker does.
Result<void> check_marker_word(const Level& level, std::string_view role, std::string_view word);

}  // namespace skulk::planning
