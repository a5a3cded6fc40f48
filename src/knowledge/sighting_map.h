#pragma once

#include <memory>

#include "knowledge/pheromones/patch_field.h"
#include "skulk/patrol.h"

namespace skulk {

/// A method that treats a marked place apart, however faint its mark, does so from this emphasis on.
inline constexpr double noticeable_emphasis = 1.1;

/// Where guards have seen intruders: one layer of pheromone, which multiplies the importance of the floor. Points are
/// in the world's own coordinates.
class SightingMap {
 public:
  explicit SightingMap(const SightingsDef& def) : def_(def) {}

  /// Lays out the cells, unless that is done or the strength is 0. Until then, nothing is remembered.
  Result<void> prepare(const WorldData& world);
  bool prepared() const { return grid_ != nullptr; }

  /// Marks the floor that a straight walk joins to a point, within the reach.
  void add(Vec3 point, double amount);
  /// True once a second, when it fades.
  bool step(double seconds);

  /// False if all of the floor in a box is sure to be unmarked.
  bool may_mark(const Box& box) const;
  /// May be `no_index`.
  Index cell_at(Vec3 point) const { return grid_->cell_under(grid_->frame.outward(point)); }
  double at(Vec3 point) const { return field_.empty() ? 0 : in(cell_at(point)); }
  /// What importance is multiplied by: 1 or more.
  double emphasis_in(Index cell) const { return 1 + def_.strength * in(cell); }
  double emphasis_at(Vec3 point) const { return 1 + def_.strength * at(point); }

  /// Takes over the marks of an earlier world, whose points lie `shift` from this one's.
  void inherit(const SightingMap& old, Vec3 shift);
  /// To read, it must be prepared if it was.
  void transfer(Archive& archive);

 private:
  double in(Index cell) const { return cell == no_index ? 0 : field_.at(cell); }

  SightingsDef def_;
  std::shared_ptr<const PatchGrid> grid_;
  PatchField field_;
  SpreadRoom room_;
  double waited_ = 0;  // Seconds since it last faded.
};

}  // namespace skulk
