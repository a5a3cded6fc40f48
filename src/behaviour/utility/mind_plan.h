#pragma once

#include <vector>

#include "behaviour/utility/curve_kernel.h"
#include "core/index.h"
#include "skulk/mind.h"

namespace skulk {

/// An axis as one action uses it.
struct PlannedAxis {
  enum class Source { trait, self, target };

  KernelAxis curve;
  Source source = Source::self;
  Index input = 0;  ///< The trait, the concern, or the concern's column in the kind of target.
  Index axis = 0;   ///< In the definition.
};

struct PlannedAction {
  Index channel = 0;
  Index kind = no_index;
  /// In the order in which they are multiplied: those on traits, on the mind's own state, and on the target.
  std::vector<PlannedAxis> axes;
  Index first_on_self = 0;
  Index first_on_target = 0;
  float of_traits = 1;  ///< The product of the first of those.
  double make_up = 0;
  double rank = 0;
  double commitment = 0;
  double hold = 0;
  bool urgent = false;
  bool known = true;  ///< At the mind's skill.
};

struct PlannedKind {
  std::vector<Index> concerns;  ///< Of each column.
  Index actions = 0;
};

/// A definition with its names resolved for one vocabulary and temper.
struct MindPlan {
  /// The definition must have no faults.
  MindPlan(MindDef given, const Vocabulary& vocabulary, const Temper& temper);

  MindDef def;
  std::vector<PlannedAction> actions;
  std::vector<PlannedKind> kinds;
  std::vector<std::vector<Index>> channels;  ///< The actions of each, by falling rank.
};

}  // namespace skulk
