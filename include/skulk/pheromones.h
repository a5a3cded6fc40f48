#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/agent.h"
#include "skulk/error.h"
#include "skulk/world.h"

namespace skulk {

/// A signed number on each cell of the floor, which fades and spreads.
struct PheromoneLayer {
  static constexpr double lasting = std::numeric_limits<double>::infinity();

  std::string name{};
  double half_life = 30;  ///< Seconds, above 0. With `lasting`, nothing evaporates.
  double spread = 0.2;    ///< 0 to 1: the share of a cell's pheromone that goes to its neighbours in a second.
  double cap = 1000;      ///< Above 0, at most 1e30. A cell holds no more than this, of either sign.
};

struct PheromoneDef {
  std::vector<PheromoneLayer> layers{};
  double cell_size = 1;  ///< Metres, 0.05 to 100.
  double period = 0.25;  ///< Seconds between updates, 0.001 to 3600.
  /// With 0 the map covers the level, and can be shared. Otherwise it is one bot's own, and keeps only what lies within
  /// so many metres of the last `centre_on`.
  double radius = 0;
};

struct LayerWeight {
  std::size_t layer = 0;
  double weight = 1;
};

/// How someone reads the layers.
struct Blend {
  std::span<const LayerWeight> weights{};
  AgentId reader{};  ///< What it deposited itself is left out.
};

struct AttractionDef {
  double radius = 15;   ///< Metres, above 0. Cells farther off do not pull.
  double exponent = 1;  ///< 0 to 8. A cell pulls with its value over its distance to this power.
};

/// A summary of what has happened where, in layers. It spreads only where one could walk. Any number of threads may read
/// it while none changes it.
class Pheromones {
 public:
  static Result<Pheromones> create(const World& world, PheromoneDef def);
  Pheromones(const Pheromones& other);
  Pheromones(Pheromones&& other) noexcept;
  Pheromones& operator=(const Pheromones& other);
  Pheromones& operator=(Pheromones&& other) noexcept;
  ~Pheromones();

  const PheromoneDef& def() const;
  std::optional<std::size_t> layer(std::string_view name) const;

  /// Adds to the cell under a point at once, and says whether there is one. For an event, call it once; for an entity,
  /// call it each tick with a rate times the tick's seconds.
  Result<bool> deposit(std::size_t layer, Vec3 position, double amount, AgentId source = {});
  /// Advances by `seconds`, from 0 to 3600.
  Result<void> step(double seconds);
  /// Moves the area that a private map keeps. What falls outside it is forgotten.
  Result<void> centre_on(Vec3 position);

  /// The weighted sum in the cell under a point, or 0 if there is none.
  double value_at(Vec3 position, const Blend& blend) const;
  /// The sum of the pulls of the cells round a point. A negative cell pushes.
  Vec3 attraction(Vec3 position, const Blend& blend, const AttractionDef& def = {}) const;

  /// A point of the floor in each cell.
  std::span<const Vec3> cells() const;
  /// Overwrites `values` with the weighted sum in each of `cells`.
  void read(const Blend& blend, std::vector<float>& values) const;

  /// Its state, without the definition.
  std::vector<std::byte> save() const;
  /// Continues bit for bit as the saved one would, given the same definition.
  static Result<Pheromones> restore(const World& world, PheromoneDef def, std::span<const std::byte> snapshot);

 private:
  struct Data;
  explicit Pheromones(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
