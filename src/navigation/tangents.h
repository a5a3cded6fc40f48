#pragma once

#include <vector>

#include "geometry/beam.h"
#include "world/walkable.h"

// A shortest path bends only round corners, and meets each on a line that does not cut into its wall: a tangent.
namespace skulk {

enum Turn : unsigned { no_turn = 0, left_turn = 1, right_turn = 2, any_turn = 3 };

/// The ways in which a path that reaches a vertex along `way` can go round it.
inline unsigned turns_at(const Wedge& wedge, Vec2 way) {
  if (!wedge.is_corner) return no_turn;
  const double ahead = cross(way, wedge.ahead);
  const double behind = cross(way, wedge.behind);
  return (std::min(ahead, behind) >= 0 ? left_turn : no_turn) | (std::max(ahead, behind) <= 0 ? right_turn : no_turn);
}

/// Narrows a beam that leaves a corner to where a path may go after one `turn` round it. False if nothing is left.
inline bool keep_after_turn(Beam& beam, const Wedge& wedge, Turn turn) {
  return beam.keep_left_of(turn == left_turn ? opposite(wedge.ahead) : wedge.behind);
}

/// Finds what a shortest path can go on to from a node or a place.
class Tangents {
 public:
  explicit Tangents(const Walkable& walkable) : walkable_(walkable) {}

  /// The nodes in sight on a tangent of both. Some may come twice. `enter(beam, triangle)` hears of each triangle
  /// in sight, with a zero beam for those that touch the root. For a plain place, `node` is `no_index`.
  template <typename Enter>
  const std::vector<Index>& from(Place root, Index node, const Enter& enter) {
    const Mesh& mesh = *walkable_.mesh;
    const Wedge* corner = node == no_index || walkable_.is_link_end(node) ? nullptr : &mesh.wedges[node];
    found_.clear();
    Visitor<Enter> visitor{{}, walkable_, root.point, enter, found_};
    beams_from(mesh, root, [&](const Beam& beam) {
      visitor.enters({{}, {}, beam.edge}, triangle_of(beam.edge));
      for (const Index end : {mesh.origins[beam.edge], mesh.origins[next_edge(beam.edge)]})
        if (corner == nullptr || turns_at(*corner, mesh.points[end] - root.point) != no_turn) visitor.sees(end);
      if (corner == nullptr) {
        sweep(mesh, root.point, beam, pending_, visitor);
        return;
      }
      for (const Turn turn : {left_turn, right_turn})
        if (Beam part = beam; keep_after_turn(part, *corner, turn)) sweep(mesh, root.point, part, pending_, visitor);
    });
    return found_;
  }

  const std::vector<Index>& from(Place root, Index node) {
    return from(root, node, [](const Beam& /*beam*/, Index /*triangle*/) {});
  }

 private:
  template <typename Enter>
  struct Visitor : SweepVisitor {
    const Walkable& walkable;
    Vec2 root;
    const Enter& enter;
    std::vector<Index>& found;

    void enters(const Beam& beam, Index triangle) const {
      enter(beam, triangle);
      if (walkable.links.empty()) return;
      for (const Index end : walkable.link_ends[triangle])
        if (beam.holds(walkable.place_of(end).point - root)) found.push_back(end);
    }
    void sees(Index vertex) const {
      const Mesh& mesh = *walkable.mesh;
      if (turns_at(mesh.wedges[vertex], mesh.points[vertex] - root) != no_turn) found.push_back(vertex);
    }
  };

  const Walkable& walkable_;
  std::vector<Beam> pending_;
  std::vector<Index> found_;
};

}  // namespace skulk
