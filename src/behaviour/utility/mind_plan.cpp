#include "behaviour/utility/mind_plan.h"

#include <algorithm>
#include <utility>

#include "behaviour/utility/curves.h"
#include "behaviour/utility/mind_faults.h"

namespace skulk {
namespace {

Index column_for(Index concern, PlannedKind& kind) {
  const auto found = std::find(kind.concerns.begin(), kind.concerns.end(), concern);
  if (found != kind.concerns.end()) return static_cast<Index>(found - kind.concerns.begin());
  kind.concerns.push_back(concern);
  return count_of(kind.concerns) - 1;
}

}  // namespace

MindPlan::MindPlan(MindDef given, const Vocabulary& vocabulary, const Temper& temper)
    : def(std::move(given)),
      kinds(vocabulary.targets.size()),
      channels(std::max<std::size_t>(vocabulary.channels.size(), 1)) {
  using Source = PlannedAxis::Source;
  const MindNames names(def, vocabulary);
  for (const MindAction& action : def.actions) {
    PlannedAction planned{.channel = names.channel(action.channel),
                          .kind = names.kind(action.target),
                          .axes = {},
                          .rank = action.rank,
                          .commitment = temper.commitment ? action.commitment : 0,
                          .hold = temper.commitment ? action.hold : 0,
                          .urgent = action.urgent,
                          .known = action.skill <= temper.skill};
    for (const std::string& name : action.axes) {
      const Index entry = names.axis(name);
      const Axis& axis = def.axes[entry];
      PlannedAxis use{kernel_axis(axis), Source::self, names.concern(axis.concern, action.target), entry};
      if (use.input == no_index) {
        use.source = Source::trait;
        use.input = names.trait(axis.concern);
        planned.of_traits *= score_of(use.curve, def.traits[use.input].number);
        ++planned.first_on_self;
      } else if (const Concern& concern = vocabulary.concerns[use.input];
                 concern.lowest == concern.highest && score_of(use.curve, concern.lowest) > 0) {
        continue;  // The host has nothing to say of it, so it neither lowers the product nor is made up for.
      } else if (!concern.describes.empty()) {
        use.source = Source::target;
        use.input = column_for(use.input, kinds[planned.kind]);
      }
      if (use.source != Source::target) ++planned.first_on_target;
      planned.axes.push_back(use);
    }
    planned.make_up = make_up_share(planned.axes.size());
    std::stable_sort(planned.axes.begin(), planned.axes.end(),
                     [](const PlannedAxis& a, const PlannedAxis& b) { return a.source < b.source; });
    if (planned.kind != no_index) ++kinds[planned.kind].actions;
    channels[planned.channel].push_back(count_of(actions));
    actions.push_back(std::move(planned));
  }
  for (std::vector<Index>& channel : channels)
    std::stable_sort(channel.begin(), channel.end(),
                     [&](Index a, Index b) { return actions[a].rank > actions[b].rank; });
}

}  // namespace skulk
