#pragma once

#include "navigation/ways.h"

namespace skulk {

/// Carries a walker over to a rebaked world, whose points lie `shift` from the old one's. It keeps nothing that names a
/// place of the old world, but may finish the link that it is on.
void move_walker(const Ways& old, const Ways& ways, Vec3 shift, Walker& walker);

}  // namespace skulk
