#pragma once

#include <span>
#include <vector>

#include "engine/run/run.h"

namespace skulk::studio {

struct DatedHappening {
  int tick = 0;
  double time = 0;  ///< Seconds.
  Happening what;
  bool marked = false;  ///< It is worth a mark on the timeline.
};

/// Seconds: its director's, if it has one.
double time_of(Run& run, int tick);
/// Null if nobody has that id.
const Actor* find_actor(std::span<const Actor> actors, int id);
/// What happened in the last tick: the director's events, in words, and then the game's own.
std::vector<DatedHappening> happenings_of(Run& run, int tick);
JsonText happening_text(const DatedHappening& happening);

}  // namespace skulk::studio
