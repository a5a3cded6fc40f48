#include "behaviour/utility/dead_actions.h"

#include <algorithm>
#include <cmath>

#include "behaviour/barks/condition.h"
#include "behaviour/utility/curves.h"
#include "core/failure.h"

namespace skulk {
namespace {

struct ScoreRange {
  double low = 1;
  double high = 1;
};

constexpr ScoreRange any_input{-1e30, 1e30};

/// Of the scores for the inputs within a range.
ScoreRange scores_over(const KernelAxis& axis, ScoreRange inputs) {
  ScoreRange scores{1, 0};
  const auto include = [&](double score) {
    scores = {std::min(scores.low, std::clamp(score, 0.0, 1.0)), std::max(scores.high, std::clamp(score, 0.0, 1.0))};
  };
  include(score_of(axis, inputs.low));
  include(score_of(axis, inputs.high));
  const auto moved = [&](double input) {
    return std::clamp((input - axis.from) * axis.per_unit, 0.0, 1.0) - axis.shift;
  };
  const double first = std::min(moved(inputs.low), moved(inputs.high));
  const double last = std::max(moved(inputs.low), moved(inputs.high));
  if (first == last) return scores;
  // Between its ends, a power can turn only at its shift, and a sine at a crest or a trough.
  if (axis.form == KernelAxis::Form::sine) {
    const double from = std::min(first * axis.rate, last * axis.rate);
    const double to = std::max(first * axis.rate, last * axis.rate);
    if (std::floor(to - 0.25) >= from - 0.25) include(axis.offset + axis.gain);
    if (std::floor(to + 0.25) >= from + 0.25) include(axis.offset - axis.gain);
  } else if (axis.form != KernelAxis::Form::logit && axis.form != KernelAxis::Form::step && first <= 0 && last >= 0) {
    if (axis.form == KernelAxis::Form::power && axis.rate < 0) return {0, 1};
    include(axis.offset);
  }
  return scores;
}

/// Of the product of axes on one concern, which cannot be near and far at once.
ScoreRange joint_scores(const std::vector<KernelAxis>& axes, ScoreRange inputs) {
  if (axes.size() == 1) return scores_over(axes[0], inputs);
  std::vector<double> cuts = {inputs.low, inputs.high};
  const int pieces = axes.size() <= 4 ? 32 : 1;  // For each axis.
  for (const KernelAxis& axis : axes) {
    const auto cut = [&](double share) {
      cuts.push_back(std::clamp(axis.from + share / axis.per_unit, inputs.low, inputs.high));
    };
    cut(axis.shift);
    for (int piece = 0; piece <= pieces; ++piece) cut(static_cast<double>(piece) / pieces);
  }
  std::sort(cuts.begin(), cuts.end());
  cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
  ScoreRange joint{1, 0};
  // Each cut, and each stretch between two, within which no step changes.
  for (std::size_t part = 0; part + 1 < 2 * cuts.size(); ++part) {
    const ScoreRange stretch{cuts[part / 2], cuts[(part + 1) / 2]};
    const double middle = (stretch.low + stretch.high) / 2;
    ScoreRange product;
    for (const KernelAxis& axis : axes) {
      const auto scores = scores_over(axis, axis.form == KernelAxis::Form::step ? ScoreRange{middle, middle} : stretch);
      product = {product.low * scores.low, product.high * scores.high};
    }
    joint = {std::min(joint.low, product.low), std::max(joint.high, product.high)};
  }
  return joint;
}

std::string rounded_score(double score) { return text(std::round(score * 1000) / 1000); }

class DeadActionFinder {
 public:
  DeadActionFinder(const MindDef& def, const Vocabulary& vocabulary)
      : def_(def), vocabulary_(vocabulary), names_(def, vocabulary) {}

  std::vector<MindFault> find() {
    for (Index axis = 0; axis < def_.axes.size(); ++axis) check_flatness(axis);
    for (const MindAction& action : def_.actions) prospects_.push_back(prospect_of(action));
    for (Index action = 0; action < def_.actions.size(); ++action) {
      std::string reason = prospects_[action].why_nothing;
      for (Index rival = 0; rival < def_.actions.size() && reason.empty(); ++rival)
        if (rival != action) reason = why_beaten(action, rival);
      if (!reason.empty())
        faults_.push_back(fault_of(def_, MindPart::action, action, "it can never win, since " + reason));
    }
    return faults_;
  }

 private:
  struct Prospect {
    ScoreRange scores;
    std::vector<Index> axes;  // Sorted.
    std::string why_nothing;  // If it always scores 0.
    std::string_view channel;
    double most_bonus = 1;          // From sharing a target with what is under way.
    double lowest_kept = infinity;  // The lowest plain score with which it may stay under way although it is not best.
  };

  ScoreRange inputs_of(Index concern, const std::string& name) const {
    if (concern == no_index) {
      const Index trait = names_.trait(name);
      return trait == no_index ? any_input : ScoreRange{def_.traits[trait].number, def_.traits[trait].number};
    }
    const Concern& known = vocabulary_.concerns[concern];
    if (!(known.lowest <= known.highest)) return any_input;
    return {std::clamp(known.lowest, any_input.low, any_input.high),
            std::clamp(known.highest, any_input.low, any_input.high)};
  }

