#pragma once

#include "core/archive.h"
#include "skulk/level.h"

namespace skulk {

/// Every field. What is read has yet to be checked.
void transfer_level(Archive& archive, Level& level);
void transfer_link(Archive& archive, Link& link);
void transfer_surface(Archive& archive, Surface& surface);

}  // namespace skulk
