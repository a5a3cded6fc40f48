#pragma once

#include <optional>
#include <vector>

#include "core/archive.h"
#include "navigation/doors/keyring.h"
#include "navigation/router.h"
#include "skulk/agent.h"
#include "world/world_data.h"

namespace skulk {

inline constexpr double crouching_pace = 0.5;  ///< Of the body's speed.
inline constexpr double action_patience = 30;  ///< Seconds beyond its usual time that the host may take over an action.
inline constexpr double action_leeway = 2;     ///< Metres that an animation may move the body meanwhile.

/// A point that a walker heads for.
struct Leg {
  Place place;
  bool by_link = false;
  std::optional<double> look{};  ///< Degrees to face on getting there. With one, the turn there is rounded too.
  Index tag = no_index;          ///< For whoever planned the leg.
};

/// How a link is crossed.
struct Passage {
  std::optional<double> apex{};  ///< Of a jump: the height of the feet at its top.
  Index link = no_index;         ///< Among the world's, if it is one of them.
  bool teleports = false;
  double seconds = 0;  ///< That it takes, or for a teleporter that are still to wait. With 0, the body sets the pace.
};

/// A body on its way along a route. It is plain data; Steering does the work. Positions are the world's own.
struct Walker {
  Pose pose;
  Place feet;     ///< The nearest place where the body fits; invalid while there is none.
  Place way_out;  ///< Where it is making for while it has no feet: it is off limits, or inside something.
  std::vector<Leg> legs;
  Index next = 0;         ///< The legs before this are behind it.
  Vec3 leg_start;         ///< Where the next leg began.
  bool crossing = false;  ///< It has asked the host to take it over a link.
  double link_left = 0;   ///< Metres to that link's end at the last tick.
  Passage passage;        ///< Of that link.
  Stance stance = Stance::standing;
  std::optional<double> facing{};  ///< Degrees to turn to while it has no legs left.
  std::optional<Vec2> watching{};  ///< A point that it keeps its eyes on as far as its head turns, walking or not.
  double haste = 1;                ///< Times the body's speed.
  Keyring keys{};
  double shuts_from = 0;  ///< It shuts no door before this time, having failed to.

  bool idle() const { return next >= legs.size(); }
  /// It stands at the start of a link that it has yet to enter.
  bool at_link() const { return !crossing && !idle() && legs[next].by_link; }
  void stop() {
    legs.clear();
    next = 0;
    crossing = false;
    facing.reset();
    watching.reset();
  }
};

void transfer(Archive& archive, const Mesh& mesh, Place& place);
void transfer(Archive& archive, const Mesh& mesh, Walker& walker);

}  // namespace skulk
