#pragma once

#include <span>
#include <vector>

#include "knowledge/combat/enemies.h"

namespace skulk {

/// A hazard that has come down near a bot.
struct Danger {
  Hazard hazard;  ///< In the world's own coordinates.
  double known_from = 0;
};

/// The hazards that a bot knows of: those near enough to be heard landing.
class Dangers {
 public:
  void update(const Frame& frame, const BotDef& def, std::span<const Hazard> hazards, Vec3 feet, double now);
  /// Whether its reaction time to one has run out since `before`.
  bool startled(double now, double before) const;
  /// Metres by which a point is inside the worst that it has reacted to; negative outside them all.
  double depth(Vec3 point, double now) const;

  std::span<const Danger> all() const { return dangers_; }
  void clear() { dangers_.clear(); }
  void transfer(Archive& archive);

 private:
  std::vector<Danger> dangers_;
};

}  // namespace skulk
