#pragma once

#include <string>

#include "commands.h"
#include "skulk/mind.h"

namespace skulk::cli {

/// Of one of Skulk's own hosts, or from a file. `holder` is the packet that names it, or empty for a flag.
Result<Vocabulary> host_vocabulary(const std::string& host, const std::string& holder);
/// A list for designers, and as JSON a vocabulary's file.
Answer answer_for_vocabulary(const Vocabulary& vocabulary);

}  // namespace skulk::cli