  void check_flatness(Index entry) {
    const Axis& axis = def_.axes[entry];
    // A trait is meant to be constant, and of concerns with one name, none has the say.
    const auto named = [&](const Concern& concern) { return concern.name == axis.concern; };
    const bool sole = std::count_if(vocabulary_.concerns.begin(), vocabulary_.concerns.end(), named) == 1;
    const ScoreRange inputs = sole ? inputs_of(names_.concern(axis.concern), axis.concern) : any_input;
    const ScoreRange scores = scores_over(kernel_axis(axis), inputs);
    if (scores.low != scores.high || inputs.low == inputs.high) return;
    const std::string range = cited(axis.concern) + " is from " + text(inputs.low) + " to " + text(inputs.high);
    const ScoreRange anywhere = scores_over(kernel_axis(axis), any_input);
    faults_.push_back(fault_of(def_, MindPart::axis, entry,
                               "it always scores " + rounded_score(scores.low) +
                                   (anywhere.low == anywhere.high ? ", whatever its input" : ", since " + range)));
  }

  Prospect prospect_of(const MindAction& action) const {
    Prospect prospect;
    std::map<std::string, std::vector<Index>> by_concern;
    for (const std::string& name : action.axes) {
      prospect.axes.push_back(names_.axis(name));
      by_concern[def_.axes[prospect.axes.back()].concern].push_back(prospect.axes.back());
    }
    std::sort(prospect.axes.begin(), prospect.axes.end());
    ScoreRange product;
    for (const auto& [concern, entries] : by_concern) {
      std::vector<KernelAxis> curves;
      std::string listed;
      for (const Index entry : entries) {
        curves.push_back(kernel_axis(def_.axes[entry]));
        listed += (listed.empty() ? "" : " and ") + cited(def_.axes[entry].name);
      }
      const ScoreRange scores = joint_scores(curves, inputs_of(names_.concern(concern, action.target), concern));
      product = {product.low * scores.low, product.high * scores.high};
      if (scores.high == 0)
        prospect.why_nothing = entries.size() == 1 ? "its axis " + listed + " always scores 0"
                                                   : "its axes " + listed + " are never above 0 together";
    }
    if (action.rank == 0) prospect.why_nothing = "its rank is 0";
    const double share = make_up_share(action.axes.size());
    prospect.scores = {made_up(product.low, share) * action.rank, made_up(product.high, share) * action.rank};
    const bool first_channel = action.channel.empty() && !vocabulary_.channels.empty();
    prospect.channel = first_channel ? vocabulary_.channels[0].name : action.channel;
    for (const MindAction& other : def_.actions)
      if (&other != &action && !action.target.empty() && other.target == action.target)
        prospect.most_bonus = std::max(prospect.most_bonus, 1 + other.commitment);
    if (action.commitment > 0 || action.hold > 0 || def_.spread > 0) prospect.lowest_kept = prospect.scores.low;
    return prospect;
  }

  /// Whether it is urgent, and so could oust a third action that keeps the rival out.
  bool may_cut_in(Index action, Index rival) const {
    for (Index other = 0; other < def_.actions.size() && def_.actions[action].urgent; ++other) {
      const bool rival_on_another_target = other == rival && !def_.actions[rival].target.empty();
      if (other != action && (other != rival || rival_on_another_target) &&
          prospects_[other].lowest_kept < prospects_[action].scores.high)
        return true;
    }
    return false;
  }

  /// Empty unless the rival is always on offer when the action is, and always scores more.
  std::string why_beaten(Index action, Index rival) const {
    constexpr double margin = 1 - 1e-5;  // For rounding.
    const MindAction& ours = def_.actions[action];
    const MindAction& theirs = def_.actions[rival];
    const Prospect& our = prospects_[action];
    const Prospect& their = prospects_[rival];
    const bool same_target = theirs.target == ours.target;
    if (their.channel != our.channel || theirs.cooldown > 0 || theirs.skill > ours.skill ||
        (!same_target && !theirs.target.empty()))
      return "";
    const double kept = (1 - def_.spread) * margin;
    const double highest = our.scores.high * (same_target ? 1 : our.most_bonus);
    const double gain = (1 + make_up_share(our.axes.size())) / (1 + make_up_share(their.axes.size()));
    const bool outscored = their.scores.low * kept > highest;
    const bool outranked = same_target && theirs.rank * kept > ours.rank * gain &&
                           std::includes(our.axes.begin(), our.axes.end(), their.axes.begin(), their.axes.end());
    const bool twin =
        same_target && rival < action && def_.spread == 0 && theirs.rank >= ours.rank && our.axes == their.axes;
    if (!(outscored || outranked || twin) || may_cut_in(action, rival)) return "";
    if (outscored)
      return "it scores at most " + rounded_score(highest) + ", and " + cited(theirs.name) + " at least " +
             rounded_score(their.scores.low);
    return cited(theirs.name) +
           (outranked ? " outranks it and has no axis that it lacks" : " is the same and comes first");
  }

  const MindDef& def_;
  const Vocabulary& vocabulary_;
  const MindNames names_;
  std::vector<Prospect> prospects_;
  std::vector<MindFault> faults_;
};

}  // namespace

std::vector<MindFault> find_dead_actions(const MindDef& def, const Vocabulary& vocabulary) {
  return DeadActionFinder(def, vocabulary).find();
}

}  // namespace skulk
