#pragma once

#include <memory>
#include <vector>

#include "games/sneak_round.h"

namespace skulk {

struct ForesightLattice;

/// Whether an intruder who knew every move that the guards will make could win a sneak round: a ceiling on any method.
/// It plays the patrol with no intruder, and searches space and time on a fine lattice against the round's own rule of
/// sight, tick by tick. Sight is always the bare cone, and guards take no notice of a door that the intruder opens.
class Foresight {
 public:
  /// It serves every round in this world with the same shape of body and the same speed of intruder.
  static Result<Foresight> create(const World& world, const SneakRoundDef& def);

  /// Where the intruder's feet are at each tick of the earliest win that it finds; empty if it finds none. Any number
  /// of threads may call these at once.
  Result<std::vector<Vec3>> find_way(const SneakRoundDef& def, int round) const;
  Result<bool> winnable(const SneakRoundDef& def, int round) const {
    return find_way(def, round).map([](const std::vector<Vec3>& way) { return !way.empty(); });
  }

 private:
  Foresight(World world, std::shared_ptr<const ForesightLattice> lattice);

  World world_;
  std::shared_ptr<const ForesightLattice> lattice_;
};

}  // namespace skulk
