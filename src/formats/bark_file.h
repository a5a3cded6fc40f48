#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/outline_reader.h"
#include "skulk/barks.h"

namespace skulk {

struct BarkFile {
  BarkSet set;
  std::vector<LineFault> faults;  ///< By rising line.
};

/// Whether a file is meant to hold barks, sound or not.
bool is_bark_file(std::string_view contents);
/// Reads all that it can, and lists every fault, with the rules that can never fire.
BarkFile lint_barks(std::string_view contents);

}  // namespace skulk
