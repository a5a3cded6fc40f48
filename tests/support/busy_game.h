#pragma once

#include <vector>

#include "core/random.h"
#include "skulk/director.h"

namespace skulk::testing {

struct BusyDef {
  std::uint64_t seed = 1;
  PatrolMethod patrol = PatrolMethod::lookahead;
  SearchMethod search = SearchMethod::lookahead;
  double tick = 0.1;
  double pace = 2;          ///< Seconds between happenings, on average.
  double busy_share = 1;    ///< Of every ten minutes. In the rest there is no intruder, and nothing happens.
  double rebuild_pace = 0;  ///< Seconds between changes of the world, in which doors come and go. With 0, none.
};

/// A game in six rooms in which everything comes and goes: guards, some with minds, intruders, cameras, evidence,
/// noises, smoke and doors. It holds no director, so that a copy of it can go on with a restored one. It needs no test
/// framework, and throws if a call fails that should not.
class BusyGame {
 public:
  explicit BusyGame(const BusyDef& def);

  /// With three guards.
  Director start();
  void play_tick(Director& director);
  /// Plays for that long. Then, so that like is compared with like, it gives `heap_bytes` in the first world, with
  /// nobody left but the first guard, who is never removed.
  long play_and_measure(Director& director, double seconds);

  const World& world() const { return worlds_[world_]; }
  const std::vector<World>& worlds() const { return worlds_; }

 private:
  struct Actor {
    AgentId id;
    Pose pose;
    Vec3 goal{};  ///< Of an intruder.
  };

  Vec3 anywhere();
  void add_guard(Director& director);
  void change_cast(Director& director);
  void change_scene(Director& director);
  void order_guard(Director& director);
  void move_bodies(Director& director);

  BusyDef def_;
  Random random_;
  std::vector<World> worlds_;
  std::size_t world_ = 0;
  std::vector<Actor> guards_;
  std::vector<Actor> intruders_;
  std::vector<AgentId> cameras_;
  std::vector<EvidenceId> evidence_;
};

}  // namespace skulk::testing
