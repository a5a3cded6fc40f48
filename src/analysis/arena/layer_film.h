#pragma once

#include <string>
#include <vector>

#include "analysis/floors.h"
#include "formats/json_text.h"
#include "games/arena/match.h"

namespace skulk {

/// The bots' shared layers through one match, for page/arena/layers.js.
class LayerFilm {
 public:
  explicit LayerFilm(int ticks) : ticks_(ticks) {}

  /// Call for each tick.
  void add(int tick, const Match& match);
  /// Layers that stayed empty are left out.
  JsonText text(const World& world, const Floors& floors) const;

 private:
  struct Reel {
    std::string name;
    std::vector<std::vector<float>> frames{};
  };

  int ticks_;
  int stride_ = 0;  // Ticks between frames.
  double cell_size_ = 0;
  std::vector<Vec3> cells_;
  std::vector<Reel> reels_;
};

}  // namespace skulk
