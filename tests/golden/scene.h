#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/digest.h"
#include "must.h"
#include "skulk/bot.h"

namespace skulk::golden {

inline constexpr double tick_seconds = 0.02;
inline constexpr std::uint32_t all_ticks = 10'000;
inline constexpr std::uint32_t midway = all_ticks / 2;

struct Stage {
  World world;
  std::vector<Vec3> places;  ///< Points of the floor, each with a way to and from the first.

  /// Successive numbers give places that lie far apart.
  Vec3 place(std::size_t number) const { return places[number * (places.size() * 3 / 8 + 1) % places.size()]; }
};

/// All that the host keeps from tick to tick.
struct HostState {
  std::uint32_t tick = 0;
  std::vector<Fighter> bodies;
  Digest digest;
  std::uint32_t deeds = 0;  ///< How often the thing happened that the scene is about.
};

using Snapshots = std::vector<std::vector<std::byte>>;

/// A small game. It keeps nothing of its own but Skulk's objects, so those and a `HostState` are a whole saved game.
class Scene {
 public:
  virtual ~Scene() = default;
  virtual void tick(HostState& host) = 0;
  virtual Snapshots save() const = 0;
};

/// With no snapshots, each starts its scene and gives the host its bodies. With them, it carries on.
std::unique_ptr<Scene> make_patrol(const Stage& stage, HostState& host, const Snapshots& saved);
std::unique_ptr<Scene> make_search(const Stage& stage, HostState& host, const Snapshots& saved);
std::unique_ptr<Scene> make_sneak(const Stage& stage, HostState& host, const Snapshots& saved);
std::unique_ptr<Scene> make_arena(const Stage& stage, HostState& host, const Snapshots& saved);

/// Does as the intent says, and hashes where that leads.
inline void move_body(Fighter& body, const Intent& intent, Digest& digest) {
  body.velocity = intent.velocity;
  const Vec3 next = body.pose.position + intent.velocity * tick_seconds;
  body.pose = {intent.action == Action::teleport ? intent.action_target : next, intent.heading};
  for (const double number : {next.x, next.y, next.z, intent.heading}) digest.add(number);
  digest.add_bits(static_cast<std::uint64_t>(intent.action));
}

}  // namespace skulk::golden
