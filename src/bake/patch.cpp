// The new walls come from the level's own strokes, carved within a window, and never from the old mesh, so no error
// builds up. They replace the old walls that touch a change, and with the rim of the cavity they bound the filling.
#include "bake/patch.h"

#include <algorithm>
#include <utility>

#include "geometry/delaunay.h"

namespace skulk {
namespace {

constexpr std::size_t most_changes = 128;  // Each may cost a pass over the drawing.

void include(Box& box, const Box& other) {
  box.add(other.low);
  box.add(other.high);
}

/// Adds an item to a list whose boxes do not overlap. `absorb(item, other)` takes in each one that it comes to overlap.
template <typename Item, typename BoxOf, typename Absorb>
void add_merging(std::vector<Item>& items, Item item, const BoxOf& box_of, const Absorb& absorb) {
  const auto overlaps = [&](const Item& other) { return box_of(other).overlaps(box_of(item)); };
  while (true) {
    const auto other = std::find_if(items.begin(), items.end(), overlaps);
    if (other == items.end()) break;
    absorb(item, *other);
    items.erase(other);
  }
  items.push_back(std::move(item));
}

bool is_all_right_of(const Box& box, Vec2 from, Vec2 to) {
  return std::max({side(from, to, box.low), side(from, to, box.high), side(from, to, {box.low.x, box.high.y}),
                   side(from, to, {box.high.x, box.low.y})}) < 0;
}

bool touches(const Box& box, const Stroke& stroke) {
  return box.overlaps(stroke_box(stroke)) && !is_all_right_of(box, stroke.from, stroke.to) &&
         !is_all_right_of(box, stroke.to, stroke.from);
}

bool touches(const Box& box, const std::array<Vec2, 3>& corners) {
  const auto [a, b, c] = corners;
  Box bounds = stroke_box({a, b});
  bounds.add(c);
  return box.overlaps(bounds) && !is_all_right_of(box, a, b) && !is_all_right_of(box, b, c) &&
         !is_all_right_of(box, c, a);
}

bool touches_any(const std::vector<Box>& boxes, const Stroke& stroke) {
  return std::any_of(boxes.begin(), boxes.end(), [&](const Box& box) { return touches(box, stroke); });
}

Stroke stroke_along(const Triangles& triangles, Index edge) {
  return {triangles.start(edge), triangles.end(edge), edge};
}

/// Strokes that wind the same round each point inside `window`. Those near it are kept whole, so that they cross where
/// they did. The rest are pressed onto its border, where most cancel.
std::vector<Stroke> confined(const std::vector<Stroke>& strokes, const Box& window) {
  const auto pressed = [&](Vec2 point) {
    return Vec2{std::clamp(point.x, window.low.x, window.high.x), std::clamp(point.y, window.low.y, window.high.y)};
  };
  std::vector<Stroke> kept;
  std::size_t settled = 0;
  const auto add_outside = [&](Vec2 from, Vec2 to, Index outline) {
    if (from == to) return;
    if (kept.size() > settled && kept.back().outline == outline && kept.back().to == from &&
        side(kept.back().from, from, to) == 0) {
      from = kept.back().from;
      kept.pop_back();
    }
    if (from != to) kept.push_back({from, to, outline});
  };
  for (const Stroke& stroke : strokes) {
    if (!window.overlaps(stroke_box(stroke))) {
      add_outside(pressed(stroke.from), pressed(stroke.to), stroke.outline);
      continue;
    }
    add_outside(pressed(stroke.from), stroke.from, stroke.outline);
    kept.push_back(stroke);
    settled = kept.size();
    add_outside(stroke.to, pressed(stroke.to), stroke.outline);
  }
  return kept;
}

/// In the order of `by_ends`, and each with its edge for an outline.
std::vector<Stroke> walls_of(const Triangles& triangles) {
  std::vector<Stroke> walls;
  for (Index edge = 0; edge < triangles.edge_count(); ++edge)
    if (triangles.is_wall(edge)) walls.push_back(stroke_along(triangles, edge));
  std::sort(walls.begin(), walls.end(), by_ends);
  return walls;
}

}  // namespace

Cavity::Cavity(const Mesh& mesh, double elevation, double weld_distance)
    : mesh_(&mesh), elevation_(elevation), weld_distance_(weld_distance) {}

/// Wider by more than welding and rounding can move a stroke, and on the lattice.
Box Cavity::padded(const Box& box) const {
  const Box wider = box.grown(4 * weld_distance_ + 16 * mesh_->lattice.step);
  return {mesh_->lattice.snap(wider.low), mesh_->lattice.snap(wider.high)};
}

bool Cavity::holds(Index triangle) const { return std::binary_search(triangles_.begin(), triangles_.end(), triangle); }

std::optional<Cavity> Cavity::find(const Mesh& mesh, double elevation, std::span<const Box> changes,
                                   double weld_distance) {
  Cavity cavity(mesh, elevation, weld_distance);
  // Strokes that changed form closed runs. Once merged, their bounds also hold the floor that those enclose.
  std::vector<Box> merged;
  for (const Box& change : changes) {
    add_merging(
        merged, cavity.padded(change), [](const Box& box) { return box; }, include);
    if (merged.size() > most_changes) return {};
  }
  const auto absorb = [](Site& site, const Site& other) {
    include(site.window, other.window);
    site.changes.insert(site.changes.end(), other.changes.begin(), other.changes.end());
  };
  for (const Box& change : merged) {
    Box reach = change;
    mesh.buckets.within(change, [&](Index triangle) {
      if (mesh.elevation(triangle) != elevation || !touches(change, mesh.corners(triangle))) return;
      cavity.triangles_.push_back(triangle);
      for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        const Stroke wall = stroke_along(mesh, edge);
        if (mesh.is_wall(edge) && touches(change, wall)) include(reach, stroke_box(wall));
      }
    });
    add_merging(
        cavity.sites_, Site{cavity.padded(reach), {change}}, [](const Site& site) { return site.window; }, absorb);
  }
  std::sort(cavity.triangles_.begin(), cavity.triangles_.end());
  cavity.triangles_.erase(std::unique(cavity.triangles_.begin(), cavity.triangles_.end()), cavity.triangles_.end());
  return cavity;
}

