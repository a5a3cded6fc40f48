#pragma once

#include <vector>

#include "behaviour/best_site.h"
#include "behaviour/errands.h"
#include "behaviour/patrol/method.h"
#include "knowledge/vismesh.h"

namespace skulk {

/// Convex pieces, staleness, best site: section 3.4 of the thesis.
class VisMeshPatrol : public Method {
 public:
  explicit VisMeshPatrol(Beat& beat);

  void observe() override;
  void direct(Guard& guard) override;
  void heed(const SightingMap& sightings) override;
  void inherit(Method& old, Vec3 shift) override;
  void transfer(Archive& archive) override;
  double staleness(Vec3 point) override;

  /// Takes the guard's present view out of the mesh, and the piece that it went for if that has come through whole.
  void close_errand(const Guard& guard, Progress progress, const Errand& ended);

  /// Sends a guard to the fittest piece for which `wanted(piece)` holds. False if there is none.
  /// Its errand's site is the piece's space.
  template <typename Wanted>
  bool assign(Guard& guard, const Wanted& wanted) {
    if (chooser_.begin(guard).empty()) return false;
    offers_.clear();
    mesh_.each_space(chooser_.horizon_box(), [&](Index space) {
      mesh_.each_piece(space, [&](VisMesh::Piece& piece) {
        if (piece.area < smallest_) return;
        const Vec3 centroid = raised(piece.shape.centroid(), mesh_.spaces()[space].elevation);
        if (piece.anchor == no_index) piece.anchor = beat().anchor(centroid);
        if (chooser_.within_horizon(piece.anchor) && wanted(piece)) offer(guard, {space, centroid}, piece);
      });
    });
    return send(guard);
  }

  VisMesh& mesh() { return mesh_; }

 private:
  void offer(const Guard& guard, const Errand& errand, const VisMesh::Piece& piece);
  bool send(Guard& guard);
  void renew_important();

  VisMesh mesh_;
  BestSite chooser_;
  std::vector<Errand> offers_;
  std::vector<double> importance_;                   // By space, from the regions. Empty if all are 1.
  std::vector<std::pair<Index, double>> important_;  // Spaces that matter more than usual now, and how much.
  // Square metres. Most smaller pieces were seen between two updates, and a guard who went for them would only spin.
  double smallest_ = squared(0.12 * beat().grain);
  double update_at_ = 0;
};

}  // namespace skulk
