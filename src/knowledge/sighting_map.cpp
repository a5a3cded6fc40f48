#include "knowledge/sighting_map.h"

#include <algorithm>

#include "core/exponential.h"
#include "core/failure.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr float most_sightings = 3;  // So that one long chase does not hold the guards for ever.
constexpr int reach_cells = 4;
constexpr double most_sighting_cells = 1 << 16;  // A larger level has larger cells.

}  // namespace

Result<void> SightingMap::prepare(const WorldData& world) {
  if (prepared() || def_.strength == 0) return {};
  const double cell_size =
      std::max({def_.reach / reach_cells, std::sqrt(world.floor->total_area() / most_sighting_cells),
                world.floor->buckets.box().longer_side() / most_sighting_cells});
  auto grid = make_patch_grid(world, cell_size, false);
  if (!grid) return failure("sightings.reach is too small: " + grid.error().message);
  grid_ = std::move(*grid);
  field_.keep(*grid_, {});
  field_.reserve(grid_->patches.size());
  room_.order.reserve(grid_->patches.size());
  return {};
}

void SightingMap::add(Vec3 point, double amount) {
  if (!prepared()) return;
  const Place place = snap(*grid_->floor, point, snap_distance, eye_headroom);
  if (!place.valid()) return;
  const double reach = std::max(def_.reach, 1.5 * grid_->cell_size);
  const GridSquare centre = grid_->square_at(place.point);
  for (int row = centre.row - reach_cells; row <= centre.row + reach_cells; ++row) {
    for (int column = centre.column - reach_cells; column <= centre.column + reach_cells; ++column) {
      const Index cell = grid_->reached(place, {row, column});
      if (cell == no_index) continue;
      const double share = std::min(1.0, 2 - 2 * distance(grid_->place_of(cell).point, place.point) / reach);
      if (share > 0) field_.add(cell, amount * share, most_sightings);
    }
  }
}

bool SightingMap::step(double seconds) {
  if (field_.empty()) return false;
  waited_ += seconds;
  const double whole = std::floor(waited_);
  if (whole == 0) return false;
  waited_ -= whole;
  const auto remains = static_cast<float>(two_to_the(-whole / def_.half_life));
  field_.update(*grid_, {}, {remains, 0, most_sightings}, room_);
  return true;
}

bool SightingMap::may_mark(const Box& box) const {
  if (field_.empty()) return false;
  const Box grown = box.grown(grid_->cell_size + snap_distance);  // A point may belong to the square beside its own.
  const GridSquare low = grid_->square_at(grown.low);
  const GridSquare high = grid_->square_at(grown.high);
  constexpr int side = patch_side;
  for (int row = std::max(low.row, 0) / side * side; row <= high.row; row += side) {
    const Index end = grid_->first_patch_from({row, high.column + side});
    for (Index patch = grid_->first_patch_from({row, low.column}); patch < end; ++patch)
      if (field_.patch(patch) != nullptr) return true;
  }
  return false;
}

void SightingMap::inherit(const SightingMap& old, Vec3 shift) {
  waited_ = old.waited_;
  if (old.field_.empty()) return;
  for (const Index cell : grid_->cells) {
    const Vec3 point = grid_->position(cell) - shift;
    const double marked = old.may_mark(box_around(plan(point), 0)) ? old.at(point) : 0;
    if (marked > 0) field_.add(cell, marked, most_sightings);
  }
}

void SightingMap::transfer(Archive& archive) {
  if (!prepared()) return;
  archive.field(waited_);
  archive.require(waited_ >= 0 && waited_ < 1);
  field_.transfer(archive, *grid_, {}, most_sightings);
  if (archive.reading())
    for (const Index cell : grid_->cells) archive.require(field_.at(cell) >= 0);
}

}  // namespace skulk
