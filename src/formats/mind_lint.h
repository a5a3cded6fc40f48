#pragma once

#include "formats/mind_file.h"

namespace skulk {

/// Adds every other fault and warning, and sorts them all by file and line. With no vocabulary, concerns, channels and
/// kinds of target are taken on trust.
void lint_mind(MindFile& file, const Vocabulary* vocabulary);

}  // namespace skulk
