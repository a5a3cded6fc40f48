#include "bake/tiles/quilt.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/groups.h"
#include "geometry/carve.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

/// Triangles on their way to being one mesh.
struct Cloth : Triangles {
  std::vector<Index> sheets;  // By triangle.
  std::vector<Index> slots;   // By the name of an edge, which it keeps while splits move it: where it is now.
  std::vector<Index> names;   // By edge.

  void append(const Triangles& added, Index sheet) {
    const Index vertices = count_of(points);
    const Index edges = edge_count();
    points.insert(points.end(), added.points.begin(), added.points.end());
    for (Index edge = 0; edge < added.edge_count(); ++edge) {
      origins.push_back(added.origins[edge] + vertices);
      twins.push_back(added.is_wall(edge) ? no_index : added.twins[edge] + edges);
      slots.push_back(edges + edge);
      names.push_back(edges + edge);
    }
    sheets.resize(triangle_count(), sheet);
  }

  /// Ends a wall edge at `point`, and returns the name of the rest of it.
  Index split(Index name, Vec2 point) {
    const Index edge = slots[name];
    const Index moved = next_edge(edge);
    const Index rest = edge_count();
    const Index vertex = count_of(points);
    points.push_back(point);
    sheets.push_back(sheets[triangle_of(edge)]);
    origins.insert(origins.end(), {vertex, origins[moved], origins[previous_edge(edge)]});
    twins.insert(twins.end(), {no_index, twins[moved], moved});
    slots.insert(slots.end(), {rest, moved, rest + 2});
    names.insert(names.end(), {rest, names[moved], rest + 2});
    if (!is_wall(moved)) twins[twins[moved]] = rest + 1;
    slots[names[moved]] = rest + 1;
    names[moved] = rest + 1;
    origins[moved] = vertex;
    twins[moved] = rest + 2;
    return rest;
  }
};

/// What is left of a seam's edge, which is handed out from its lower end on.
struct Remainder {
  Index name = no_index;
  int first = 0;
};

/// Cuts the remainder at `end`, and returns the name of the part before that.
Index cut_off(Cloth& cloth, const Seam& seam, Remainder& remainder, int end, double cell, Lattice lattice) {
  remainder.first = end;
  if (end == seam.end()) return remainder.name;
  const Vec2 cells = seam.way % 2 == 0 ? Vec2{1.0 * seam.line, 1.0 * end} : Vec2{1.0 * end, 1.0 * seam.line};
  const Index rest = cloth.split(remainder.name, lattice.snap(cells * cell));
  const bool backwards = seam.way == 1 || seam.way == 2;
  return backwards ? rest : std::exchange(remainder.name, rest);
}

}  // namespace

Quilt::Quilt(std::vector<const Patch*> patches, double cell, Lattice lattice)
    : patches_(std::move(patches)), cell_(cell), lattice_(lattice) {
  match_seams();
  find_islands();
}

void Quilt::match_seams() {
  for (Index patch = 0; patch < patches_.size(); ++patch)
    for (const Seam& seam : patches_[patch]->seams) sides_.push_back({patch, &seam});
  const auto line_of = [](const Seam& seam) { return std::pair{seam.way % 2, seam.line}; };
  std::stable_sort(sides_.begin(), sides_.end(), [&](const Side& a, const Side& b) {
    return std::pair{line_of(*a.seam), a.seam->first} < std::pair{line_of(*b.seam), b.seam->first};
  });
  // Each seam is compared with the open ones before it, so the joins of each come in order along it.
  std::vector<Index> open;
  for (Index later = 0; later < sides_.size(); ++later) {
    const Seam& seam = *sides_[later].seam;
    const auto has_ended = [&](Index side) {
      return line_of(*sides_[side].seam) != line_of(seam) || sides_[side].seam->end() <= seam.first;
    };
    open.erase(std::remove_if(open.begin(), open.end(), has_ended), open.end());
    for (const Index earlier : open) {
      const Seam& other = *sides_[earlier].seam;
      if (other.way == seam.way) continue;
      int end = seam.first;
      while (end < std::min(seam.end(), other.end()) &&
             seam.heights[end - seam.first] == other.heights[end - other.first])
        ++end;
      if (end > seam.first)
        joins_.push_back({seam.way < 2 ? later : earlier, seam.way < 2 ? earlier : later, seam.first, end});
    }
    open.push_back(later);
  }
}

