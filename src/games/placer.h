#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/random.h"
#include "games/round.h"
#include "world/walkable.h"

namespace skulk {

/// Chooses where bodies start, among spots that are at first the corners of the guards' largest circuit.
class Placer {
 public:
  static Result<Placer> create(const World& world, const Body& body);

  const Walkable& walkable() const { return *walkable_; }
  const std::vector<Vec3>& spots() const { return spots_; }
  /// Takes other spots, of which there must be some, and forgets all that it has noted.
  void choose_among(std::vector<Vec3> spots);
  /// Somebody stands at each of these.
  void note(std::span<const Vec3> positions);
  /// The spot that is farthest by path from all who were noted.
  Vec3 farthest() const;
  /// The farthest spot that suits a guard's orders; a random one if nobody was noted, or if all are taken.
  Vec3 choose(const Orders& orders, Random& random);
  /// Chooses for each guard in turn, and notes all but the last.
  std::vector<Pose> spread_guards(const RoundDef& def, int round);

 private:
  Placer(World world, std::shared_ptr<const Walkable> walkable, Pathfinder finder);
  std::optional<Vec3> stand(Vec3 point);

  World world_;
  std::shared_ptr<const Walkable> walkable_;
  Pathfinder finder_;
  std::vector<Vec3> spots_;
  std::vector<double> gaps_;  // Metres to the nearest who was noted.
  bool noted_ = false;
};

}  // namespace skulk
