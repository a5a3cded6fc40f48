#pragma once

#include <memory>
#include <vector>

#include "behaviour/beat.h"
#include "knowledge/watch.h"

namespace skulk {

/// Tells a Watch what all the guards see. It holds only working memory.
class Surveyor {
 public:
  /// Ends the Watch's tick.
  void survey(const Beat& beat, Watch& watch);

 private:
  struct alignas(64) Lane {  // On cache lines of its own.
    explicit Lane(const WorldData& world) : gaze(world) {}

    Gaze gaze;
    std::vector<std::pair<Index, SiteMask>> seen;  // Blocks, and their sites in view.
  };

  std::vector<std::unique_ptr<Lane>> lanes_;
};

}  // namespace skulk
