#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/foresight_lattice.h"
#include "games/sneak_round.h"

namespace skulk {

/// A lattice with one round's start, goal and keys. The start, and points on the rim of the goal's reach, are nodes
/// after the lattice's own.
class ForesightCourse {
 public:
  using Move = ForesightLattice::Move;
  /// One bit for each key that it may fetch.
  using Keys = std::uint8_t;

  ForesightCourse(const ForesightLattice& lattice, const SneakRoundDef& def, const SneakStart& start);

  Index size() const { return count_of(known_); }
  Index start() const { return lattice_.size(); }
  Vec3 position(Index node) const { return node < start() ? lattice_.positions[node] : ends_[node - start()]; }
  template <typename Visit>
  void each_move(Index node, const Visit& visit) const {
    if (node < start())
      for (const Move& move : lattice_.moves[node]) visit(move);
    for (const Move& move : end_moves_[node]) visit(move);
  }
  double ticks_for(const Move& move) const { return move.metres / pace_; }
  double ticks_to_open(Index door) const { return lattice_.doors.def(door).seconds / standard_tick; }

  /// Ticks from the start and to the goal with no guard or door in the way; infinity if there is no way.
  double soonest(Index node) const { return known_[node].soonest; }
  double rest(Index node) const { return known_[node].rest; }

  /// How many sets of keys there are.
  Index key_sets() const { return 1U << fetched_.size(); }
  Keys keys_at(Index node) const { return known_[node].keys; }
  bool unlocks(Keys keys, Index door) const { return (locks_[door] & ~keys) == 0; }

 private:
  struct Known {
    double soonest = infinity;
    double rest = infinity;
    Keys keys = 0;
  };

  void join_ends(const SneakStart& start);
  void lay_keys(const std::vector<std::string>& held);

  const ForesightLattice& lattice_;
  double pace_;  // Metres a tick.
  std::vector<Vec3> ends_;
  Lists<Move> end_moves_;
  std::vector<Known> known_;          // By node.
  std::vector<std::string> fetched_;  // The names of the keys that have a bit.
  std::vector<Keys> locks_;           // By door: what it needs when it is locked.
};

}  // namespace skulk
