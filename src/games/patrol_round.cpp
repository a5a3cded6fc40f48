#include "games/patrol_round.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/failure.h"
#include "core/random.h"
#include "world/world_data.h"

namespace skulk {

double standard_range(const World& world) {
  const Vec3 size = world.data()->frame.turned(world.bounds().high - world.bounds().low);
  return 0.1 * std::max(size.x, size.y);
}

Result<void> play_patrol_round(const World& world, const RoundDef& def, int round,
                               const std::function<void(const Moment&)>& watch) {
  DirectorDef director_def = def.director;
  director_def.seed = Random(def.director.seed, round).bits();
  auto director = Director::create(world, director_def);
  if (!director) return failure(director);
  auto poses = place_guards(world, def, round);
  if (!poses) return failure(poses);
  std::vector<AgentId> agents;
  for (const Pose& pose : *poses) {
    const std::size_t guard = agents.size();
    const auto agent = director->add_guard({pose, guard < def.orders.size() ? def.orders[guard] : Orders{}});
    if (!agent) return failure("guards[" + std::to_string(guard) + "]: " + agent.error().message);
    agents.push_back(*agent);
  }

  const auto ticks = static_cast<int>(std::lround(def.seconds / standard_tick));
  for (int tick = 0; tick < ticks; ++tick) {
    if (auto stepped = director->step(standard_tick); !stepped) return stepped;
    watch({tick, *poses, director->events()});
    for (std::size_t guard = 0; guard < agents.size(); ++guard) {
      const Intent intent = director->intent(agents[guard]).value();
      Pose& pose = (*poses)[guard];
      pose = follow(pose, intent, standard_tick);
      if (auto moved = director->set_pose(agents[guard], pose); !moved) return moved;
    }
  }
  watch({ticks, *poses, {}});
  return {};
}

}  // namespace skulk
