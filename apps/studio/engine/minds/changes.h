// What the editors of minds and barks do to a run.
#pragma once

#include <optional>
#include <vector>

#include "formats/json_node.h"
#include "skulk/director.h"
#include "skulk/mind.h"

namespace skulk::studio {

/// Who takes the edited mind. Everyone else goes back to their own, or to the fixed rules.
struct MindChange {
  std::optional<MindDef> def;
  std::optional<std::vector<int>> actors;  ///< With no list, all whom its host suits.

  /// Null for one who does not take it.
  const MindDef* for_bot(int actor) const;
  const MindDef* for_guard(int actor) const;
};

/// {packet?: {name, text, files}, actors?: [id]}. The error is the packet's first.
Result<MindChange> read_mind_change(const JsonNode& value);
Result<void> change_guard_minds(Director& director, const JsonNode& value);
/// {text?}: a file of barks, or with none Skulk's own lines.
Result<void> change_barks(Director& director, const JsonNode& value);

}  // namespace skulk::studio
