#pragma once

#include <string>

#include "harness.h"

// Each of these writes its files in `folder`.
namespace skulk::bench {

void measure_refusals(const std::string& folder);
void measure_growth(const Scenes& scenes, const std::string& folder);

}  // namespace skulk::bench
