#include "navigation/crawl/shell_lattice.h"

#include "core/random.h"

namespace skulk {
namespace {

constexpr Index unknown = no_index - 1;
constexpr std::size_t most_sites = 500'000;  // About 70 MB, with their bricks.

bool same(LatticePoint a, LatticePoint b) { return a[0] == b[0] && a[1] == b[1] && a[2] == b[2]; }

}  // namespace

Index& ShellLattice::slot_for(LatticePoint corner) {
  std::uint64_t hash = 0;
  for (const std::int32_t coordinate : corner) hash = hash * 0x100003 + static_cast<std::uint32_t>(coordinate);
  for (hash = scrambled(hash);; ++hash) {
    Index& slot = slots_[hash & (slots_.size() - 1)];
    if (slot == no_index || same(bricks_[slot].corner, corner)) return slot;
  }
}

ShellLattice::Brick& ShellLattice::brick_at(LatticePoint corner) {
  if (last_ == no_index || !same(bricks_[last_].corner, corner)) last_ = slot_for(corner);
  if (last_ != no_index) return bricks_[last_];
  if (2 * bricks_.size() >= slots_.size()) {
    slots_.assign(2 * slots_.size(), no_index);
    for (Index brick = 0; brick < bricks_.size(); ++brick) slot_for(bricks_[brick].corner) = brick;
  }
  last_ = slot_for(corner) = count_of(bricks_);
  bricks_.push_back({corner, {}});
  bricks_.back().sites.fill(unknown);
  return bricks_.back();
}

Index ShellLattice::site_at(Shell& shell, LatticePoint point) {
  const auto [x, y, z] = point;
  Index& site = brick_at({x & ~3, y & ~3, z & ~3}).sites[(x & 3) + 4 * (y & 3) + 16 * (z & 3)];
  if (site != unknown) return site;
  const auto grip = shell.at_lattice_point(Vec3{x + 0.5, y + 0.5, z + 0.5} * shell.spacing());
  site = grip ? count_of(sites_) : no_index;
  if (grip) sites_.push_back({*grip, point});
  return site;
}

void ShellLattice::trim() {
  if (sites_.size() <= most_sites) return;
  sites_.clear();
  bricks_.clear();
  std::fill(slots_.begin(), slots_.end(), no_index);
  last_ = no_index;
}

}  // namespace skulk
