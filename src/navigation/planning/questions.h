#pragma once

#include <string_view>
#include <vector>

#include "navigation/planning/doors.h"
#include "navigation/planning/gauge.h"

// What can be asked about a path that is already known.
namespace skulk::planning {

/// A path may have been made or changed by the user, so its points and steps are checked.
Result<void> check_path(const Path& path);

double measure_path(const Terrain& terrain, const Gauge& gauge, const Path& path);

std::vector<std::size_t> find_markers_along(const Terrain& terrain, const Fixtures& fixtures, const Path& path,
                                            std::string_view kind, double reach);

}  // namespace skulk::planning
