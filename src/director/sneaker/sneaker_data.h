#pragma once

#include <memory>
#include <vector>

#include "behaviour/sneak/tactic.h"
#include "director/sneaker/objective.h"
#include "knowledge/rival_lookout.h"
#include "skulk/sneak.h"

namespace skulk {

struct Sneaker::Data {
  Data(World world, const std::shared_ptr<const Walkable>& walkable, const SneakDef& def);

  /// With its ground, which is that of `like` if it serves; but as yet with no pose and no tactic.
  static Result<std::unique_ptr<Data>> make(const World& world, const SneakDef& def, const Data* like);
  static Result<Sneaker> start(const World& world, const Pose& pose, const SneakDef& def, const Data* like);

  /// Does nothing unless it is opening a door or taking a key.
  void end_work(bool done);
  /// Ends the work whose time is up, that the host has kept waiting too long, or that it has been moved away from.
  void tend_work();
  void set_keys(std::vector<std::string> keys);
  void transfer(Archive& archive);

  World world;
  Prowl prowl;
  Lookout lookout;
  Objective objective;
  std::shared_ptr<const SneakGround> ground;
  std::unique_ptr<Tactic> tactic;
  Intent move;                     ///< Of the last step: only its velocity and heading.
  Action finished = Action::none;  ///< As in SneakProgress.
  Index finished_item = no_index;
  std::vector<Rival> incoming;  ///< Working memory.
};

/// Names the first setting that is out of range.
Result<void> check_def(const SneakDef& def);
void transfer(Archive& archive, SneakDef& def);

}  // namespace skulk
