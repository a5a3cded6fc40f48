#include "bake/tiles/footholds.h"

#include <algorithm>
#include <limits>
#include <tuple>

#include "bake/facets.h"

namespace skulk {
namespace {

constexpr float sky = std::numeric_limits<float>::infinity();
constexpr float hair = 2e-3F;  // Metres. More than the rounding of a height, even kilometres up.

/// Finds the floor in one column after another.
class Finder {
 public:
  Finder(const WorldData& world, const Gait& gait, std::vector<Foothold>& found)
      : gait_(gait), found_(found), solid_(gait.pushes ? blocks_movement : blocks_bodies) {
    for (const Surface& surface : world.surfaces) {
      const bool allowed = surface.ability.empty() ||
                           std::find(gait.named.begin(), gait.named.end(), surface.ability) != gait.named.end();
      const bool bears = allowed && surface.footing == Footing::floor;
      const bool marked = surface.cost != 1 || !surface.ability.empty();
      meanings_.push_back({bears, bears ? (marked ? hair : 0) : 2 * hair});
    }
  }

  void search(std::span<const Fragment> column) {
    float top = -sky;
    const Fragment* tread = nullptr;
    for (const Fragment& fragment : column) {
      const bool flat = fragment.upward >= gait_.upward;
      const bool is_gone = gait_.pushes && (fragment.blocks & blocks_until_pushed) != 0;
      if (is_gone || ((fragment.blocks & solid_) == 0 && !(flat && meanings_[fragment.surface].bears))) continue;
      if ((fragment.blocks & is_obstacle_top) != 0 && fragment.low - top > gait_.step) tread = nullptr;  // Inside it.
      if (fragment.low - top >= gait_.headroom - hair) add(column, std::exchange(tread, nullptr), top, fragment.low);
      top = std::max(top, fragment.high);
      if (flat && (tread == nullptr || rank(fragment) > rank(*tread))) tread = &fragment;
    }
    add(column, tread, top, sky);
  }

 private:
  struct Meaning {
    bool bears;
    float precedence;  // Metres. A marking painted on a floor counts, although it is no higher.
  };

  std::tuple<float, float, std::uint16_t> rank(const Fragment& fragment) const {
    return {fragment.high + meanings_[fragment.surface].precedence, -fragment.low, fragment.surface};
  }

  void add(std::span<const Fragment> column, const Fragment* tread, float top, float ceiling) {
    if (tread == nullptr || !meanings_[tread->surface].bears || top - tread->high > gait_.step + hair) return;
    for (const Fragment& fragment : column) {
      if ((fragment.blocks & harms) == 0 || fragment.high < top - hair) continue;
      const bool covers = std::abs(fragment.upward) >= gait_.upward;
      if (fragment.low < (covers ? ceiling : top + gait_.headroom)) return;
    }
    found_.push_back({top > tread->high + hair ? top : tread->low, top, ceiling, tread->surface});
  }

  const Gait& gait_;
  std::vector<Foothold>& found_;
  Blocks solid_;
  std::vector<Meaning> meanings_;  // By surface.
};

void join(Footholds& floor, Index from, Index cell, std::size_t way, const Gait& gait) {
  Foothold& here = floor.all[from];
  for (Index to = floor.starts[cell]; to < floor.starts[cell + 1]; ++to) {
    Foothold& there = floor.all[to];
    if (std::max(there.low - here.high, here.low - there.high) > gait.step + hair ||
        std::min(here.ceiling, there.ceiling) - std::max(here.high, there.high) < gait.headroom - hair ||
        there.next[way + 2] != no_index)
      continue;
    here.next[way] = to;
    there.next[way + 2] = from;
    return;
  }
}

}  // namespace

Zone regions_off_limits(const WorldData& world, const Box& area) {
  std::vector<Index> found;
  for (Index region = 0; region < world.regions.all().size(); ++region) {
    if (!world.regions.all()[region].off_limits) continue;
    Box box;
    for (const Vec2 point : world.regions.all()[region].outline.points) box.add(point - world.frame.origin);
    if (box.overlaps(area)) found.push_back(region);
  }
  return found;
}

Footholds::Footholds(const WorldData& world, const TileGrid& grid, const Columns& columns, const Gait& gait) {
  const std::vector<Index> barred = gait.keeps_limits ? regions_off_limits(world, grid.box()) : std::vector<Index>{};
  all.reserve(grid.size());
  starts.reserve(grid.size() + 1);
  Finder finder(world, gait, all);
  for (int row = 0; row < grid.width(); ++row) {
    for (int column = 0; column < grid.width(); ++column) {
      starts.push_back(count_of(all));
      finder.search(columns[grid.at(column, row)]);
      const auto is_barred = [&](const Foothold& foothold) {
        return world.regions.contains(barred, raised(grid.point(column + 0.5, row + 0.5), foothold.high));
      };
      if (!barred.empty()) all.erase(std::remove_if(all.begin() + starts.back(), all.end(), is_barred), all.end());
      for (Index added = starts.back(); added < all.size(); ++added) {
        all[added].column = static_cast<std::uint16_t>(column);
        all[added].row = static_cast<std::uint16_t>(row);
      }
    }
  }
  starts.push_back(count_of(all));
  for (Index from = 0; from < all.size(); ++from) {
    const int column = all[from].column;
    const int row = all[from].row;
    if (column + 1 < grid.width()) join(*this, from, grid.at(column + 1, row), 0, gait);
    if (row + 1 < grid.width()) join(*this, from, grid.at(column, row + 1), 1, gait);
  }
}

}  // namespace skulk
