#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "navigation/planning/metric_data.h"
#include "navigation/planning/numbering.h"
#include "navigation/planning/terrain.h"
#include "world/cone.h"

namespace skulk::planning {

/// A body somewhere on a path.
struct Spot {
  Vec3 feet;
  Place place;  ///< Invalid in the air.
  bool crouching = false;
};

inline Spot spot_at(const Mesh& mesh, Place place) { return {mesh.position(place), place, mesh.ground(place).low}; }

/// How closely a cached value follows the place that it is asked for.
enum class Grain {
  coarse,  ///< It is that of the nearest point of a grid with the terrain's spacing.
  fine,    ///< The grid is four times as fine.
};

struct Reading {
  double value = -1;  ///< Below 0 until it is measured.
  /// At the fine grain: a field is infinite so near that a walk through here may touch that.
  bool beside_forbidden = false;
};

/// Measures one quantity for one body, and remembers what it found.
class Readings {
 public:
  Readings(const Terrain& terrain, std::shared_ptr<const Quantity> quantity);

  /// Forgets what has expired. With no clock, that is all that can change.
  Result<void> renew(std::optional<double> time);
  /// Never from the cache.
  double at(const Spot& spot);
  Reading near(Place place, Grain grain);
  /// An error if a field has given a bad value since `renew`.
  Result<void> check() const;

  const Quantity* quantity() const { return quantity_.get(); }

 private:
  struct Eye {
    Vec3 position;
    Cone cone;
  };

  double visibility(const Spot& spot) const;
  double cover(const Spot& spot) const;
  double top(const Spot& spot) const;
  /// The largest share of the body that an eye in range could see, whichever way it faced.
  double open_share(Vec3 feet, double top) const;

  const Terrain& terrain_;
  std::shared_ptr<const Quantity> quantity_;
  std::vector<Eye> eyes_;
  std::vector<View> views_;
  std::optional<double> period_;  // How many times the expiry had run out when the values were measured.
  std::optional<Error> fault_;
  Numbering cells_;
  std::vector<Reading> values_;  // By cell.
};

/// The readings of the quantities that were used last.
class ReadingsCache {
 public:
  explicit ReadingsCache(const Terrain& terrain) : terrain_(terrain) {}

  /// Starts a call of the user's. Readings that were handed out before may be gone.
  void begin(std::optional<double> time);
  Result<Readings*> of(const std::shared_ptr<const Quantity>& quantity);
  /// An error if a field has given a bad value since `begin`.
  Result<void> check() const;

 private:
  const Terrain& terrain_;
  std::vector<std::unique_ptr<Readings>> readings_;  // The latest first.
  std::size_t in_use_ = 0;
  std::optional<double> time_;
};

}  // namespace skulk::planning
