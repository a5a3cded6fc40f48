#pragma once

#include <span>
#include <string>
#include <vector>

#include "knowledge/combat/fighter_view.h"

namespace skulk {

/// A pickup as a bot believes it to be.
struct Supply {
  std::uint64_t id = 0;
  Index kind = 0;  ///< Among the bot's.
  Vec3 position;   ///< The world's own.
  bool returns = false;
  double back_at = 0;  ///< The time from which it expects it to be there.
};

/// A bot's memory of pickups. It expects one that comes back to be there until it has seen otherwise, and times its
/// return from then.
class Supplies {
 public:
  explicit Supplies(const std::vector<std::string>& kinds) : kinds_(kinds) {}

  void look(const FighterView& view, std::span<const Pickup> pickups, double now);
  std::span<const Supply> all() const { return supplies_; }
  void transfer(Archive& archive);

 private:
  void learn(const FighterView& view, const Pickup& pickup);

  const std::vector<std::string>& kinds_;
  std::vector<Supply> supplies_;  // By rising id.
  std::vector<bool> listed_;      // By supply, during a look.
};

}  // namespace skulk
