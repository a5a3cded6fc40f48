#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "analysis/arena/tally.h"
#include "games/arena/match.h"

namespace skulk {

/// One who plays every round of a contest.
struct Contestant {
  std::string kind;  ///< Those with the same are summed up together.
  SeatDef seat;
};

/// Matches between the same players, who move on by one seat after each, so that no seat favours any.
struct Contest {
  std::shared_ptr<const ArenaGround> ground;
  std::vector<Contestant> players;
  double seconds = 0;
  std::uint64_t seed = 1;  ///< With the round's number, it fixes the whole round.

  int size() const { return static_cast<int>(players.size()); }
  int ticks() const;
  int seat_of_player(int player, int round) const { return (player + round) % size(); }
  /// `no_seat` stays as it is.
  int player_in(int seat, int round) const {
    return seat == no_seat ? no_seat : (seat + size() - round % size()) % size();
  }
};

/// What traces and answers call a player: p0, p1 and so on. Empty for `no_seat`.
std::string player_name(int player);

/// Called with the start as tick 0, and after each tick. It may set minds explaining, and must change nothing else.
using MatchWatch = std::function<void(int tick, Match& match)>;

/// The tallies are by player. Rounds may be played on several threads at once.
Result<std::vector<ArenaTally>> play_contest_round(const Contest& contest, int round, const MatchWatch& watch = {});

}  // namespace skulk
