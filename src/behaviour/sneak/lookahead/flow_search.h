#pragma once

#include <vector>

#include "navigation/waypoints.h"

namespace skulk {

/// How a door stands to one who plans.
enum class Gate : std::uint8_t { open, shut, barred };

/// An arc of the waypoints, seen from its end.
struct Inlet {
  Index from = 0;
  float length = 0;  ///< Metres.
  Index door = no_index;
  bool straight = true;  ///< It is a straight walk through no door.
};

/// Distances to one waypoint that cut across the lattice, as a body would: Lazy Theta*, in steps.
class FlowSearch {
 public:
  struct Visit {
    float distance = 1e30F;   ///< Metres.
    Index next = no_index;    ///< The neighbour on the way.
    Index corner = no_index;  ///< The waypoint, a few ahead, that the way runs straight to.
    bool settled = false;
    bool walks_on = true;  ///< Its way begins with a straight walk.
  };

  FlowSearch(const Mesh& mesh, const Waypoints& waypoints, const Lists<Inlet>& inlets);

  void begin(Index goal);
  /// Settles the nearest waypoint that is left, or gives `no_index`. `gates` is by door; with none, all are open.
  Index take(std::span<const Gate> gates);
  const Visit& operator[](Index node) const { return visits_[node]; }

 private:
  float between(Index first, Index second) const {
    return static_cast<float>(distance(waypoints_.positions[first], waypoints_.positions[second]));
  }

  const Mesh& mesh_;
  const Waypoints& waypoints_;
  const Lists<Inlet>& inlets_;
  Scratch<Visit> visits_;
  Queue queue_;
};

}  // namespace skulk
