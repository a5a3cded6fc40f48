// Turns events, plans and other guards' lines into reasons to speak.
#include <algorithm>
#include <array>
#include <utility>

#include "core/failure.h"
#include "director/speech.h"

namespace skulk {
namespace {

// Seconds.
constexpr double news_patience = 2;  // For which an event is still worth a line.
constexpr double intention_patience = 4;
constexpr double plan_interval = 0.25;  // Between looks at a guard's route.
constexpr double duty_settling = 0.5;   // That a new duty must last before it is told.
constexpr double goal_settling = 1.25;  // The same for a new goal: longer than searchers take between plans.
constexpr double reply_delay = 0.3;

constexpr Index longest_exchange = 8;  // Lines, so that rules that answer each other come to an end.
constexpr std::size_t most_listeners = 8;

std::optional<Trigger> trigger_of(const Event& event) {
  switch (event.kind) {
    case EventKind::heard:
      return Trigger::heard;
    case EventKind::spotted:
      return Trigger::spotted;
    case EventKind::lost:
      return Trigger::lost;
    case EventKind::caught:
      return Trigger::caught;
    case EventKind::told:
      return Trigger::told;
    case EventKind::found:
      return Trigger::found;
    case EventKind::missed:
      return Trigger::missed;
    case EventKind::alarm_raised:
      return Trigger::alarm_raised;
    case EventKind::locker_opened:
      return valid(event.other) ? Trigger::locker_occupied : Trigger::locker_empty;
    default:
      return std::nullopt;
  }
}

void drop_cue(Voice& voice, Index trigger) {
  std::erase_if(voice.cues, [&](const Cue& cue) { return cue.trigger == trigger; });
}

}  // namespace

void Speech::notice(const Event& event) {
  const auto trigger = trigger_of(event);
  if (!trigger && event.kind != EventKind::state_changed) return;
  const Guard* guard = beat_.team.roster.find(event.agent);
  if (guard == nullptr) return;
  Voice& voice = voice_of(*guard);
  if (!trigger) return notice_state(voice, event);
  if (trigger == Trigger::spotted)
    voice.sightings = std::exchange(voice.sighted, event.other) == event.other ? voice.sightings + 1 : 1;
  const Reason reason = trigger == Trigger::heard ? Reason::noise : event.reason;
  give_cue(voice, {number_of(*trigger), reason, beat_.world.frame.inward(event.position), beat_.now}, news_patience);
}

void Speech::notice_state(Voice& voice, const Event& event) {
  if (event.state == voice.state) return;
  const AlertState before = voice.previous_state = std::exchange(voice.state, event.state);
  if (before == AlertState::searching) voice.search_ended = beat_.now;
  if (event.state == AlertState::searching) voice.search_began = beat_.now;
  const auto cue = [&](Trigger trigger) {
    give_cue(voice, {number_of(trigger), event.reason, beat_.world.frame.inward(event.position), beat_.now},
             news_patience);
  };
  if (before == AlertState::unconscious) {
    voice.woken_at = beat_.now;
    voice.filler_at = next_filler();
    cue(Trigger::woken);
  } else if (event.state == AlertState::suspicious) {
    cue(Trigger::suspicious);
  } else if (event.state == AlertState::calm || event.state == AlertState::wary) {
    cue(Trigger::stood_down);
  }
}

void Speech::follow_plan(const Guard& guard, Voice& voice) {
  constexpr Index trigger = number_of(Trigger::intention);
  const double now = beat_.now;
  Intention& plan = voice.intention;
  if (guard.duty != plan.duty) {
    const bool worth_telling = !guard.patrols() && guard.duty != Duty::stare && guard.duty != Duty::script;
    plan = {guard.duty, no_index, now + duty_settling, !worth_telling, worth_telling ? now : Intention::never};
    drop_cue(voice, trigger);
  }
  if (now < plan.look_at || book().candidates[trigger].empty()) return;
  plan.look_at = now + plan_interval;
  if (const Index room = goal_room(guard, *this); room != no_index && room != plan.room) {
    const bool ranges = guard.duty == Duty::search || plan.room != no_index;
    plan = {guard.duty, room, now + (ranges ? goal_settling : duty_settling), false, plan.look_at};
    drop_cue(voice, trigger);
  }
  if (plan.cued || now < plan.settles_at) return;
  plan.cued = true;
  give_cue(voice, {.trigger = trigger, .try_at = now}, intention_patience);
}

void Speech::give_cue(Voice& voice, Cue cue, double patience) {
  if (book().candidates[cue.trigger].empty()) return;
  drop_cue(voice, cue.trigger);
  if (voice.cues.size() == Voice::most_cues) voice.cues.erase(voice.cues.begin());
  cue.last_try = cue.try_at + patience;
  if (cue.luck == 0) cue.luck = random_.bits();
  voice.cues.push_back(cue);
}

void Speech::offer_reply(const Guard& speaker, Saying& saying) {
  if (saying.depth + 1 >= longest_exchange) return;
  std::array<std::pair<double, Index>, most_listeners + 1> nearest{};  // The last place is for sorting in.
  nearest.fill({infinity, no_index});
  for (const Guard& other : audience_of(speaker)) {
    const Voice& voice = voice_of(other);
    const double gap = distance(speaker.walker.pose.position, other.walker.pose.position);
    const bool attended = other.conscious() && voice.state != AlertState::unconscious &&
                          voice.woken_at <= saying.since && !voice.saying.under_way;
    if (&other == &speaker || !attended || (gap > def().earshot && !share_radio(speaker, other))) continue;
    nearest.back() = {gap, beat_.number_of(other)};
    std::rotate(std::upper_bound(nearest.begin(), nearest.end() - 1, nearest.back()), nearest.end() - 1, nearest.end());
  }
  // One draw serves all who listen, so that a rule's chance does not grow with their number.
  Cue cue{.trigger = number_of(Trigger::reply),
          .try_at = beat_.now + reply_delay,
          .luck = random_.bits() | 1U,
          .answered_rule = saying.rule,
          .answered = speaker.id,
          .depth = saying.depth + 1};
  for (std::size_t place = 0; place < most_listeners && nearest[place].second != no_index; ++place) {
    const Guard& listener = beat_.guards[nearest[place].second];
    cue.by_radio = !within_earshot(speaker, listener);
    if ((cue.by_radio && !share_radio(speaker, listener)) || choose(listener, cue) == no_index) continue;
    give_cue(voice_of(listener), cue, 0);
    saying.quiet_until = std::max(saying.quiet_until, cue.try_at);
    return;
  }
}

Result<void> Speech::prompt(const Guard& guard, std::string_view trigger) {
  const std::vector<std::string>& own = book().set.triggers;
  const auto found = std::find(own.begin(), own.end(), trigger);
  if (found == own.end()) return failure("the set of barks has no trigger of its own called " + cited(trigger));
  const auto number = static_cast<Index>(known_triggers.size()) + static_cast<Index>(found - own.begin());
  if (def().enabled && guard.conscious())
    give_cue(voice_of(guard), {.trigger = number, .reason = Reason::host, .try_at = beat_.now}, news_patience);
  return {};
}

}  // namespace skulk
