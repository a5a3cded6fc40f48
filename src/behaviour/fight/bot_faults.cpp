#include "behaviour/fight/bot_faults.h"

#include <algorithm>
#include <string>

#include "behaviour/fight/brain.h"
#include "core/failure.h"

namespace skulk {
namespace {

/// What the action's behaviour needs and lacks; null if nothing.
const char* lack_of(const MindAction& action) {
  const std::string& behaviour = behaviour_of(action);
  if (action.channel.empty() || action.channel == "focus") {
    if (behaviour == "fight") return action.target == "enemy" ? nullptr : R"(the target "enemy")";
  } else if (action.channel != "move" || behaviour == "stand") {
    return nullptr;
  }
  if (behaviour == "chase")
    return action.target == "enemy" || action.target == "foe" ? nullptr : R"(the target "enemy" or "foe")";
  return action.target.empty() ? "a target" : nullptr;
}

}  // namespace

std::vector<MindFault> find_bot_faults(const MindDef& def) {
  std::vector<MindFault> faults;
  for (Index action = 0; action < def.actions.size(); ++action)
    if (const char* lack = lack_of(def.actions[action]))
      faults.push_back(fault_of(def, MindPart::action, action,
                                "the behaviour \"" + behaviour_of(def.actions[action]) + "\" needs " + lack));
  return faults;
}

Result<void> check_bot_names(const BotDef& def) {
  const Vocabulary all = bot_vocabulary(nullptr, def);
  for (const auto& [what, names] :
       {std::pair{"kinds of target", names_in(all.targets)}, std::pair{"channels", names_in(all.channels)}})
    for (const std::string_view name : names)
      if (std::count(names.begin(), names.end(), name) > 1)
        return failure(std::string("the bot has two ") + what + " called \"" + std::string(name) +
                       "\"; give the game's another name");
  const std::vector<MindFault> faults = find_bot_faults(def.mind);
  if (!faults.empty()) return failure(faults.front().message);
  return {};
}

}  // namespace skulk
