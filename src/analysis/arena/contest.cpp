#include "analysis/arena/contest.h"

#include <algorithm>

#include "analysis/arena/match_meter.h"
#include "core/failure.h"
#include "core/random.h"
#include "games/round.h"

namespace skulk {

int Contest::ticks() const { return static_cast<int>(std::lround(seconds / standard_tick)); }

std::string player_name(int player) { return player == no_seat ? "" : "p" + std::to_string(player); }

Result<std::vector<ArenaTally>> play_contest_round(const Contest& contest, int round, const MatchWatch& watch) {
  std::vector<SeatDef> seats(contest.players.size());
  for (int seat = 0; seat < contest.size(); ++seat) seats[seat] = contest.players[contest.player_in(seat, round)].seat;
  auto match = Match::create(contest.ground, seats, Random(contest.seed, round).bits());
  if (!match) return failure(match);
  MatchMeter meter(match->arena().world(), match->arena().rules());
  for (int tick = 0; tick <= contest.ticks(); ++tick) {
    if (const auto stepped = tick > 0 ? match->step(standard_tick) : Result<void>(); !stepped) return failure(stepped);
    meter.add(match->arena().characters(), match->events());
    if (watch) watch(tick, *match);
  }
  std::vector<ArenaTally> tallies = meter.tallies();
  std::rotate(tallies.begin(), tallies.begin() + contest.seat_of_player(0, round), tallies.end());
  return tallies;
}

}  // namespace skulk
