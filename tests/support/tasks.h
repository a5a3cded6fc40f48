#pragma once

#include <cstddef>
#include <functional>

#include "skulk/work.h"

// Task hooks that run on one thread, last task first, so that a result which rests on their order shows it.
namespace skulk::testing {

inline void in_reverse(std::size_t count, const std::function<void(std::size_t)>& task) {
  while (count > 0) task(--count);
}

/// It adds to `tasks` how many it has run.
inline TaskHook in_reverse_counting(std::size_t& tasks) {
  return [&tasks](std::size_t count, const std::function<void(std::size_t)>& task) {
    tasks += count;
    in_reverse(count, task);
  };
}

}  // namespace skulk::testing
