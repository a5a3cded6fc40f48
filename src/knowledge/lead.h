#pragma once

#include <cmath>

#include "core/archive.h"
#include "core/vectors.h"
#include "skulk/agent.h"

namespace skulk {

/// What a guard sensed or was told of where somebody may be. It is all that a planner is given about an intruder.
struct Lead {
  AgentId intruder{};  ///< Not valid if nobody was recognised.
  Vec3 position;       ///< On the floor or near it, in the world's own coordinates.
  Vec3 velocity{};     ///< Metres a second; zero if it was not seen.
  double time = 0;     ///< When that was so, in the director's seconds.
  double doubt = 0;    ///< Metres, by path, that the truth may have been from there.
  Reason source = Reason::none;
};

constexpr bool valid(AgentId id) { return id.generation != 0; }

inline void transfer(Archive& archive, AgentId& id) { archive.fields(id.slot, id.generation); }

/// One that is farther off than any pose may be is a bad read.
inline void transfer_position(Archive& archive, Vec3& point) {
  archive.field(point);
  archive.require(length(point) <= 1e13);
}

inline void transfer(Archive& archive, Lead& lead) {
  transfer(archive, lead.intruder);
  transfer_position(archive, lead.position);
  archive.fields(lead.velocity, lead.time, lead.doubt);
  archive.require(length(lead.velocity) <= 1e20 && std::abs(lead.time) <= 1e13 && lead.doubt >= 0 &&
                  lead.doubt <= 1e13);
  archive.choice(lead.source, Reason::host);
}

}  // namespace skulk
