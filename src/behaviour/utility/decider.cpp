#include "behaviour/utility/decider.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace skulk {

Decider::Verdict Decider::decide(const Occasion& occasion, const Subject& self, Random& random) {
  occasion_ = occasion;
  sensor_.begin(self);
  rivals_.clear();
  weigh_current();
  for (const Index action : plan_.channels[occasion.channel])
    if (bar_to(action) == nullptr) weigh(action);
  if (plan_.def.spread > 0) rivals_.reserve(sensor_.most_options());

  Verdict verdict{.option = best_, .target = {}};
  if (best_.action == no_index) return verdict;
  verdict.kept = best_.action == current_.action && best_.target == current_.target;
  if (verdict.kept) verdict.luck = occasion.current.luck;
  if (rivals_.size() > 1) draw(random, verdict);
  if (verdict.option.target != no_index)
    verdict.target = sensor_.targets(plan_.actions[verdict.option.action].kind)[verdict.option.target];
  return verdict;
}

// It goes first, since its score is the one to beat and so spares most of the measuring.
void Decider::weigh_current() {
  current_ = best_ = {};
  current_target_ = no_index;
  held_ = false;
  const Undertaking& current = occasion_.current;
  if (current.action == no_index) return;
  const PlannedAction& action = plan_.actions[current.action];
  if (action.kind != no_index) {
    const std::vector<Subject>& targets = sensor_.targets(action.kind);
    const auto found = std::find_if(targets.begin(), targets.end(),
                                    [&](const Subject& target) { return target.id == current.choice.target.id; });
    if (found == targets.end()) return;
    current_target_ = static_cast<Index>(found - targets.begin());
  }
  float product = own_product(action, 0);
  const Index slot = current_target_ % targets_per_block;
  for (Index use = action.first_on_target; use < action.axes.size() && product > 0; ++use) {
    const PlannedAxis& axis = action.axes[use];
    const Index block = current_target_ / targets_per_block;
    product *= score_of(axis.curve, sensor_.column(action.kind, axis.input, block, std::uint64_t{1} << slot)[slot]);
  }
  const double plain = made_up(product, action.make_up) * action.rank;
  if (plain == 0) return;
  current_ = best_ = {current.action, current_target_, plain, plain * ((1 + action.commitment) * current.luck)};
  held_ = occasion_.time < current.choice.since + action.hold;
}

const char* Decider::bar_to(Index action) const {
  const PlannedAction& planned = plan_.actions[action];
  if (!planned.known) return "beyond its skill";
  if (occasion_.time < occasion_.ready_at[action]) return "cooling down";
  return held_ && (!planned.urgent || action == current_.action) ? "another is held" : nullptr;
}

double Decider::bonus_for(Index action, Index target) const {
  if (occasion_.current.action == no_index) return 1;
  const PlannedAction& current = plan_.actions[occasion_.current.action];
  const PlannedAction& planned = plan_.actions[action];
  // With the same bonus as what is under way, an urgent action wins if its plain score is higher.
  const bool level = action == current_.action ? target == current_.target : planned.urgent;
  if (level && current_.action != no_index) return (1 + current.commitment) * occasion_.current.luck;
  return target != no_index && target == current_target_ && planned.kind == current.kind ? 1 + current.commitment : 1;
}

float Decider::least_product(const PlannedAction& action, double bonus) const {
  constexpr double margin = 1 - 1e-5;  // Rounding must not rule out an option that would have won.
  const double needed = std::max(current_.score, best_.score * (1 - plan_.def.spread)) * margin;
  if (needed >= action.rank * bonus) return 1;
  if (needed < 1e-20 * action.rank * bonus) return 0;
  // The inverse of `made_up`.
  const double share = needed / (action.rank * bonus);
  const double slope = 1 + action.make_up;
  return static_cast<float>(2 * share / (slope + std::sqrt(slope * slope - 4 * action.make_up * share)));
}

