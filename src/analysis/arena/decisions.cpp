#include "analysis/arena/decisions.h"

#include <utility>

namespace skulk {

const Explanation* DecisionWatch::changed(Match& match, int seat) {
  Mind* mind = match.mind(seat);
  if (mind == nullptr) return nullptr;
  if (time_ < 0) mind->set_explaining(true);
  const Explanation& explanation = mind->explanation();
  if (std::exchange(time_, explanation.time) == explanation.time) return nullptr;
  decltype(chosen_) chosen;
  for (const OptionScore& option : explanation.options)
    if (option.chosen) chosen.emplace_back(option.action, option.target ? option.target->id : 0);
  return std::exchange(chosen_, chosen) == chosen ? nullptr : &explanation;
}

Explanation by_players(Explanation explanation, const Contest& contest, int round) {
  for (OptionScore& option : explanation.options)
    if (option.target && (option.kind == "enemy" || option.kind == "foe"))  // The low half of such an id is its seat.
      option.target->id = contest.player_in(static_cast<int>(option.target->id & 0xffffffffU), round);
  return explanation;
}

JsonText options_text(const Explanation& explanation) {
  const auto axis_text = [](const AxisScore& axis) {
    return JsonText::object()
        .set("axis", JsonText::string(axis.axis))
        .set("concern", JsonText::string(axis.concern))
        .set("input", JsonText::rounded(axis.input))
        .set("score", JsonText::rounded(axis.score));
  };
  return JsonText::list_of(explanation.options, [&](const OptionScore& option) {
    JsonText text = JsonText::object()
                        .set("channel", JsonText::string(option.channel))
                        .set("action", JsonText::string(option.action))
                        .set("chosen", JsonText::flag(option.chosen))
                        .set("score", JsonText::rounded(option.score))
                        .set("product", JsonText::rounded(option.product))
                        .set("made_up", JsonText::rounded(option.made_up))
                        .set("rank", JsonText::rounded(option.rank))
                        .set("bonus", JsonText::rounded(option.bonus));
    if (option.target)
      text.set("target", JsonText::string(option.kind))
          .set("id", JsonText::string(std::to_string(option.target->id)))
          .set("position", JsonText::point(option.target->position));
    if (!option.barred.empty()) text.set("barred", JsonText::string(option.barred));
    return text.set("axes", JsonText::list_of(option.axes, axis_text));
  });
}

}  // namespace skulk
