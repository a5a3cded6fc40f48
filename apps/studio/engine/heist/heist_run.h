#pragma once

#include "engine/run/run.h"

namespace skulk::studio {

/// With no options, guards patrol without end. `player` is a person under `rules`, for `seconds`. `intruder`, a sneak
/// method, is a thief who plays by itself without end. Either may have a `companion`.
/// A tick's input has `x` and `y`, from -127 to 127, and the flags `crouch`, `run`, `use` and `toss`.
Result<std::unique_ptr<Run>> make_heist_run(const RunStart& start);

}  // namespace skulk::studio
