#pragma once

#include <cstddef>
#include <functional>

namespace skulk::cli {

/// A TaskHook for baking, which shows its progress.
void run_on_all_cores(std::size_t count, const std::function<void(std::size_t)>& task);

}  // namespace skulk::cli
