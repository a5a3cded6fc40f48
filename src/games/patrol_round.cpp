#include "games/patrol_round.h"

#include <utility>

#include "core/failure.h"

namespace skulk {

Result<void> play_patrol_round(const World& world, const RoundDef& def, int round,
                               const std::function<void(const Moment&)>& watch) {
  auto poses = place_guards(world, def, round);
  if (!poses) return failure(poses);
  auto garrison = Garrison::create(world, def, round, std::move(*poses));
  if (!garrison) return failure(garrison);
  for (int tick = 0; tick < def.ticks(); ++tick) {
    if (auto stepped = garrison->director.step(standard_tick); !stepped) return stepped;
    watch(garrison->moment(tick, false));
    if (auto moved = garrison->move(); !moved) return moved;
  }
  watch(garrison->moment(def.ticks(), true));
  return {};
}

}  // namespace skulk
