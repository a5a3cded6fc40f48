#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/arena/contest.h"
#include "analysis/arena/decisions.h"
#include "analysis/arena/layer_film.h"
#include "analysis/floors.h"
#include "analysis/series.h"

namespace skulk {

/// One match, recorded by player for page/arena/match.js.
class ArenaReplay {
 public:
  /// The contest must outlive it.
  ArenaReplay(const Contest& contest, int round);

  /// Call for each tick. It sets the minds explaining.
  void add(int tick, Match& match);
  /// Sets its parts on a JSON object.
  JsonText with_text(JsonText object, const World& world, const Floors& floors) const;

 private:
  struct Player {
    std::vector<Pose> poses;
    std::map<std::string_view, Series> series;
    DecisionWatch decider;
    int next_reason = 0;  // The first tick at which another may be kept.
    bool reason_due = false;
    JsonText reasons = JsonText::list();
  };
  struct Happening {
    int tick = 0;
    ArenaEvent event;  // Its seats are players, and its item is `item`.
    int item = 0;
  };
  /// A stay of a pickup or a grenade on the map, in ticks.
  struct Stay {
    int kind = 0;
    Vec3 position;
    double radius = 0;
    int from = 0;
    int until = 0;
  };

  /// Its place in the page's list of words.
  int word(std::string_view text);
  void sample(int tick, Match& match, int player);
  JsonText reason_text(int tick, const Explanation& explanation);
  void note_stay(int tick, std::uint64_t id, std::string_view kind, Vec3 position, double radius);

  const Contest& contest_;
  int round_;
  int stride_;  // Ticks between samples.
  std::vector<Player> players_;
  LayerFilm layers_;
  std::vector<Happening> happenings_;
  std::vector<Stay> stays_;
  std::map<std::pair<int, std::uint64_t>, std::size_t> latest_stays_;  // By kind and id.
  std::vector<std::string> words_;
};

}  // namespace skulk
