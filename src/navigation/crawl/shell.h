#pragma once

#include <optional>
#include <vector>

#include "navigation/crawl/grip.h"
#include "world/world_data.h"

namespace skulk {

/// Where the middle of a crawler can be: a little more than its radius off every surface that it can hold.
class Shell {
 public:
  Shell(const WorldData& world, const Body& body);

  /// Metres between the points of the lattice by which the shell is searched.
  double spacing() const { return spacing_; }
  /// The grip for a point of that lattice, if it is in the one layer of them that runs along the shell.
  std::optional<Grip> at_lattice_point(Vec3 point);
  /// The nearest grip to a point that may be on a surface, or just behind it.
  std::optional<Grip> nearest(Vec3 point, double reach);
  /// Adds the grips of a direct way over the surface, without `from`. It may add some and then fail.
  bool join(const Grip& from, const Grip& to, std::vector<Grip>& way);
  /// In a hollow corner the body touches two surfaces. Gives the hold at `corner` on the one that leads to `other`, if
  /// that is not the one it has.
  std::optional<Grip> regrip(const Grip& corner, const Grip& other);

 private:
  bool can_hold(const Facet& facet) const;
  bool is_over_floor(Vec3 centre) const;
  std::optional<Grip> hold(Vec3 centre, const Contact& contact);
  std::optional<Grip> hold_within(Vec3 centre, double reach);
  std::optional<Grip> settle(Vec3 point, double reach);
  std::optional<Grip> make_room(Vec3 centre, const Facet& support);
  std::optional<Grip> rest_near(Vec3 spot, const Facet& facet);
  bool clear(Vec3 from, Vec3 to) const;
  std::optional<Grip> halfway(const Grip& from, const Grip& to, bool obstructed);

  struct Leg {
    Grip end;
    int splits_left;
  };

  const Solids& solids_;
  std::vector<bool> holdable_;  // By surface.
  double radius_;               // Metres, as are the next three.
  double hover_;                // From the surface to the middle. The excess lets straight moves round an edge.
  double grasp_;                // The most that the middle is from a surface during a move.
  double spacing_;
  std::vector<const Facet*> found_;
  std::vector<const Facet*> near_;
  std::vector<Leg> legs_;
};

}  // namespace skulk
