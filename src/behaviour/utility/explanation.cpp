#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "behaviour/utility/decider.h"

namespace skulk {
namespace {

std::string figure(const char* pattern, double value) {
  std::array<char, 40> digits{};
  std::snprintf(digits.data(), digits.size(), pattern, value);
  return digits.data();
}

std::string title_of(const OptionScore& option) {
  return option.action + (option.target ? " (" + option.kind + " " + std::to_string(option.target->id) + ")" : "");
}

}  // namespace

OptionScore Decider::explained(Index action, Index target) {
  const PlannedAction& planned = plan_.actions[action];
  const MindAction& written = plan_.def.actions[action];
  OptionScore option{.action = written.name, .kind = written.target, .rank = planned.rank};
  if (planned.kind != no_index && target == no_index) {
    option.barred = "no target";
    return option;
  }
  if (target != no_index) option.target = sensor_.targets(planned.kind)[target];
  float product = 1;
  for (const PlannedAxis& use : planned.axes) {
    const Index slot = target % targets_per_block;
    double input = 0;
    if (use.source == PlannedAxis::Source::target) {
      input = sensor_.column(planned.kind, use.input, target / targets_per_block, std::uint64_t{1} << slot)[slot];
    } else {
      input = use.source == PlannedAxis::Source::self ? sensor_.own(use.input) : plan_.def.traits[use.input].number;
    }
    const float score = score_of(use.curve, input);
    product *= score;
    option.axes.push_back({plan_.def.axes[use.axis].name, plan_.def.axes[use.axis].concern, input, score});
  }
  option.product = product;
  option.made_up = made_up(product, planned.make_up);
  option.bonus = bonus_for(action, target);
  option.score = option.made_up * option.rank * option.bonus;
  const char* bar = bar_to(action);
  if (bar != nullptr && (action != current_.action || target != current_.target)) option.barred = bar;
  return option;
}

void Decider::explain(const Verdict& verdict, std::string_view channel, std::vector<OptionScore>& scores) {
  const auto first = static_cast<std::ptrdiff_t>(scores.size());
  const auto add = [&](Index action, Index target) {
    scores.push_back(explained(action, target));
    scores.back().channel = channel;
    scores.back().chosen = action == verdict.option.action && target == verdict.option.target;
  };
  for (const Index action : plan_.channels[occasion_.channel]) {
    const Index kind = plan_.actions[action].kind;
    const Index count = kind == no_index ? 0 : count_of(sensor_.targets(kind));
    if (count == 0) add(action, no_index);
    for (Index target = 0; target < count; ++target) add(action, target);
  }
  std::stable_sort(scores.begin() + first, scores.end(), [](const OptionScore& a, const OptionScore& b) {
    return a.score != b.score ? a.score > b.score : a.chosen && !b.chosen;
  });
}

std::string Explanation::text() const {
  std::size_t width = 0;
  for (const OptionScore& option : options) {
    width = std::max(width, title_of(option).size());
    for (const AxisScore& axis : option.axes) width = std::max(width, axis.axis.size() + 2);
  }
  const auto padded = [&](const std::string& words) { return words + std::string(width + 2 - words.size(), ' '); };
  std::string table;
  for (std::size_t row = 0; row < options.size(); ++row) {
    const OptionScore& option = options[row];
    if (row == 0 || option.channel != options[row - 1].channel)
      table += (option.channel.empty() ? "" : option.channel + " ") + figure("at %.2f s\n", time);
    table += (option.chosen ? "* " : "  ") + padded(title_of(option)) + figure("%.3f", option.score);
    if (option.target || option.kind.empty()) {
      table += figure("  product %.3f", option.product) + figure(", made up %.3f", option.made_up) +
               figure(", rank %g", option.rank) + (option.bonus == 1 ? "" : figure(", bonus %.3g", option.bonus));
    }
    table += (option.barred.empty() ? "" : "  [" + option.barred + "]") + "\n";
    for (const AxisScore& axis : option.axes) {
      table += "  " + padded("  " + axis.axis) + figure("%.3f  ", axis.score) + axis.concern + " = " +
               (std::isnan(axis.input) ? "NaN" : figure("%.4g", axis.input)) + "\n";
    }
  }
  return table;
}

}  // namespace skulk
