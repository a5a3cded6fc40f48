#pragma once

#include <optional>

#include "analysis/doctor/diagnosis.h"
#include "world/walkable.h"

namespace skulk {

/// A guess that a level is far too large or too small for the body, with the scale to try in place of `scale`. `walker`
/// is null for a level that could not be baked, which may then have any fault.
std::optional<Finding> scale_finding(const Level& level, const Body& body, double scale, const Walkable* walker);

}  // namespace skulk
