#pragma once

#include <optional>
#include <span>
#include <vector>

#include "knowledge/noticing.h"
#include "knowledge/rival.h"
#include "skulk/sneak.h"
#include "world/sound.h"

namespace skulk {

/// Holds all the guards and cameras that the host has given a sneaker, and lets through those that it may know of.
/// Points are the world's own.
class Lookout {
 public:
  /// All must outlive it.
  Lookout(const WorldData& world, const Doorways& doors, const Surroundings& surroundings, const SneakDef& def);

  /// They come in the order `by_id`. It works out how fast each is turning.
  void set_present(std::span<Rival> present, double now);
  /// Brings up to date what a body that stands so knows.
  void update(const Pose& pose, Stance stance, double now, std::vector<Rival>& known);

  void inherit(const Lookout& old, Vec3 shift);
  void transfer(Archive& archive, double now);

 private:
  bool sees(const Observer& observer, const Rival& rival) const;
  bool hears(Vec3 feet, const Rival& rival);
  void forget(const Observer& observer, double now, std::vector<Rival>& known) const;

  const WorldData& world_;
  const Doorways& doors_;
  const SneakDef& def_;
  Noticing noticing_;
  Acoustics acoustics_;
  std::vector<Rival> present_;
  double listen_at_ = 0;
};

/// A point to keep an eye on, for one who has only its own senses: mostly the nearest guard that it knows of, and with
/// none each side in turn. `course` is the way that it walks, in degrees, if it does.
Vec2 point_to_watch(Vec3 feet, std::optional<double> course, double now, std::span<const Rival> known);

}  // namespace skulk
