#pragma once

namespace skulk {

/// How often something that calls for an answer got one.
struct Occasions {
  int count = 0;
  int answered = 0;
  int outright = 0;  ///< Of those answered: a pursuit by a kill, a shot from behind by facing it or shooting back.

  void add(bool was_answered, bool was_outright) { *this += {1, was_answered ? 1 : 0, was_outright ? 1 : 0}; }
  Occasions& operator+=(const Occasions& other) {
    count += other.count;
    answered += other.answered;
    outright += other.outright;
    return *this;
  }
};

/// What a seat did in a match, or the sum of several. docs/arena.md defines the measures.
struct ArenaTally {
  int matches = 0;
  int kills = 0;
  int deaths = 0;
  double damage = 0;
  double score = 0;
  double alive_seconds = 0;
  double stuck_seconds = 0;
  double returned_seconds = 0;  ///< For which it wanted to move and was back where it had been, however far it went.
  int switches = 0;
  int free_switches = 0;  ///< Of those, the ones away from a target that was still in sight and in reach.
  Occasions pursuits{};
  Occasions ambushes{};  ///< Shots from behind.

  double per_minute(int count) const { return 60 * count / alive_seconds; }
  ArenaTally& operator+=(const ArenaTally& other) {
    matches += other.matches;
    kills += other.kills;
    deaths += other.deaths;
    damage += other.damage;
    score += other.score;
    alive_seconds += other.alive_seconds;
    stuck_seconds += other.stuck_seconds;
    returned_seconds += other.returned_seconds;
    switches += other.switches;
    free_switches += other.free_switches;
    pursuits += other.pursuits;
    ambushes += other.ambushes;
    return *this;
  }
};

}  // namespace skulk
