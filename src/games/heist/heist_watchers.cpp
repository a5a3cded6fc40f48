// A heist's guards and cameras.
#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "games/heist/heist_state.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

Result<void> give_level_orders(HeistState& heist, std::size_t guard) {
  const std::vector<Orders>& orders = heist.world.level().guards;
  const AgentId id = heist.watchers[guard].id;
  std::erase(heist.idlers, id.slot);
  if (guard < orders.size()) {
    if (heist.director.set_orders(id, orders[guard])) return {};
    heist.idlers.push_back(id.slot);
  }
  return heist.director.set_orders(id, {});
}

std::vector<Marker> cameras_of(const Level& level) {
  std::vector<Marker> cameras = level.markers;
  std::erase_if(cameras, [](const Marker& marker) { return marker.kind != "camera"; });
  return cameras;
}

Result<void> rescue_guard(HeistState& heist, Watcher& guard) {
  if (heist.world.clearance(guard.pose.position, 1)) return {};
  const WorldData& world = *heist.world.data();
  const auto walkable = walkable_for(world, heist.def.round.director.body, true);
  if (!walkable) return failure(walkable);
  const Mesh& mesh = *(*walkable)->mesh;
  guard.pose.position = world.frame.outward(mesh.position(nearest_footing(world, mesh, guard.pose.position)));
  return heist.director.set_pose(guard.id, guard.pose);
}

}  // namespace

Result<void> post_guards(HeistState& heist, int count) {
  if (auto checked = check_limits({{"guards", static_cast<double>(count), 0, 1000}}); !checked) return checked;
  int& posted = heist.def.round.guards;
  for (; posted > count; --posted) {
    if (auto removed = heist.director.remove(heist.watchers[posted - 1].id); !removed) return removed;
    heist.watchers.erase(heist.watchers.begin() + posted - 1);
  }
  if (posted == count) return {};
  RoundDef round = heist.def.round;
  round.guards = count;
  round.orders = heist.world.level().guards;
  const auto poses = place_guards(heist.world, round, 0);
  if (!poses) return failure(poses);
  const std::vector<std::string> keys = door_keys(heist.world.level());
  while (posted < count) {
    const auto id = heist.director.add_guard({.pose = (*poses)[posted], .keys = keys});
    if (!id) return failure(id);
    heist.watchers.insert(heist.watchers.begin() + posted, {*id, (*poses)[posted]});
    if (auto given = give_level_orders(heist, posted++); !given) return given;
  }
  return {};
}

void mount_heist_cameras(HeistState& heist) {
  if (!heist.is_stealth()) return;
  for (const Marker& marker : cameras_of(heist.world.level())) {
    const CameraDef camera{.pose = {marker.position, marker.heading}};
    if (const auto id = heist.director.add_camera(camera))
      heist.watchers.push_back({*id, camera.pose, {}, true, camera.view_range, camera.view_angle});
  }
}

Result<void> carry_watchers_over(HeistState& heist, const Level& old) {
  const Level& level = heist.world.level();
  const auto guards = static_cast<std::size_t>(heist.def.round.guards);
  const std::vector<std::string> keys = door_keys(level);
  for (std::size_t guard = 0; guard < guards; ++guard) {
    if (auto rescued = rescue_guard(heist, heist.watchers[guard]); !rescued) return rescued;
    if (auto given = heist.director.set_keys(heist.watchers[guard].id, keys); !given) return given;
    const auto orders_in = [&](const Level& own) { return guard < own.guards.size() ? own.guards[guard] : Orders{}; };
    const bool idles = std::count(heist.idlers.begin(), heist.idlers.end(), heist.watchers[guard].id.slot) > 0;
    if (!idles && orders_in(level) == orders_in(old)) continue;
    if (auto given = give_level_orders(heist, guard); !given) return given;
  }
  if (const std::vector<Marker> cameras = cameras_of(level);
      cameras != cameras_of(old) || guards + cameras.size() != heist.watchers.size()) {
    for (; heist.watchers.size() > guards; heist.watchers.pop_back())
      if (auto removed = heist.director.remove(heist.watchers.back().id); !removed) return removed;
    mount_heist_cameras(heist);
  }
  const bool short_handed = level.guards.size() > std::max(guards, old.guards.size());
  return short_handed ? post_guards(heist, static_cast<int>(std::min<std::size_t>(level.guards.size(), 1000)))
                      : Result<void>();
}

Result<void> move_watchers(HeistState& heist) {
  for (Watcher& watcher : heist.watchers) {
    const auto intent = heist.director.intent(watcher.id);
    if (!intent) return failure(intent);
    watcher.pose = follow(watcher.pose, *intent, standard_tick);
    watcher.velocity = intent->velocity;
    if (watcher.camera) continue;
    if (auto moved = heist.director.set_pose(watcher.id, watcher.pose); !moved) return moved;
  }
  return {};
}

}  // namespace skulk
