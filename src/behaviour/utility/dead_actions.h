#pragma once

#include <vector>

#include "behaviour/utility/mind_faults.h"

namespace skulk {

/// The actions that can never be chosen, and the axes whose score never changes. It may miss some, but names none
/// wrongly. The definition must have no faults. A concern that the vocabulary lacks may have any value.
std::vector<MindFault> find_dead_actions(const MindDef& def, const Vocabulary& vocabulary);

}  // namespace skulk
