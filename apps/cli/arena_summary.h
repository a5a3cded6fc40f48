#pragma once

#include <string>

#include "analysis/arena/standings.h"

namespace skulk::cli {

/// A table with a row for each kind of bot, and one for all.
std::string standings_table(const Standings& standings);

}  // namespace skulk::cli