void Quilt::find_islands() {
  Groups groups(count_of(patches_));
  for (const Join& join : joins_) groups.join(sides_[join.lower].patch, sides_[join.upper].patch);
  std::vector<std::array<double, 5>> merits;  // By island: how good each of its samples is.
  for (Index patch = 0; patch < patches_.size(); ++patch) {
    const Index first = groups.of(patch);
    const Index island = patch_islands_.emplace_back(first == patch ? count_of(islands_) : patch_islands_[first]);
    if (first == patch) {
      islands_.emplace_back();
      merits.emplace_back().fill(-infinity);
    }
    const auto& [triangles, relief] = *patches_[patch]->sheet;
    for (Index triangle = 0; triangle < triangles.triangle_count(); ++triangle) {
      const Vec2 middle = triangles.centroid(triangle);
      const std::array merit{triangles.area(triangle), middle.x, middle.y, -middle.x, -middle.y};
      islands_[island].area += merit[0];
      for (std::size_t sample = 0; sample < merit.size(); ++sample) {
        if (merit[sample] <= merits[island][sample]) continue;
        merits[island][sample] = merit[sample];
        islands_[island].samples[sample] = raised(middle, relief.height(middle));
      }
    }
  }
}

Index Quilt::island_at(Vec3 point) const {
  const Vec2 at = plan(point);
  for (Index patch = 0; patch < patches_.size(); ++patch) {
    const auto& [triangles, relief] = *patches_[patch]->sheet;
    const Box box{relief.origin, relief.origin + Vec2{1.0 * relief.columns, 1.0 * relief.rows} * relief.cell};
    if (!box.contains(at) || std::abs(relief.height(at) - point.z) > same_floor) continue;
    for (Index triangle = 0; triangle < triangles.triangle_count(); ++triangle) {
      const auto [a, b, c] = triangles.corners(triangle);
      if (std::min({side(a, b, at), side(b, c, at), side(c, a, at)}) >= 0) return patch_islands_[patch];
    }
  }
  return no_index;
}

Mesh Quilt::sew(const std::vector<bool>& kept) const {
  Cloth cloth;
  std::vector<std::shared_ptr<const Sheet>> sheets;
  std::vector<Index> first_edges;
  for (Index patch = 0; patch < patches_.size(); ++patch) {
    first_edges.push_back(cloth.edge_count());
    if (!kept[patch_islands_[patch]]) continue;
    cloth.append(patches_[patch]->sheet->triangles, count_of(sheets));
    sheets.push_back(patches_[patch]->sheet);
  }
  std::vector<Remainder> remainders;
  remainders.reserve(sides_.size());
  for (const Side& side : sides_) remainders.push_back({first_edges[side.patch] + side.seam->edge, side.seam->first});
  for (const Join& join : joins_) {
    if (!kept[patch_islands_[sides_[join.lower].patch]] ||
        std::max(remainders[join.lower].first, remainders[join.upper].first) > join.first)
      continue;
    const auto part_of = [&](Index side) {
      const Seam& seam = *sides_[side].seam;
      if (remainders[side].first < join.first) cut_off(cloth, seam, remainders[side], join.first, cell_, lattice_);
      return cut_off(cloth, seam, remainders[side], join.end, cell_, lattice_);
    };
    const Index lower = part_of(join.lower);
    const Index upper = part_of(join.upper);
    cloth.twins[cloth.slots[lower]] = cloth.slots[upper];
    cloth.twins[cloth.slots[upper]] = cloth.slots[lower];
  }
  separate_wedges(cloth);
  return {Triangles{std::move(cloth.points), std::move(cloth.origins), std::move(cloth.twins)}, std::move(sheets),
          std::move(cloth.sheets), lattice_};
}

}  // namespace skulk
