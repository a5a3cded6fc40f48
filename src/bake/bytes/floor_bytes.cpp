#include "bake/bytes/floor_bytes.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "bake/tiles/columns.h"

namespace skulk {
namespace {

bool is_joined_well(const Triangles& triangles) {
  if (triangles.edge_count() % 3 != 0 || triangles.twins.size() != triangles.origins.size()) return false;
  for (Index edge = 0; edge < triangles.edge_count(); ++edge) {
    const Index twin = triangles.twins[edge];
    if (twin != no_index && (triangles.twins[twin] != edge || triangles.start(twin) != triangles.end(edge)))
      return false;
    if (edge % 3 == 0 && triangles.area(triangle_of(edge)) <= 0) return false;
  }
  return true;
}

bool uses_every_vertex(const Triangles& triangles) {
  std::vector<bool> used(triangles.points.size(), false);
  for (const Index vertex : triangles.origins) used[vertex] = true;
  return std::find(used.begin(), used.end(), false) == used.end();
}

void transfer_triangles(Archive& archive, Triangles& triangles) {
  archive.list(triangles.points, [&](Vec2& point) {
    archive.field(point);
    archive.require(squared(point) < 1e24);
  });
  archive.list(triangles.origins, [&](Index& vertex) { archive.index(vertex, count_of(triangles.points)); });
  archive.list(triangles.twins, [&](Index& twin) { archive.optional_index(twin, triangles.edge_count()); });
  archive.require(archive.ok() && is_joined_well(triangles));
}

/// A run of equal items is kept as its length and one of them.
template <typename Item, typename Each>
void transfer_runs(Archive& archive, std::vector<Item>& items, std::size_t most, const Each& each) {
  std::vector<std::pair<Item, std::uint16_t>> runs;
  for (const Item& item : items) {
    if (runs.empty() || !(runs.back().first == item)) runs.push_back({item, 0});
    ++runs.back().second;
  }
  items.clear();
  archive.list(runs, [&](std::pair<Item, std::uint16_t>& run) {
    each(run.first);
    archive.field(run.second);
    archive.require(items.size() + run.second <= most);
    if (archive.ok()) items.insert(items.end(), run.second, run.first);
  });
}

/// Floors are mostly planes, so each height is kept as the amount by which its bits stray from the line through the
/// two before it. An amount of 0 is followed by how many more of those there are.
void transfer_heights(Archive& archive, std::vector<float>& heights, Index most) {
  Index count = count_of(heights);
  archive.index(count, most + 1);
  std::vector<std::uint32_t> bits(count + 2, 0);
  if (!heights.empty()) std::memcpy(&bits[2], heights.data(), sizeof(float) * count);
  const auto expected = [&](Index at) { return 2 * bits[at - 1] - bits[at - 2]; };
  for (Index at = 2; at < bits.size() && archive.ok(); ++at) {
    const std::uint32_t stray = bits[at] - expected(at);
    std::uint32_t folded = (stray << 1U) ^ (0U - (stray >> 31U));  // So that a small negative amount is small too.
    archive.compact(folded);
    bits[at] = expected(at) + ((folded >> 1U) ^ (0U - (folded & 1U)));
    if (folded != 0) continue;
    Index more = 0;
    while (!archive.reading() && at + more + 1 < bits.size() && bits[at + more + 1] == expected(at + more + 1)) ++more;
    archive.compact(more);
    archive.require(more < bits.size() - at);
    for (; more > 0 && archive.ok(); --more, ++at) bits[at + 1] = expected(at + 1);
  }
  heights.resize(count);
  if (count > 0) std::memcpy(heights.data(), &bits[2], sizeof(float) * count);
  archive.require(std::all_of(heights.begin(), heights.end(), [](float height) { return std::isfinite(height); }));
}

void transfer_relief(Archive& archive, Relief& relief, Index surfaces) {
  archive.fields(relief.origin, relief.cell, relief.lowest, relief.highest);
  archive.index(relief.columns, tile_cells + 1);
  archive.index(relief.rows, tile_cells + 1);
  archive.index(relief.stride, tile_cells + 1);
  const Index cells = relief.columns * relief.rows;
  const Index corners = cells + relief.columns + relief.rows + 1;
  transfer_heights(archive, relief.corners, corners);
  transfer_runs(archive, relief.grounds, cells, [&](Ground& ground) {
    archive.fields(ground.surface, ground.low, ground.tight);
    archive.require(ground.surface < surfaces);
  });
  archive.require(relief.cell >= 0.01 && relief.stride > 0 && cells > 0 &&
                  (relief.corners.empty() || relief.corners.size() == corners) &&
                  (relief.grounds.size() == 1 || relief.grounds.size() == cells));
}

void transfer_lattice(Archive& archive, Lattice& lattice) {
  archive.field(lattice.step);
  archive.require(lattice.step >= 0x1p-30 && lattice.step <= 0x1p20);
}

}  // namespace

void FloorBytes::transfer(std::shared_ptr<const Sheet>& sheet) {
  sheets_.transfer(archive_, sheet, [&](Sheet& fields) {
    transfer_triangles(archive_, fields.triangles);
    transfer_relief(archive_, fields.relief, surfaces_);
  });
  archive_.require(sheet != nullptr);
}

void FloorBytes::transfer(std::shared_ptr<const Mesh>& mesh) {
  meshes_.transfer(archive_, mesh, [&](Mesh& fields) {
    transfer_lattice(archive_, fields.lattice);
    transfer_triangles(archive_, fields);
    archive_.list(fields.sheets, [&](std::shared_ptr<const Sheet>& sheet) { transfer(sheet); });
    if (fields.uneven()) {
      archive_.list(fields.triangle_sheets, [&](Index& sheet) { archive_.index(sheet, count_of(fields.sheets)); });
      archive_.require(fields.triangle_sheets.size() == fields.triangle_count());
    } else {
      archive_.list(fields.elevations);
      archive_.list(fields.heights);
      archive_.require(fields.heights.size() == fields.points.size());
    }
    archive_.require(archive_.ok() && uses_every_vertex(fields));
    if (archive_.reading() && archive_.ok()) fields.complete();
  });
}

void FloorBytes::transfer(Patch& patch) {
  transfer(patch.sheet);
  archive_.list(patch.seams, [&](Seam& seam) {
    archive_.index(seam.edge, patch.sheet->triangles.edge_count());
    archive_.index(seam.way, 4);
    archive_.fields(seam.line, seam.first);
    transfer_heights(archive_, seam.heights, tile_cells);
  });
}

void FloorBytes::transfer(Tiling& tiling, Index layers) {
  archive_.field(tiling.cell);
  transfer_lattice(archive_, tiling.lattice);
  archive_.list(tiling.tiles, [&](Tile& tile) {
    archive_.fields(tile.key.x, tile.key.y);
    archive_.list(tile.layers, [&](std::shared_ptr<const Patches>& layer) {
      layers_.transfer(archive_, layer,
                       [&](Patches& patches) { archive_.list(patches, [&](Patch& patch) { transfer(patch); }); });
      archive_.require(layer != nullptr);
    });
    archive_.require(tile.layers.size() == layers);
  });
  archive_.require(tiling.cell >= 0.01);
}

}  // namespace skulk
