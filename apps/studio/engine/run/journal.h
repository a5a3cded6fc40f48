#pragma once

#include <deque>
#include <map>
#include <vector>

#include "behaviour/rationale.h"
#include "engine/run/happenings.h"
#include "engine/run/live_meter.h"
#include "skulk/mind.h"

namespace skulk::studio {

/// What the studio remembers of a run, beside the run's own state. It is kept with each checkpoint, so that the past
/// reads as it did.
struct Journal {
  struct MadeNoise {
    double time = 0;
    Noise noise;
  };

  /// Turns on the notes of every planner and mind.
  static void ask_why(Run& run);
  void after_step(Run& run, int tick, std::span<const DatedHappening> happenings);
  void after_change(Run& run, int tick, const Change& change);
  /// A copy that holds the notes of planners and minds, which snapshots lack.
  Journal kept(Run& run) const;
  /// Hands those back to a run that was restored.
  void hand_back(Run& run);

  std::map<int, std::deque<DatedHappening>> lately;  ///< By actor: the last few that have words.
  std::vector<MadeNoise> noises;                     ///< The designer's, for as long as they are drawn.
  LiveMeter meter;
  // By actor, and only in one that is kept.
  std::map<int, Rationale> rationales;
  std::map<int, Explanation> explanations;
};

/// Where a guard's or a sneaker's planner keeps its notes; null for anybody else.
std::shared_ptr<Rationale>* rationale_of(Run& run, const Actor& actor);
/// A bot's or a guard's, or null. Unlike `Director::mind`, it leaves no trace in a recording.
Mind* mind_of(Run& run, const Actor& actor);

}  // namespace skulk::studio
