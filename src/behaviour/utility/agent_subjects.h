#pragma once

#include <cstdint>

#include "skulk/agent.h"

namespace skulk {

/// An agent's id as a `Subject`, and back.
constexpr std::uint64_t subject_id(AgentId agent) { return (std::uint64_t{agent.generation} << 32U) | agent.slot; }
constexpr AgentId agent_of_subject(std::uint64_t id) {
  return {static_cast<std::uint32_t>(id), static_cast<std::uint32_t>(id >> 32U)};
}

}  // namespace skulk
