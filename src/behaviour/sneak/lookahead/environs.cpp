#include "behaviour/sneak/lookahead/environs.h"

#include <algorithm>

namespace skulk {

Environs::Environs(const SneakMap& map) : map_(map), perches_(map.size(), no_perch) {
  nodes.reserve(most_perches);
  strides.reserve(most_perches);
  transits.reserve(most_perches);
  counts_.reserve(most_perches);
}

void Environs::survey(const Prowl& prowl, Index start, Index depth, std::span<const Gate> gates, double step_seconds) {
  for (const Index node : nodes) perches_[node] = no_perch;
  nodes.clear();
  const auto add = [&](Index node) {
    if (perches_[node] != no_perch || size() == most_perches) return;
    perches_[node] = static_cast<Perch>(size());
    nodes.push_back(node);
  };
  const auto barred = [&](const Detour& detour) {
    return detour.door != no_index && gates[detour.door] == Gate::barred;
  };
  add(start);
  counts_.assign(1, 1);
  for (Index perch = 0; counts_.size() <= depth && perch < size(); counts_.push_back(size())) {
    for (; perch < counts_.back(); ++perch) {
      for (const Index node : map_.stones[nodes[perch]].strides) add(node);
      for (const Detour& detour : map_.detours[nodes[perch]])
        if (!barred(detour)) add(detour.to);
    }
  }

  strides.resize(size());
  transits.clear();
  for (Index perch = 0; perch < size(); ++perch) {
    const auto own = static_cast<Perch>(perch);
    for (Index slot = 0; slot < most_strides; ++slot) {
      const Perch other = perches_[map_.stones[nodes[perch]].strides[slot]];
      strides[perch][slot] = other == no_perch ? own : other;
    }
    for (const Detour& detour : map_.detours[nodes[perch]]) {
      if (barred(detour) || perches_[detour.to] == no_perch || transits.size() == most_perches) continue;
      const bool shut = detour.door != no_index && gates[detour.door] == Gate::shut;
      const double steps =
          detour.length / map_.spacing() + (shut ? prowl.doors.def(detour.door).seconds / step_seconds : 0);
      // However long it takes, it must fit in a plan, or no plan would take it.
      transits.push_back(
          {own, perches_[detour.to], static_cast<Index>(std::clamp(steps + 0.5, 1.0, 1 + depth * 0.75))});
    }
  }
}

}  // namespace skulk
