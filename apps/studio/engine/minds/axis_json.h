#pragma once

#include "formats/json_node.h"
#include "formats/json_text.h"
#include "skulk/mind.h"

namespace skulk::studio {

/// With the keys of a packet, all of them.
JsonText axis_text(const Axis& axis);
/// The numbers and the curve of what `axis_text` writes. It is an error if they make no curve.
Result<Axis> read_axis(const JsonNode& node);

}  // namespace skulk::studio