float Decider::own_product(const PlannedAction& action, float least) {
  float product = action.of_traits;
  for (Index use = action.first_on_self; use < action.first_on_target && product > least; ++use)
    product *= score_of(action.axes[use].curve, sensor_.own(action.axes[use].input));
  return product > least ? product : 0;
}

void Decider::weigh(Index action) {
  const PlannedAction& planned = plan_.actions[action];
  const bool under_way = action == occasion_.current.action;
  if (under_way && planned.kind == no_index) return;
  const bool shares_target =
      current_target_ != no_index && planned.kind == plan_.actions[occasion_.current.action].kind;
  const Index favoured = shares_target ? current_target_ : no_index;
  const double most_bonus = under_way ? 1 : bonus_for(action, favoured);
  const float own = own_product(planned, least_product(planned, most_bonus));
  if (own == 0) return;
  if (planned.kind == no_index) return offer(action, no_index, own, most_bonus);

  const Index count = count_of(sensor_.targets(planned.kind));
  const std::uint64_t favoured_bit = std::uint64_t{1} << (favoured % targets_per_block);
  if (shares_target && !under_way) weigh_targets(action, own, favoured / targets_per_block, favoured_bit);
  for (Index block = 0; block * targets_per_block < count; ++block) {
    const Index left = count - block * targets_per_block;
    std::uint64_t live = left >= targets_per_block ? ~std::uint64_t{0} : (std::uint64_t{1} << left) - 1;
    if (shares_target && block == favoured / targets_per_block) live &= ~favoured_bit;
    if (live != 0) weigh_targets(action, own, block, live);
  }
}

void Decider::weigh_targets(Index action, float own, Index block, std::uint64_t live) {
  const PlannedAction& planned = plan_.actions[action];
  const Index first = block * targets_per_block;
  const double bonus = bonus_for(action, first + static_cast<Index>(__builtin_ctzll(live)));
  const float least = least_product(planned, bonus);
  if (own <= least) return;
  alignas(32) std::array<float, targets_per_block> products;
  products.fill(own);
  for (Index use = planned.first_on_target; use < planned.axes.size() && live != 0; ++use) {
    const PlannedAxis& axis = planned.axes[use];
    const double* inputs = sensor_.column(planned.kind, axis.input, block, live);
    live = weigh_block_(axis.curve, inputs, products.data(), live, least);
  }
  while (live != 0) {
    const unsigned slot = take_target(live);
    offer(action, first + slot, products[slot], bonus);
  }
}

void Decider::offer(Index action, Index target, float product, double bonus) {
  const double plain = made_up(product, plan_.actions[action].make_up) * plan_.actions[action].rank;
  const MindOption option{action, target, plain, plain * bonus};
  if (option.score > best_.score) best_ = option;
  if (plan_.def.spread > 0 && option.score > current_.score) rivals_.push_back(option);
}

void Decider::draw(Random& random, Verdict& verdict) {
  double lowest = best_.score * (1 - plan_.def.spread);
  // An urgent option would oust any that scores less at the next decision.
  for (const MindOption& rival : rivals_)
    if (plan_.actions[rival.action].urgent) lowest = std::max(lowest, rival.score);
  const auto too_low = [&](const MindOption& rival) { return rival.score < lowest; };
  rivals_.erase(std::remove_if(rivals_.begin(), rivals_.end(), too_low), rivals_.end());
  double total = 0;
  double best_plain = 0;
  for (const MindOption& rival : rivals_) {
    total += rival.score;
    best_plain = std::max(best_plain, rival.plain);
  }
  double left = random.share() * total;
  for (const MindOption& rival : rivals_) {
    verdict.option = rival;
    left -= rival.score;
    if (left < 0) break;
  }
  constexpr double margin = 1 + 1e-9;  // For rounding.
  if (best_plain > verdict.option.plain) verdict.luck = std::min(best_plain / verdict.option.plain * margin, 1e100);
}

}  // namespace skulk
