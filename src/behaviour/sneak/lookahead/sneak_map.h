#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "behaviour/sneak/lookahead/compass.h"
#include "behaviour/sneak/lookahead/flow_search.h"
#include "behaviour/sneak/prowl.h"

namespace skulk {

inline constexpr Index most_strides = 8;

/// A waypoint, and those that are one stride from it. Spare slots hold the waypoint itself.
struct Stepstone {
  float x = 0;
  float y = 0;
  std::array<Index, most_strides> strides{};
};

/// An arc that may take longer than a stride: a link, a way through a door, or a way round something.
struct Detour {
  Index to = 0;
  float length = 0;  ///< Metres.
  Index door = no_index;
};

/// A waypoint that a guard on another may see.
struct Sightline {
  static constexpr std::uint16_t no_door = 0xFFFF;
  static constexpr int farthest = 255;

  Index node = 0;
  Compass bearing = 0;
  std::uint8_t distance = 0;     ///< In 255ths of `SneakMap::sight_range`.
  std::uint16_t door = no_door;  ///< That hides it when shut.
};

/// How one who is bound for a landmark goes on from a waypoint.
struct Flow {
  static constexpr std::uint16_t no_way = 0xFFFF;

  std::uint16_t distance = no_way;  ///< In quarters of a spacing.
  Compass course = 0;
  std::uint8_t arc : 7 = 0;       ///< The first of its way: a stride's slot, or `most_strides` more than a detour's.
  std::uint8_t in_sight : 1 = 0;  ///< The landmark can be seen from here, so that a guard need go no nearer.
};

/// The floor as lookahead sees it: an even lattice, what is seen from each point of it, and the ways to some of them.
struct SneakMap {
  explicit SneakMap(Prowl& prowl);

  Index size() const { return waypoints.size(); }
  double spacing() const { return waypoints.spacing; }
  /// Metres added to a range, for how far a guard and a sneaker may be off their waypoints.
  double margin() const { return 0.8 * spacing(); }
  /// The waypoint that stands for a place, or `no_index`.
  Index node_at(const Prowl& prowl, Place place) const {
    return nearest_waypoint(waypoints, prowl.doors, prowl.mesh(), place);
  }
  /// From 1 to `Sightline::farthest`.
  std::uint8_t as_sightline(double metres) const {
    return static_cast<std::uint8_t>(
        std::clamp(metres / sight_range * Sightline::farthest + 0.5, 1.0, 1.0 * Sightline::farthest));
  }
  const Flow& flow(Index landmark, Index node) const { return flows[std::size_t{landmark} * size() + node]; }
  double metres(const Flow& flow) const { return flow.distance * spacing() / 4; }

  Waypoints waypoints;
  std::vector<Stepstone> stones;
  Lists<Detour> detours;
  Lists<Inlet> inlets;
  double sight_range = 0;        ///< Metres: the longest view, and the margin.
  Lists<Sightline> sightlines;   ///< By waypoint.
  Lists<Sightline> fringes;      ///< Likewise: those that are not seen, but are one stride from one that is.
  std::vector<Index> landmarks;  ///< Spread over the guards' floor. They stand for wherever a guard may be going.
  std::vector<Flow> flows;
  std::array<std::array<float, 2>, compass_points> directions{};
};

void add_sightlines(const Prowl& prowl, SneakMap& map);
void add_landmarks(const Prowl& prowl, SneakMap& map);

}  // namespace skulk
