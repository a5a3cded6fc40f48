#pragma once

#include <vector>

#include "analysis/floors.h"
#include "analysis/series.h"
#include "formats/json_text.h"
#include "games/sneak_round.h"

namespace skulk {

/// One sneak round, recorded for page/sneak/replay.js. It holds all that differs between rounds of one level, so a page
/// may have several.
class SneakReplay {
 public:
  SneakReplay(World world, const SneakRoundDef& def, int round);

  /// Call for each tick, and then `finish`.
  void add(const Moment& moment, const Sneaker& sneaker);
  void finish(const SneakResult& result);
  JsonText text(const Floors& floors) const;

 private:
  /// Where the intruder meant to go from a tick on, less the point where it was.
  struct Way {
    int tick = 0;
    std::vector<Vec3> points;
  };

  void sample_minds(const Moment& moment, const Sneaker& sneaker);
  void sample_way(int tick, const Sneaker& sneaker);

  World world_;
  DirectorDef rules_;
  bool full_senses_;
  int round_;
  int stride_;  // Ticks between samples.
  int way_stride_;
  SneakResult result_;
  /// Guards, then the intruder. The last pose of each is that of the latest tick, be it a sample's or not.
  std::vector<std::vector<Pose>> tracks_;
  std::vector<Series> doors_;
  std::vector<Series> meters_;    // Of guards, then cameras, in percent.
  std::vector<Series> headings_;  // Of cameras, in degrees.
  Series state_, risk_, crouching_;
  std::vector<Way> ways_;
  std::vector<Vec3> ahead_;
};

}  // namespace skulk
