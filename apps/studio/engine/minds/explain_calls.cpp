// The call that tells the scores behind a running agent's last decision.
#include <algorithm>

#include "engine/core/call.h"
#include "engine/run/journal.h"
#include "engine/run/runs.h"
#include "skulk/mind.h"

namespace skulk::studio {
namespace {

const Mind* mind_of_actor(Run& run, int id) {
  for (const Actor& actor : run.actors())
    if (actor.id == id) return mind_of(run, actor);
  return nullptr;
}

JsonText axis_score_text(const AxisScore& axis) {
  return JsonText::object()
      .set("axis", JsonText::string(axis.axis))
      .set("concern", JsonText::string(axis.concern))
      .set("input", JsonText::rounded(axis.input))
      .set("score", JsonText::rounded(axis.score));
}

JsonText option_text(const OptionScore& option, std::size_t targets) {
  JsonText text = JsonText::object();
  if (option.target) text.set("position", JsonText::point(option.target->position));
  return text.set("channel", JsonText::string(option.channel))
      .set("action", JsonText::string(option.action))
      .set("kind", JsonText::string(option.kind))
      .set("targets", JsonText::number(option.target ? static_cast<double>(targets) : 0))
      .set("axes", JsonText::list_of(option.axes, axis_score_text))
      .set("product", JsonText::rounded(option.product))
      .set("made_up", JsonText::rounded(option.made_up))
      .set("rank", JsonText::number(option.rank))
      .set("bonus", JsonText::rounded(option.bonus))
      .set("score", JsonText::rounded(option.score))
      .set("barred", JsonText::string(option.barred))
      .set("chosen", JsonText::flag(option.chosen));
}

/// {run, actor} gives {mind, time, options}, with one option for each action: the chosen one, or else its best. It
/// gives
/// {} for an actor with no mind.
Result<Reply> explain_actor(const Request& request) {
  const auto run = find_run(request.json);
  if (!run) return failure(run);
  const Mind* mind = mind_of_actor(**run, static_cast<int>(request.json["actor"].whole_number(INT32_MAX)));
  if (mind == nullptr) return Reply{};
  std::vector<std::pair<const OptionScore*, std::size_t>> best;  // With the number of its action's options.
  for (const OptionScore& option : mind->explanation().options) {
    auto kept =
        std::find_if(best.begin(), best.end(), [&](const auto& each) { return each.first->action == option.action; });
    if (kept == best.end()) kept = best.insert(kept, {&option, 0});
    if (option.chosen) kept->first = &option;
    ++kept->second;
  }
  return Reply{JsonText::object()
                   .set("mind", JsonText::string(mind->def().name))
                   .set("time", JsonText::rounded(mind->explanation().time))
                   .set("options", JsonText::list_of(
                                       best, [](const auto& each) { return option_text(*each.first, each.second); }))};
}

constexpr auto explain_calls = std::to_array<Call>({{"explain", explain_actor}});
const Area explain_area("minds", explain_calls);

}  // namespace
}  // namespace skulk::studio
