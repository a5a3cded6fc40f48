#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "analysis/narrator.h"
#include "skulk/recording.h"

namespace skulk::cli {

inline constexpr std::array<std::string_view, 3> role_words{"guard", "intruder", "camera"};

/// Calls a replay's agents g0, g1, i0, c0 and so on as they come. No name is used twice.
class ReplayCast {
 public:
  /// Call it at each tick.
  void meet(const Director& director);
  /// Empty for nobody, and for one who came and went between two ticks.
  std::string name(AgentId agent) const;

 private:
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::string> names_;
  std::array<std::size_t, role_words.size()> counts_{};
};

/// Adds the poses that the last step began from, and its events.
void trace_replay(const Replay& replay, double time, const ReplayCast& cast, Narrator& narrator, TraceFiles& files);

}  // namespace skulk::cli
