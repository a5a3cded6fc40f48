#pragma once

#include <string_view>

#include "engine/run/run.h"

namespace skulk::studio {

Result<std::unique_ptr<Run>> make_run(std::string_view kind, const RunStart& start);

}  // namespace skulk::studio
