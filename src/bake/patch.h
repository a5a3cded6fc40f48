#pragma once

#include <optional>
#include <span>
#include <vector>

#include "geometry/carve.h"
#include "geometry/mesh.h"

namespace skulk {

inline Box stroke_box(const Stroke& stroke) {
  Box box{stroke.from, stroke.from};
  box.add(stroke.to);
  return box;
}

/// The triangles of one storey of a flat mesh that an edit touches.
class Cavity {
 public:
  /// Nothing if the changes are too many and scattered. The mesh must outlive the cavity.
  static std::optional<Cavity> find(const Mesh& mesh, double elevation, std::span<const Box> changes,
                                    double weld_distance);

  Index triangle_count() const { return count_of(triangles_); }
  /// The whole storey, with the walls that carving `drawing` would give it; or nothing if those in the cavity do not
  /// meet the old ones round it. The drawing is not yet welded. A wall that has become straight may keep a vertex.
  std::optional<Triangles> patch(const Drawing& drawing) const;

 private:
  /// Changes whose walls may run into each other, and so are carved together.
  struct Site {
    Box window;  ///< Holds the changes and, with a margin, each old wall that touches one.
    std::vector<Box> changes;
  };

  Cavity(const Mesh& mesh, double elevation, double weld_distance);
  Box padded(const Box& box) const;
  bool holds(Index triangle) const;
  bool add_new_walls(const Drawing& drawing, const Site& site, std::vector<Stroke>& border) const;
  std::optional<Triangles> stitch(const Triangles& filling, const std::vector<Stroke>& border) const;

  const Mesh* mesh_;
  double elevation_;
  double weld_distance_;
  std::vector<Site> sites_;
  std::vector<Index> triangles_;  // Rising.
};

}  // namespace skulk
