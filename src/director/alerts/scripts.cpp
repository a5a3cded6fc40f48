// The game's own orders for a while.
#include <string>

#include "behaviour/patrol/orders.h"
#include "core/failure.h"
#include "director/alerts/parts.h"

namespace skulk {

Result<void> begin_script(Guardroom& guardroom, Guard& guard, const Script& script) {
  const Beat& beat = guardroom.beat;
  const auto checked = check_limits(
      {{"the script's haste", script.haste, 0.1, 10}, {"the script's heed", static_cast<double>(script.heed), 0, 2}});
  if (!checked) return failure(checked);
  if (!guard.conscious()) return failure("the guard is unconscious, and can follow no script");
  Guard placed;
  if (const auto given = give_orders(beat, nullptr, placed, {.route = script.stops}); !given) {
    const std::string& message = given.error().message;
    return failure("the script's stops" + message.substr(std::min(message.find('['), message.size())));
  }
  end_script(guardroom, guard, Reason::host);
  drop_will(guardroom, guard);
  Memory& memory = guardroom.memory(guard);
  if (guard.duty == Duty::stare || guard.duty == Duty::investigate) put_off_evidence(memory);
  memory.script = script;
  for (std::size_t stop = 0; stop < placed.stops.size(); ++stop)
    memory.script.stops[stop].position = beat.mesh().position(placed.stops[stop].place);
  const Vec3 goal = script.stops.empty() ? guard.walker.pose.position : memory.script.stops.front().position;
  begin_chore(guardroom, guard, Duty::script, goal, Reason::host);
  guardroom.stirred = true;
  guardroom.report(EventKind::script_started, guard.id, goal, Reason::host);
  return {};
}

void end_script(Guardroom& guardroom, Guard& guard, Reason reason) {
  if (!is_scripted(guard, guardroom.memory(guard))) return;
  end_chore(guardroom, guard, reason);
  guardroom.report(EventKind::script_ended, guard.id, guard.walker.pose.position, reason);
}

void follow_script(Guardroom& guardroom, Guard& guard) {
  constexpr double near = 0.05;        // Metres.
  constexpr double last_leeway = 0.5;  // Metres that do as well, once it has walked its whole way.
  Memory& memory = guardroom.memory(guard);
  Chore& chore = memory.chore;
  const std::vector<Stop>& stops = memory.script.stops;
  if (memory.tick.roused && memory.script.heed != Heed::nothing) {
    end_script(guardroom, guard, memory.cause);
    return;
  }
  if (stops.empty()) return;
  const Going going = go_to_goal(guardroom, guard, guard.walker.idle() ? last_leeway : near);
  if (going == Going::under_way) return;
  if (going == Going::done) {
    if (std::exchange(chore.stage, Chore::Stage::looking) == Chore::Stage::going) {
      chore.began = guardroom.beat.now;
      guardroom.report(EventKind::arrived, guard.id, guard.goal, Reason::host);
    }
    guard.walker.facing = stops[chore.item].heading;
    if (guardroom.beat.now < chore.began + stops[chore.item].wait) return;
  }
  if (++chore.item < stops.size()) {
    go_on_to(guardroom, guard, stops[chore.item].position);
  } else {
    end_script(guardroom, guard, Reason::guard);
  }
}

}  // namespace skulk