bool Cavity::add_new_walls(const Drawing& drawing, const Site& site, std::vector<Stroke>& border) const {
  Drawing near{{}, drawing.roles};
  if (weld_distance_ > 0) {
    // A weld anywhere along a stroke moves its crossings, so all that is near its whole length takes part.
    const Box around = padded(site.window);
    Box reach = around;
    for (const Stroke& stroke : drawing.strokes)
      if (around.overlaps(stroke_box(stroke))) include(reach, stroke_box(stroke));
    near.strokes = confined(drawing.strokes, padded(reach));
    if (!weld(near.strokes, weld_distance_)) return false;
  }
  near.strokes = confined(weld_distance_ > 0 ? near.strokes : drawing.strokes, site.window);
  const auto carved = carve(std::move(near), mesh_->lattice);
  if (!carved) return false;
  const Box trusted = site.window.grown(-2 * mesh_->lattice.step);
  for (const Stroke& wall : walls_of(*carved)) {
    if (!touches_any(site.changes, wall)) continue;
    if (!trusted.contains(wall.from) || !trusted.contains(wall.to)) return false;
    border.push_back({wall.from, wall.to, no_index});
  }
  return true;
}

std::optional<Triangles> Cavity::patch(const Drawing& drawing) const {
  // The outline of each stroke is the edge beyond it that stays, or `no_index` at a wall.
  std::vector<Stroke> border;
  for (const Index triangle : triangles_) {
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      const Stroke stroke{mesh_->start(edge), mesh_->end(edge), mesh_->twins[edge]};
      const auto replaces = [&](const Site& site) { return touches_any(site.changes, stroke); };
      if (mesh_->is_wall(edge) ? std::none_of(sites_.begin(), sites_.end(), replaces)
                               : !holds(triangle_of(stroke.outline)))
        border.push_back(stroke);
    }
  }
  for (const Site& site : sites_)
    if (!add_new_walls(drawing, site, border)) return {};
  std::sort(border.begin(), border.end(), by_ends);
  const auto filling = fill_walls(border, mesh_->lattice);
  return filling ? stitch(*filling, border) : std::nullopt;
}

std::optional<Triangles> Cavity::stitch(const Triangles& filling, const std::vector<Stroke>& border) const {
  // A border that is open, crosses itself or winds wrongly cannot be, edge for edge, that of any triangles.
  const std::vector<Stroke> edges = walls_of(filling);
  const auto same_ends = [](const Stroke& a, const Stroke& b) { return a.from == b.from && a.to == b.to; };
  if (!std::equal(edges.begin(), edges.end(), border.begin(), border.end(), same_ends)) return {};

  const Mesh& mesh = *mesh_;
  Triangles joined = filling;
  const Index first_vertex = count_of(joined.points);
  joined.points.insert(joined.points.end(), mesh.points.begin(), mesh.points.end());
  std::vector<Index> renumbered(mesh.edge_count(), no_index);
  for (Index triangle = 0; triangle < mesh.triangle_count(); ++triangle) {
    if (mesh.elevation(triangle) != elevation_ || holds(triangle)) continue;
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      renumbered[edge] = joined.edge_count();
      joined.origins.push_back(first_vertex + mesh.origins[edge]);
      joined.twins.push_back(mesh.twins[edge]);
    }
  }
  for (Index edge = filling.edge_count(); edge < joined.edge_count(); ++edge)
    if (!joined.is_wall(edge)) joined.twins[edge] = renumbered[joined.twins[edge]];
  for (std::size_t index = 0; index < border.size(); ++index) {
    if (border[index].outline == no_index) continue;
    const Index inner = edges[index].outline;
    const Index outer = renumbered[border[index].outline];
    joined.twins[inner] = outer;
    joined.twins[outer] = inner;
  }
  separate_wedges(joined);
  // Or the rims of many edits would leave ever thinner triangles.
  Delaunay evened(std::move(joined));
  evened.even_out();
  return evened.triangles();
}

}  // namespace skulk
