#pragma once

#include <string>

#include "analysis/compare/comparison.h"
#include "formats/json_text.h"
#include "skulk/world.h"

namespace skulk {

/// A figure that the data cannot give is null, and its side's `missing` says why.
JsonText comparison_text(const Comparison& comparison);
std::string comparison_summary(const Comparison& comparison);
/// With no `world`, the maps have no level under them.
std::string comparison_report(const Comparison& comparison, const Level* level, const World* world);

}  // namespace skulk
