#include "behaviour/deeds.h"

#include <algorithm>
#include <string>

#include "behaviour/door_changes.h"
#include "skulk/path.h"

namespace skulk {
namespace {

static_assert(no_item == no_index);

constexpr double shutting_pause = 5;  // Seconds after a door would not shut: long enough to have walked on.

/// Calls `visit(list)` with the member of Level that an action's item is a number in, if there is one.
template <typename Visit>
void with_items(Action action, const Visit& visit) {
  if (at_door(action)) visit(&Level::doors);
  if (action == Action::relight) visit(&Level::lights);
  if (action == Action::inspect || action == Action::raise_alarm) visit(&Level::markers);
}

Event& report_deed(Beat& beat, const Guard& guard, EventKind kind) {
  Event& event = beat.report(kind, guard, guard.deed.target);
  event.item = guard.deed.item;
  event.action = guard.deed.action;
  return event;
}

}  // namespace

void begin_deed(Beat& beat, Guard& guard, Action action, Index item, Vec3 target, double seconds) {
  end_deed(beat, guard, Deed::Outcome::failed);
  guard.deed = {
      action, item, target, beat.now + seconds, Deed::Outcome::under_way, guard.duty, guard.walker.pose.position};
  report_deed(beat, guard, EventKind::action_started);
}

void end_deed(Beat& beat, Guard& guard, Deed::Outcome outcome) {
  if (!guard.deed.under_way()) return;
  guard.deed.outcome = outcome;
  const Deed deed = guard.deed;
  Event& event = report_deed(beat, guard, EventKind::action_ended);
  if (outcome == Deed::Outcome::failed) event.trouble = Trouble::action_failed;
  if (!at_door(deed.action)) return;
  guard.deed = {};
  if (outcome == Deed::Outcome::done) {
    work_door(beat, guard, deed.item, deed.action);
  } else if (deed.action == Action::close) {
    guard.walker.shuts_from = beat.now + shutting_pause;
  }
}

void end_deed(Beat& beat, Guard& guard, Deed::Outcome outcome, std::vector<Event>& coming_events) {
  if (!guard.deed.under_way()) return;
  beat.between_steps(coming_events, [&] { end_deed(beat, guard, outcome); });
  beat.steering.describe(guard.walker, guard.intent);
}

void drop_interrupted_deed(Beat& beat, Guard& guard) {
  const Deed& deed = guard.deed;
  if (!deed.under_way()) return;
  // A door goes on opening for as long as the guard's way leads through it, whatever it now goes there for.
  const bool called_away = guard.duty != deed.duty && (deed.action != Action::open || !guard.conscious());
  if (called_away || distance(guard.walker.pose.position, deed.stood) > action_leeway)
    end_deed(beat, guard, Deed::Outcome::failed);
}

void tend_deeds(Beat& beat) {
  for (Guard& guard : beat.team.busy) {
    drop_interrupted_deed(beat, guard);
    if (!guard.deed.under_way()) continue;
    const bool timed = beat.def.timed_actions;
    if (beat.now >= guard.deed.ends_at + (timed ? 0 : action_patience) - 1e-9)
      end_deed(beat, guard, timed ? Deed::Outcome::done : Deed::Outcome::failed);
  }
}

void describe_deed(const Beat& beat, Guard& guard) {
  const Deed& deed = guard.deed;
  if (!deed.under_way() || guard.walker.crossing) return;
  Intent& intent = guard.intent;
  intent.action = deed.action;
  intent.action_target = beat.world.frame.outward(at_door(deed.action) ? deed.stood : deed.target);
  if (deed.action == Action::open) intent.ability = Ability::open;
  intent.item = deed.item;
  with_items(deed.action, [&](auto list) {
    const auto& items = *beat.world.level.*list;
    if (deed.item < items.size()) intent.name = items[deed.item].name;
  });
}

void transfer_deed(Archive& archive, const Beat& beat, Guard& guard) {
  Deed& deed = guard.deed;
  archive.choice(deed.action, Action::relight);
  archive.choice(deed.outcome, Deed::Outcome::failed);
  archive.choice(deed.duty, Duty::none);
  archive.fields(deed.item, deed.target, deed.ends_at, deed.stood);
  archive.require(!at_door(deed.action) || deed.item < beat.doors.size());
  if (archive.reading() && archive.ok()) describe_deed(beat, guard);
}

void inherit_deed(const Beat& old, Beat& beat, Vec3 shift, Guard& guard, std::vector<Event>& coming_events) {
  Deed& deed = guard.deed;
  deed.target = deed.target + shift;
  deed.stood = deed.stood + shift;
  Index item = deed.item;
  if (at_door(deed.action)) {
    item = beat.doors.counterpart(old.doors, item);
  } else {
    with_items(deed.action, [&](auto list) {
      const auto& before = *old.world.level.*list;
      const auto& items = *beat.world.level.*list;
      if (item >= before.size()) return;
      const auto same = std::find(items.begin(), items.end(), before[item]);
      item = same == items.end() ? no_index : static_cast<Index>(same - items.begin());
    });
  }
  if (item == no_index && deed.item != no_index) end_deed(beat, guard, Deed::Outcome::failed, coming_events);
  if (deed.action != Action::none) deed.item = item;
  describe_deed(beat, guard);
}

}  // namespace skulk
