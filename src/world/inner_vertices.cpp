#include "world/inner_vertices.h"

#include <utility>

#include "core/random.h"

namespace skulk {
namespace {

/// Takes a vertex out with its fan of triangles, and fills the hole by cutting off ears. A fan lies flat, so floors
/// that overlap farther away do not matter.
class Remover {
 public:
  explicit Remover(const Mesh& floor)
      : mesh_(static_cast<const Triangles&>(floor)), used_(floor.triangle_count(), true) {
    for (const Wedge& wedge : floor.wedges) leaving_.push_back(wedge.edge);
  }

  void remove(Index vertex) {
    ring_.clear();
    slots_.clear();
    Index edge = leaving_[vertex];
    do {
      ring_.push_back({mesh_.origins[next_edge(edge)], mesh_.twins[next_edge(edge)]});
      slots_.push_back(triangle_of(edge));
      edge = mesh_.turn_left(edge);
    } while (edge != leaving_[vertex]);
    for (; ring_.size() > 3; slots_.pop_back()) {
      std::rotate(ring_.begin(), ring_.begin() + best_ear(), ring_.end());
      set_triangle(slots_.back(), {ring_[0], ring_[1], {ring_[2].origin, no_index}});
      ring_[0].twin = 3 * slots_.back() + 2;
      ring_.erase(ring_.begin() + 1);
    }
    set_triangle(slots_[2], {ring_[0], ring_[1], ring_[2]});
    used_[slots_[0]] = used_[slots_[1]] = false;
  }

  Triangles finish() const {
    std::vector<Index> firsts;  // By old triangle: its first new edge.
    firsts.reserve(used_.size());
    Index count = 0;
    for (const bool used : used_) firsts.push_back(std::exchange(count, count + (used ? 3 : 0)));
    Triangles packed{mesh_.points, {}, {}};
    for (Index edge = 0; edge < mesh_.edge_count(); ++edge) {
      if (!used_[triangle_of(edge)]) continue;
      const Index twin = mesh_.twins[edge];
      packed.origins.push_back(mesh_.origins[edge]);
      packed.twins.push_back(twin == no_index ? no_index : firsts[triangle_of(twin)] + twin % 3);
    }
    return packed;
  }

 private:
  struct Side {
    Index origin;
    Index twin;
  };

  Vec2 corner(Index index) const { return mesh_.points[ring_[index % ring_.size()].origin]; }

  bool is_ear(Index first) const {
    const Vec2 a = corner(first);
    const Vec2 b = corner(first + 1);
    const Vec2 c = corner(first + 2);
    for (Index other = first + 3; other < first + ring_.size(); ++other)
      if (std::min({side(a, b, corner(other)), side(b, c, corner(other)), side(c, a, corner(other))}) >= 0)
        return false;
    return side(a, b, c) > 0;
  }

  /// The first corner of the ear with the shortest cut.
  Index best_ear() const {
    std::pair<double, Index> best{infinity, 0};
    for (Index first = 0; first < ring_.size(); ++first)
      if (const double cut = squared(corner(first + 2) - corner(first)); cut < best.first && is_ear(first))
        best = {cut, first};
    return best.second;
  }

  void set_triangle(Index triangle, const std::array<Side, 3>& sides) {
    Index edge = 3 * triangle;
    for (const auto [origin, twin] : sides) {
      mesh_.origins[edge] = origin;
      mesh_.twins[edge] = twin;
      if (twin != no_index) mesh_.twins[twin] = edge;
      leaving_[origin] = edge++;
    }
  }

  Triangles mesh_;
  std::vector<bool> used_;      // By triangle.
  std::vector<Index> leaving_;  // By vertex.
  std::vector<Side> ring_;
  std::vector<Index> slots_;
};

}  // namespace

Triangles without_inner_vertices(const Mesh& floor) {
  std::vector<std::pair<std::uint64_t, Index>> order;  // Shuffled, which keeps the fans small.
  for (Index vertex = 0; vertex < floor.points.size(); ++vertex)
    if (!floor.is_wall(floor.wedges[vertex].edge)) order.emplace_back(scrambled(vertex), vertex);
  std::sort(order.begin(), order.end());
  Remover remover(floor);
  for (const auto& entry : order) remover.remove(entry.second);
  return remover.finish();
}

}  // namespace skulk
