#pragma once

#include "engine/run/run.h"

namespace skulk::studio {

class Timeline;

/// The one whose number is at the key "run". It is for reading: changes go through the page's `change`.
Result<Run*> find_run(const JsonNode& request);
Result<Timeline*> find_timeline(const JsonNode& request);

}  // namespace skulk::studio
