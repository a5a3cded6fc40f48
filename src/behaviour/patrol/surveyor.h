#pragma once

#include <memory>
#include <vector>

#include "behaviour/beat.h"
#include "knowledge/watch.h"

namespace skulk {

/// Tells a Watch what all the guards see. It holds only working memory.
class Surveyor {
 public:
  /// Ends the Watch's tick. What is seen is gathered for `interval` seconds, and then is in view for as long.
  void survey(const Beat& beat, Watch& watch, double interval = 0);

 private:
  struct alignas(64) Lane {  // On cache lines of its own.
    explicit Lane(const WorldData& world) : gaze(world) {}

    Gaze gaze;
    std::vector<Index> guards;                     // Who survey in this tick.
    std::vector<std::pair<Index, SiteMask>> seen;  // Blocks, and their sites in view.
  };

  void look(const Beat& beat, const PointSites& sites, Lane& lane);

  std::vector<std::unique_ptr<Lane>> lanes_;
  std::vector<GazeTrail> trails_;  // By guard, in a large team: of its last look, which the next is much like.
};

}  // namespace skulk
