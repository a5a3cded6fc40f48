#pragma once

#include <string>
#include <string_view>

#include "skulk/agent.h"
#include "skulk/alerts.h"
#include "skulk/barks.h"
#include "skulk/level.h"
#include "skulk/path.h"
#include "skulk/search.h"
#include "value.h"

namespace skulk::godot {

// Scripts get and give enumerations as their names. Each list is in the order of its enumeration, with a space after
// each name.
constexpr std::string_view words_of(Action /*kind*/) {
  return "none cross_link teleport open take push close inspect wake raise_alarm relight ";
}
constexpr std::string_view words_of(AlertState /*kind*/) {
  return "calm suspicious investigating chasing searching wary unconscious ";
}
constexpr std::string_view words_of(Reason /*kind*/) {
  return "none sight touch noise evidence body shout radio camera alarm missing_guard locker lost_sight nothing_found "
         "time_passed guard host ";
}
constexpr std::string_view words_of(EventKind /*kind*/) {
  return "set_out arrived blocked link_started link_ended action_started action_ended gave_way path_marked retrying "
         "stuck state_changed spotted lost caught heard found told missed alarm_raised alarm_ended door_changed "
         "light_changed locker_opened script_started script_ended bark_started bark_ended ";
}
constexpr std::string_view words_of(Trouble /*kind*/) {
  return "none no_way no_goal off_floor no_progress crowded action_failed ";
}
constexpr std::string_view words_of(Duty /*kind*/) {
  return "patrol stare investigate follow cut_off search open_locker raise_alarm look_for_guard wake_guard script "
         "none ";
}
constexpr std::string_view words_of(Heed /*kind*/) { return "nothing intruders anything "; }
constexpr std::string_view words_of(DoorState /*kind*/) { return "open closed locked "; }
constexpr std::string_view words_of(LinkKind /*kind*/) { return "plain ladder lift teleporter "; }
constexpr std::string_view words_of(PathStatus /*kind*/) { return "complete partial none "; }
constexpr std::string_view words_of(Ability /*kind*/) { return "walk crouch jump crawl link push open take custom "; }
constexpr std::string_view words_of(PatrolMethod /*kind*/) { return "random grid roadmap vismesh hybrid lookahead "; }
constexpr std::string_view words_of(SearchMethod /*kind*/) { return "random cheating grid roadmap lookahead "; }
constexpr std::string_view words_of(Spread /*kind*/) { return "propagate diffuse "; }
constexpr std::string_view words_of(BarkStyle /*kind*/) { return "abstract contextual "; }

template <typename Enumeration>
Value word(Enumeration value) {
  std::string_view rest = words_of(value);
  for (int skipped = 0; skipped < static_cast<int>(value); ++skipped) rest.remove_prefix(rest.find(' ') + 1);
  return rest.substr(0, rest.find(' '));
}

template <typename Enumeration>
Enumeration meaning(const Value& value) {
  const std::string text = value.text();
  const std::string_view all = words_of(Enumeration{});
  std::string_view rest = all;
  for (int number = 0; !rest.empty(); ++number, rest.remove_prefix(rest.find(' ') + 1))
    if (rest.substr(0, rest.find(' ')) == text) return static_cast<Enumeration>(number);
  throw std::runtime_error('"' + text + "\" is not one of: " + std::string(all.substr(0, all.size() - 1)));
}

}  // namespace skulk::godot
