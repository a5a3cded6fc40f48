#pragma once

#include <cstddef>
#include <functional>

namespace skulk {

/// The host's way to share out work. It calls `task` once with each number below `count`, in any order and on any
/// threads, and returns when all have ended. The result is the same however it does so.
using TaskHook = std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

/// How much thinking a director does.
struct WorkDef {
  /// The most plans that are made in a tick, up to 1e6; 0 is no limit. A plan is one choice of where to go, with its
  /// path, or one forecast of where an intruder runs. A guard who gets no turn keeps to its route, and is served later.
  int plans = 0;
  /// Metres from every player, 0 to 1e9, beyond which a calm guard thinks more slowly. Its senses are as keen as ever.
  double far_distance = 50;
  /// Seconds, 0 to 10, between the times that such a guard notes which floor it has seen.
  double far_interval = 0.25;
};

}  // namespace skulk
