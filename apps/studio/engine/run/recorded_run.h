#pragma once

#include <cstddef>
#include <span>

#include "engine/run/run.h"

namespace skulk::studio {

/// `open` is the world to use if the recording does not hold its own.
Result<std::unique_ptr<Run>> make_recorded_run(std::span<const std::byte> recording, const std::optional<World>& open);

}  // namespace skulk::studio
