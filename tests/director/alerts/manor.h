#pragma once

#include <algorithm>
#include <array>

#include "core/random.h"
#include "director/alerts/wing.h"
#include "support/doors.h"

// A game that makes any calls at any time.
namespace skulk::testing {

/// Six rooms with doors, lockers, a panel and a lamp.
struct Manor {
  explicit Manor(Build build) : build(build), level(with_lock(house(3, 2, build), 3)) {
    level.markers = {{"a", "locker", at(1, 5)}, {"b", "locker", at(11, 1)}, {"c", "alarm", at(7, 11)}};
    level.lights = {{"lamp", at(9, 3, 2)}};
    level.ambient_light = 0.6;
  }
  Vec3 at(double x, double y, double height = 0) const {
    return build == Build::solid_y_up ? Vec3{x, height, y} : Vec3{x, y, height};
  }
  Vec3 anywhere(Random& random) const {
    const double x = 6 * random.below(3) + random.between(1, 5);
    return at(x, 6 * random.below(2) + random.between(1, 5));
  }

  Build build;
  Level level;
};

inline void add_any_guard(Host& host, Vec3 point, Random& random) {
  GuardDef def{{point}, {}, random.below(2), random.below(4) != 0};
  def.sentry = random.below(6) == 0;
  if (random.below(3) == 0) def.orders.post = Stop{point};
  host.add_guard(def);
}

/// One of the calls that a game can make, or none. Some are refused.
inline void meddle(Host& host, const Manor& manor, Random& random) {
  Director& director = host.director;
  const auto one_of = [&](const std::vector<AgentId>& ids) {
    return ids.empty() ? AgentId{} : ids[random.below(count_of(ids))];
  };
  const Vec3 point = manor.anywhere(random);
  const AgentId guard = one_of(host.agents);
  const AgentId intruder = one_of(host.intruders);
  const AgentId camera = one_of(director.agents(Role::camera));
  const Index choice = random.below(3);
  const auto maybe = [](const auto& /*result*/) {};
  const std::array<std::function<void()>, 21> calls{
      [&] { host.agents.size() < 6 ? add_any_guard(host, point, random) : host.remove(guard); },
      [&] { host.intruders.size() < 2 ? maybe(host.add_intruder(point)) : host.remove(intruder); },
      [&] {
        camera == AgentId{} ? maybe(director.add_camera({{point}, choice})) : host.remove(camera);
      },
      [&] { maybe(director.set_camera(camera, choice != 0)); },
      [&] { intruder == AgentId{} ? void() : host.walk(intruder, {point}); },
      [&] { host.pose(guard).position = point; },
      [&] {
        must(director.make_noise({point, 20, 0.3 + 0.35 * choice}));
      },
      [&] {
        must(director.add_evidence({point, 0.5 * choice}));
      },
      [&] { maybe(director.enter_locker(intruder, choice)); },
      [&] { maybe(director.leave_locker(intruder)); },
      [&] { must(director.knock_out(guard)); },
      [&] { must(director.wake(guard)); },
      [&] {
        maybe(director.interrupt(guard, {{{point, 1}}, static_cast<Heed>(choice)}));
      },
      [&] { must(director.resume(guard)); },
      [&] { must(director.set_orders(guard, choice == 0 ? post_at(point) : Orders{})); },
      [&] { must(choice == 0 ? director.fail_action(guard) : director.finish_action(guard)); },
      [&] { must(director.set_door(random.below(7), static_cast<DoorState>(choice))); },
      [&] { choice == 0 ? must(director.raise_alarm(point)) : director.end_alarm(); },
      [&] { must(director.alert(guard, point)); },
      [&] { std::for_each(host.agents.begin(), host.agents.end(), [&](AgentId id) { must(director.calm(id)); }); },
      [&] { maybe(director.set_pose(camera, {point})); },
  };
  if (const Index call = random.below(20 * calls.size()); call < calls.size()) calls[call]();
}

inline Host manned(const World& world, const Manor& manor, SearchMethod method, Random& random) {
  DirectorDef def = fully_sensing(method);
  def.body = manor.level.standard_body();
  def.alerts.search_seconds = 8;
  def.alerts.miss_seconds = 3;
  Host host(world, def);
  host.tick = 0.05;
  for (int guard = 0; guard < 4; ++guard) add_any_guard(host, manor.anywhere(random), random);
  return host;
}

}  // namespace skulk::testing
