#pragma once

#include <span>
#include <vector>

#include "geometry/beam.h"
#include "navigation/planning/crates.h"
#include "navigation/planning/numbering.h"

namespace skulk::planning {

/// A graph of places on a body's mesh, made as it is searched. First come its anchors: the corners of walls and
/// crates, the ends of links, and markers. The rest are points of a grid, whose step doubles with the distance from
/// the nearest wall. A grid point just off the mesh is moved onto it, so even the narrowest passage has samples.
///
/// The numbers of grid samples depend on earlier searches, so they must decide nothing.
class Samples {
 public:
  enum class Role { grid, corner, crate_corner, crate_face, link_end, marker };
  struct Sample {
    Place place;
    Role role = Role::grid;
    Index item = 0;  ///< The walkable's node, the marker, or four times the crate plus its side.
  };
  /// A straight walk.
  struct Hop {
    Index to;
    float metres;
    float seconds;
  };
  struct Surroundings {
    std::span<const Hop> hops;  ///< Valid until the next call of `around`.
    double reach;               ///< Metres within which a goal should be looked for.
  };

  Samples(Terrain& terrain, const Crates& crates);

  Sample operator[](Index sample) const { return samples_[sample]; }
  /// The anchor at one of the walkable's link nodes.
  Index at_link(Index node) const { return node - terrain_.walkable().vertex_count(); }
  /// The grid sample nearest to a place, in its own triangle.
  Index nearest(Place place);
  Surroundings around(Index sample);
  /// Of a place that is no sample.
  Surroundings around(Place place);
  /// Frees the grid if it has grown large. No sample's number may be in use.
  void trim();

 private:
  struct Known {
    Index first = no_index;
    Index count = 0;
    double reach = 0;
  };
  Index grid_sample(Vec2 point, Index triangle);
  /// Fills `fresh_`, and gives the reach.
  double explore(Place place);
  void explore_grid(Place place, double step);
  void explore_anchors(Place place, double reach);
  void add_hop(Place from, Index to);

  Terrain& terrain_;
  double widest_step_;  // Metres.
  std::vector<Sample> samples_;
  Index anchor_count_ = 0;
  Buckets anchors_;
  Numbering grid_;
  std::vector<Known> known_;  // By sample.
  std::vector<Hop> hops_;
  std::vector<Hop> fresh_;
  std::vector<std::pair<double, Index>> near_;
  std::vector<Beam> pending_;
};

}  // namespace skulk::planning
