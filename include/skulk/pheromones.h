#pragma once

#include <cstddef>
#include <cstdint>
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
  double half_life = 30;  ///< Seconds, 0.001 or more. With `lasting`, nothing evaporates.
  double spread = 0.2;    ///< 0 to 1: the rate, as a share a second, at which a cell gives to its neighbours.
  double cap = 1000;      ///< 1e-6 to 1e30. A cell holds no more than this, of either sign.
};

struct PheromoneDef {
  std::vector<PheromoneLayer> layers{};  ///< 1 to 64. No two have the same name, unless it is empty.
  double cell_size = 1;                  ///< Metres, 0.05 to 100.
  double period = 0.25;                  ///< Seconds between updates, 0.001 to 3600.
  /// With 0 the map covers the level, and can be shared. Otherwise it is one bot's own, and keeps only what lies within
  /// so many metres of the last `centre_on`, as seen from above. At most 1e6.
  double radius = 0;
  /// 0 to 1024: how many sources each layer can leave out for their own reading. Each costs as much as the layer. One
  /// more takes the place of whichever has been quiet longest, if for a whole update, and else counts as nobody.
  std::uint32_t sources = 32;
};

/// One whose layer does not exist, or whose weight is not finite, counts for nothing.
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
  double radius = 15;   ///< Metres, as seen from above; at most 512 cells count. Cells farther off do not pull.
  double exponent = 1;  ///< 0 to 8. A cell pulls with its value over its distance to this power.
};

/// A cell that holds more than 0, and more than its neighbours.
struct Peak {
  Vec3 position{};
  double value = 0;
  std::size_t cell = 0;  ///< Which of `cells`.
};

struct PeaksDef {
  std::size_t count = 8;  ///< The most to give.
  double separation = 4;  ///< Metres. A peak this near a higher one is left out.
};

/// A summary of what has happened where, in layers. It spreads only where one could walk. Any number of threads may
/// read it while none changes it. Copies share the layout of the cells, so make each bot's own map by copying one.
class Pheromones {
 public:
  static Result<Pheromones> create(const World& world, PheromoneDef def);
  Pheromones(const Pheromones& other);
  Pheromones(Pheromones&& other) noexcept;
  Pheromones& operator=(const Pheromones& other);
  Pheromones& operator=(Pheromones&& other) noexcept;
  ~Pheromones();

  const PheromoneDef& def() const;
  Up up() const;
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
  /// The sum of the pulls of the cells round a point. A negative cell pushes. Only those count that one could walk to
  /// without turning back along either axis, so nothing pulls from behind a wall or from another floor.
  Vec3 attraction(Vec3 position, const Blend& blend, const AttractionDef& def = {}) const;
  /// Overwrites `peaks`, highest first.
  void peaks(const Blend& blend, const PeaksDef& def, std::vector<Peak>& peaks) const;

  /// A point of the floor in each cell of the level.
  std::span<const Vec3> cells() const;
  /// Which of them is under a point. That is most of the cost of `value_at`, so keep it for a point that is read often.
  std::optional<std::size_t> cell_at(Vec3 position) const;
  /// The weighted sum in one of them, or 0 if there is none.
  double value_in(std::size_t cell, const Blend& blend) const;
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
