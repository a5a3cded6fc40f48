#pragma once

#include "formats/json_node.h"
#include "formats/json_text.h"
#include "skulk/director.h"

namespace skulk::studio {

/// What a designer can change while guards run.
struct Tuning {
  DirectorDef def{};  ///< Its seed, patrol, search, senses and the view of its body.
  int guards = 4;
};

inline constexpr int most_tuned_guards = 64;

/// From the keys `seed` and `tuning` of a run's options. What they leave out is as in `base`.
Tuning read_tuning(const JsonNode& options, Tuning base = {});
/// Reads `body` (its view), `patrol`, `search`, `senses` and `guards`, as far as they are there. Names are C++'s.
void read_settings(const JsonNode& node, Tuning& tuning);
/// As a director has it now.
Tuning tuning_of(const Director& director);
/// All the keys that `read_settings` takes.
JsonText settings_text(const Tuning& tuning);

}  // namespace skulk::studio
