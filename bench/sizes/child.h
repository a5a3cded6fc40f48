#pragma once

#include <functional>
#include <string>

namespace skulk::bench {

inline constexpr int longest_child = 30;  ///< Seconds of processor time, after which a child is stopped.

struct ChildCost {
  bool finished = false;
  double seconds = 0;    ///< Of processor time, the system's included.
  double megabytes = 0;  ///< At its peak, above what it started with.
  std::string said;      ///< What the work returned.
};

/// Does the work in a process of its own, so that its peak of memory is its own. An exception there is thrown here.
ChildCost in_child(const std::function<std::string()>& work);

}  // namespace skulk::bench
