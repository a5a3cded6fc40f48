#pragma once

#include <span>
#include <vector>

#include "behaviour/utility/curves.h"
#include "behaviour/utility/sensor.h"
#include "core/random.h"

namespace skulk {

/// What is under way on a channel.
struct Undertaking {
  Index action = no_index;
  /// 1 or more. A draw that passes over better options lifts its pick level with them, or they would oust it at once.
  double luck = 1;
  Choice choice;
};

/// An action for a target.
struct MindOption {
  Index action = no_index;
  Index target = no_index;  ///< Among those that were gathered.
  double plain = 0;         ///< Its score without any bonus.
  double score = 0;
};

/// Makes the decisions of one mind, a channel at a time.
class Decider {
 public:
  struct Occasion {
    Index channel = 0;
    double time = 0;
    Undertaking current;
    std::span<const double> ready_at;  ///< When each action's cooldown ends.
  };
  struct Verdict {
    MindOption option;  ///< With no action if nothing scored.
    Subject target;
    double luck = 1;
    bool kept = false;  ///< Whether it is what was under way.
  };

  /// Both must outlive it.
  Decider(const Vocabulary& vocabulary, const MindPlan& plan) : plan_(plan), sensor_(vocabulary, plan) {}

  Verdict decide(const Occasion& occasion, const Subject& self, Random& random);
  /// Adds every option of the decision that was just made, with all of its axes measured.
  void explain(const Verdict& verdict, std::string_view channel, std::vector<OptionScore>& scores);

 private:
  void weigh_current();
  /// Null if the action can be chosen.
  const char* bar_to(Index action) const;
  double bonus_for(Index action, Index target) const;
  /// A product that is no higher cannot matter.
  float least_product(const PlannedAction& action, double bonus) const;
  /// The product of the axes that need no target, or 0 once it is down to `least`.
  float own_product(const PlannedAction& action, float least);
  void weigh(Index action);
  /// The `live` targets of a block, which must all have the same bonus.
  void weigh_targets(Index action, float own, Index block, std::uint64_t live);
  void offer(Index action, Index target, float product, double bonus);
  void draw(Random& random, Verdict& verdict);
  OptionScore explained(Index action, Index target);

  const MindPlan& plan_;
  MindSensor sensor_;
  WeighBlock weigh_block_ = best_weigh_block();

  Occasion occasion_;
  Index current_target_ = no_index;
  MindOption current_;  // With no action if it can no longer score.
  bool held_ = false;
  MindOption best_;
  std::vector<MindOption> rivals_;  // That beat what is under way. Only kept for a draw.
};

}  // namespace skulk
