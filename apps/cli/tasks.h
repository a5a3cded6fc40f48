#pragma once

#include <cstddef>
#include <functional>

namespace skulk::cli {

/// From now on, work is shared among that many threads. With 0, as at first, there is one for each core.
void use_threads(std::size_t count);

/// Calls `task` with each number below `count`, and shows its progress as `doing`.
void run_tasks(const char* doing, std::size_t count, const std::function<void(std::size_t)>& task);

/// A TaskHook for baking.
inline void run_on_all_cores(std::size_t count, const std::function<void(std::size_t)>& task) {
  run_tasks("Baking", count, task);
}

}  // namespace skulk::cli
