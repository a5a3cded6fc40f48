#pragma once

#include <array>
#include <vector>

#include "geometry/triangles.h"

namespace skulk {

/// Triangles that stay constrained Delaunay as points and edges are added. All points must be lattice points.
class Delaunay {
 public:
  /// Triangulates distinct `points`, which keep their numbers, and the corners of a box `margin` metres beyond them.
  Delaunay(std::vector<Vec2> points, double margin);
  explicit Delaunay(Triangles triangles);

  /// Makes a chain of edges run straight from one vertex to another and stay there, and adds them to
  /// `edges`. False if it would cross an edge that was fixed before.
  bool fix(Index from, Index to, std::vector<std::array<Index, 2>>& edges);
  /// Adds a vertex on or very near a wall edge that starts at `from`. False if that would fold a triangle over.
  bool split_wall(Index from, Vec2 point);

  /// Flips edges until all are Delaunay, for triangles that were handed in otherwise.
  void even_out();

  /// The edge from one vertex to another, or `no_index`.
  Index edge_between(Index from, Index to) const;
  const Triangles& triangles() const { return mesh_; }

 private:
  /// What lies beyond an edge; it is carried over when the edge moves to another slot.
  struct Side {
    Index origin = no_index;
    Index twin = no_index;
    bool fixed = false;
  };

  Side side_at(Index edge) const { return {mesh_.origins[edge], mesh_.twins[edge], fixed_[edge]}; }
  void set_triangle(Index triangle, const std::array<Side, 3>& sides);
  Index add_triangle();
  Index find_triangle(Vec2 point, Index start) const;
  void insert(Index vertex, Index triangle);
  void flip(Index edge);
  void restore_delaunay();
  Index first_on_way(Index from, Index to, std::vector<std::array<Index, 2>>& crossed) const;
  void clear_way(Index from, Index to, std::vector<std::array<Index, 2>>& crossed);
  template <typename Test>
  Index find_leaving(Index vertex, const Test& test) const;

  Triangles mesh_;
  std::vector<bool> fixed_;     // By edge.
  std::vector<Index> leaving_;  // By vertex: one edge that starts there.
  std::vector<Index> suspect_;  // Edges that may need a flip.
};

}  // namespace skulk
