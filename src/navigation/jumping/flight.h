#pragma once

#include <optional>

#include "navigation/jump_arc.h"
#include "navigation/jumping/leaps.h"
#include "navigation/jumping/reach.h"
#include "world/world_data.h"

namespace skulk {

/// Turns leaps into jumps, by trying take-offs, landings and heights until an arc is clear.
class Flight {
 public:
  /// No arc may leave `area`.
  Flight(const WorldData& world, const Mesh& body_mesh, const Body& body, const Box& area);

  /// A jump both ways if the body can make both, and otherwise in the one direction that it can.
  std::optional<PlacedLink> fit(const Leap& leap) const;

 private:
  /// Where a jump may start or end.
  struct Stand {
    Place place;
    std::optional<bool> has_room;  ///< Found when it is first asked for.
  };

  bool has_room(Stand& stand, Blocks blocks) const;
  bool stays_on_piece(const Leap& leap) const;
  bool spans_gap(const Leap& leap) const;
  bool in_prospect(Vec3 from, Vec3 to, Blocks blocks) const;
  std::optional<PlacedLink> fly(Place from, Place to, bool both_ways, Blocks blocks) const;
  bool within_limits(double from, double to) const;
  Vec3 foot(const JumpArc& arc, std::size_t point, double highest) const;
  bool feet_clear(const JumpArc& arc, double highest, Blocks blocks) const;
  bool body_clear(const JumpArc& arc, Blocks blocks) const;

  const Mesh& mesh_;
  const Mesh& floor_;
  const Mesh* sight_;  // Null in 3D.
  const Body& body_;
  JumpReach reach_;
  Solids solids_;
  Sweep capsule_;  // With its margin, for feet at the origin.
  double sole_;    // Metres above the feet at which the ends of an arc count, since the mesh smooths over steps.
};

}  // namespace skulk
