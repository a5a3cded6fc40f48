#include "formats/mind_lint.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "behaviour/utility/dead_actions.h"

namespace skulk {
namespace {

/// An axis of another packet, or of one with no actions, is there for whoever wants it.
void lint_unused_axes(MindFile& file, const Vocabulary* vocabulary) {
  const MindDef& def = file.def;
  std::set<std::string_view> used;
  for (const MindAction& action : def.actions) used.insert(action.axes.begin(), action.axes.end());
  for (Index entry = 0; entry < def.axes.size() && file.faults.size() < most_mind_faults; ++entry) {
    const Axis& axis = def.axes[entry];
    if (used.contains(axis.name) || file.axes[entry].file != file.whole.file) continue;
    if (!def.actions.empty()) file.add(fault_of(def, MindPart::axis, entry, "no action uses it"), false);
    const auto is_read = [&](const Concern& concern) { return concern.name == axis.concern; };
    if (vocabulary != nullptr && def.trait(axis.concern) == nullptr &&
        std::none_of(vocabulary->concerns.begin(), vocabulary->concerns.end(), is_read))
      file.add(fault_of(def, MindPart::axis, entry, unknown_concern(axis, def, *vocabulary)), false);
  }
}

}  // namespace

void lint_mind(MindFile& file, const Vocabulary* vocabulary) {
  // Each stage waits for the one before to pass, or else it would list the echoes of a fault.
  if (file.usable())
    for (const MindFault& fault : find_mind_faults(file.def, vocabulary)) file.add(fault, true);
  if (file.usable()) {
    const Vocabulary none;
    for (const MindFault& fault : find_dead_actions(file.def, vocabulary == nullptr ? none : *vocabulary))
      file.add(fault, false);
    lint_unused_axes(file, vocabulary);
  }
  std::stable_sort(file.faults.begin(), file.faults.end(), [](const PacketFault& a, const PacketFault& b) {
    return std::tie(a.place.file, a.place.line) < std::tie(b.place.file, b.place.line);
  });
}

}  // namespace skulk
