#pragma once

#include <array>
#include <span>

#include "behaviour/sneak/lookahead/environs.h"
#include "behaviour/sneak/lookahead/futures.h"
#include "behaviour/sneak/lookahead/peril.h"

namespace skulk {

/// Marks the perches that the futures of one rival see.
class Spotter {
 public:
  Spotter(const SneakDef& def, const SneakMap& map, const Environs& environs)
      : def_(def), map_(map), environs_(environs) {}

  /// `shown` is by perch, and the farthest that the usual guard makes it out from; it is empty if all show at any
  /// range.
  void begin(const Rival& rival, std::span<const Gate> gates, std::span<const std::uint8_t> shown);
  /// Only the first `count` perches matter. `perils` is by perch, and has one to spare. Gives the work that it took.
  Index mark(const std::array<Future, future_count>& futures, Index count, Peril* perils);

 private:
  static constexpr int sector_count = 32;
  /// By sectors from the heading, twice round: the cones that take it in.
  using Shape = std::array<Peril, std::size_t{2} * sector_count>;
  /// By sector of the compass: the futures that take it in.
  using Rose = std::array<Peril, sector_count>;

  static int sector_of(Compass bearing) {
    constexpr int points = compass_points / sector_count;
    return static_cast<Compass>(bearing + points / 2) / points;
  }
  static Shape shape_of(double view_angle);
  bool may_see(Index node, Index count) const;
  void mark_lines(std::span<const Sightline> lines, int reach, const Rose& rose, Peril cones, Peril* perils) const;

  const SneakDef& def_;
  const SneakMap& map_;
  const Environs& environs_;
  std::span<const Gate> gates_;
  std::span<const std::uint8_t> shown_;
  Shape shape_{};
  Shape side_shape_{};
  float keenness_ = 1;  // Times as far as the usual guard that it sees.
  // As the distances of sightlines.
  int reach_ = 0;
  int side_reach_ = 0;
  int elbow_room_ = 0;  // Within this, it notices somebody on any side.
};

}  // namespace skulk
