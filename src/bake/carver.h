#pragma once

#include <map>
#include <memory>
#include <vector>

#include "geometry/carve.h"
#include "geometry/mesh.h"

namespace skulk {

/// When a storey is patched round its changes, rather than carved whole.
enum class Patching {
  when_quicker,  ///< If the mesh is large and the edit small.
  always,        ///< Whenever the patch fits.
};

/// How flat meshes were made.
struct Tally {
  int reused = 0;   ///< Meshes that were kept as they were.
  int patched = 0;  ///< Storeys.
  int whole = 0;    ///< Storeys that were carved whole, for any reason.
  int misfits = 0;  ///< Those of them for which a patch was made that did not fit.

  void add(const Tally& other) {
    reused += other.reused;
    patched += other.patched;
    whole += other.whole;
    misfits += other.misfits;
  }
};

/// One storey to carve.
struct Plan {
  Drawing drawing;
  /// The bounds of what came or went since the old mesh was carved: of whole outlines, or of each stroke.
  std::vector<Box> changes;
};

/// Makes flat meshes, with as much as it can of an older one.
struct Carver {
  Lattice lattice;
  double weld_distance = 0;  ///< Metres; with 0, nothing is welded.
  Patching patching = Patching::when_quicker;

  /// `plans` are by elevation. `old` is null, or was carved with the same lattice and weld distance.
  Result<std::shared_ptr<const Mesh>> carve(std::map<double, Plan> plans, const std::shared_ptr<const Mesh>& old,
                                            Tally& tally) const;
};

bool is_worth_patching(const Mesh& old, Patching patching);

/// The bounds of each stroke that one drawing has more often than the other. Both must be of a single outline.
std::vector<Box> strokes_in_only_one(const Drawing& first, const Drawing& second, Lattice lattice);

}  // namespace skulk
