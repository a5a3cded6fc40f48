#include "games/mind_hosts.h"

#include "behaviour/fight/bot_faults.h"
#include "director/minds/mind_check.h"
#include "formats/mind_lint.h"
#include "games/arena/loadout.h"
#include "games/arena/match.h"
#include "skulk/bot.h"
#include "skulk/director.h"

namespace skulk {

std::optional<Vocabulary> own_vocabulary(std::string_view host) {
  if (host == "bot") return Bot::vocabulary();
  if (host == "arena") return arena_vocabulary();
  if (host == "guard") return guard_vocabulary();
  return std::nullopt;
}

void lint_for_host(MindFile& file, std::string_view host, const Vocabulary* vocabulary) {
  lint_mind(file, vocabulary);
  if (const auto fits = host == "guard" && file.usable() ? check_guard_mind(file.def) : Result<void>(); !fits)
    file.faults.push_back({file.host, fits.error().message});
  if ((host == "bot" || host == "arena") && file.usable())
    for (const MindFault& fault : find_bot_faults(file.def)) file.add(fault, true);
  // Only a warning, since other rules may have other weapons.
  if (const auto loadout = host == "arena" ? loadout_of(file.def, standard_rules()) : Loadout{}; !loadout)
    file.faults.push_back({file.traits.empty() ? file.whole : file.traits.back(), loadout.error().message, false});
}

}  // namespace skulk
