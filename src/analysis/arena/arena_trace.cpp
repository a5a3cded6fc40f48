#include "analysis/arena/arena_trace.h"

#include "analysis/arena/arena_words.h"
#include "core/failure.h"
#include "games/round.h"

namespace skulk {

Result<ArenaTrace> ArenaTrace::open(const std::string& path) {
  auto files = TraceFiles::open(path, "health,weapon,fired,moving,airborne,target,doing", "attack");
  if (!files) return failure(files);
  return ArenaTrace(std::move(*files));
}

void ArenaTrace::add(const Contest& contest, int round, int tick, const Match& match) {
  const Arena& arena = match.arena();
  const auto name_in = [&](int seat) { return player_name(contest.player_in(seat, round)); };
  const auto bit = [](bool on) { return on ? "1" : "0"; };
  files_.set_time(round, tick * standard_tick);
  for (int player = 0; player < contest.size(); ++player) {
    const int seat = contest.seat_of_player(player, round);
    const Character& character = arena.characters()[seat];
    if (!character.alive) continue;
    files_.pose_row(player_name(player), match.is_played(seat) ? "human" : "bot", character.pose)
        .number(character.health, 1)
        .words(arena.rules().weapons[character.weapon].name)
        .words(bit(character.fired != AttackKind::none))
        .words(bit(character.wants_to_move))
        .words(bit(character.airborne))
        .words(name_in(character.target))
        .words(match.doing(seat))
        .end();
  }
  for (const ArenaEvent& event : match.events()) {
    TraceRow row = files_.event_row(word_for(event.kind, arena_event_words), name_in(event.seat), name_in(event.other));
    (event.value == 0 ? row.words("") : row.number(event.value, 2))
        .words(event.item)
        .point(event.position)
        .words(word_for(event.attack, attack_words))
        .end();
  }
}

}  // namespace skulk
