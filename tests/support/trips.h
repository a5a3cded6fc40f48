#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "skulk/navigator.h"
#include "support/shapes.h"

namespace skulk::testing {

/// A host for a Navigator. Unless `drive` is replaced, it does at once whatever it is asked.
struct Game {
  struct Actor {
    AgentId id;
    Body body;
    Pose pose;
    Intent intent{};
    double metres = 0;  ///< That it has moved.
  };

  World world;
  Navigator navigator;
  double tick = 0.05;  ///< Seconds.
  std::vector<Actor> actors;
  std::vector<Event> events;
  std::function<void(Actor&)> drive = [this](Actor& actor) { obey(actor); };
  std::function<void()> after_tick = [] {};

  explicit Game(const World& world, const NavigatorDef& def = {})
      : world(world), navigator(must(Navigator::create(world, def))) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game() = default;

  AgentId add(Vec3 position, const std::optional<Body>& body = {}, double heading = 0) {
    const AgentId id = must(navigator.add_agent({{position, heading}, body}));
    actors.push_back({id, body.value_or(world.body()), {position, heading}});
    return id;
  }

  AgentId send(Vec3 from, Vec3 to, const std::optional<Body>& body = {}) {
    const AgentId id = add(from, body);
    must(navigator.go_to(id, to));
    return id;
  }

  Actor& operator[](AgentId id) {
    return *std::find_if(actors.begin(), actors.end(), [&](const Actor& actor) { return actor.id == id; });
  }
  Vec3 at(AgentId id) { return (*this)[id].pose.position; }
  TripProgress progress(AgentId id) const { return must(navigator.progress(id)); }
  TripState state(AgentId id) const { return progress(id).state; }

  long count(EventKind kind, AgentId id) const {
    return std::count_if(events.begin(), events.end(),
                         [&](const Event& event) { return event.kind == kind && event.agent == id; });
  }

  void obey(Actor& actor) {
    const Intent& intent = actor.intent;
    actor.pose = {actor.pose.position + intent.velocity * tick, intent.heading};
    if (intent.action == Action::teleport) actor.pose.position = intent.action_target;
    if (intent.action == Action::open || intent.action == Action::take) must(navigator.finish_action(actor.id));
  }

  void step() {
    for (const Actor& actor : actors) must(navigator.set_pose(actor.id, actor.pose));
    must(navigator.step(tick));
    events.insert(events.end(), navigator.events().begin(), navigator.events().end());
    for (Actor& actor : actors) {
      const Vec3 before = actor.pose.position;
      actor.intent = must(navigator.intent(actor.id));
      drive(actor);
      actor.metres += distance(before, actor.pose.position);
    }
    after_tick();
  }

  /// False if it does not come true within that many seconds.
  bool run_until(double seconds, const std::function<bool()>& done) {
    for (const double end = navigator.time() + seconds; navigator.time() < end;) {
      step();
      if (done()) return true;
    }
    return false;
  }
  void run(double seconds) {
    run_until(seconds, [] { return false; });
  }
  bool comes_to(TripState wanted, AgentId id, double seconds = 60) {
    return run_until(seconds, [&] { return state(id) == wanted; });
  }
  bool all_arrive(double seconds = 60) {
    return run_until(seconds, [&] {
      return std::all_of(actors.begin(), actors.end(),
                         [&](const Actor& actor) { return state(actor.id) == TripState::arrived; });
    });
  }

  /// Metres between the two nearest bodies that are at one height; below 0 if they overlap.
  double least_gap() const {
    double least = infinity;
    for (const Actor& a : actors)
      for (const Actor& b : actors)
        if (const Vec3 offset = b.pose.position - a.pose.position; &a < &b && std::abs(offset.z) < 1)
          least = std::min(least, length(plan(offset)) - a.body.radius - b.body.radius);
    return least;
  }
};

/// For a test that must hold on a flat level and on the same one in triangles.
class FlatAnd3D : public ::testing::TestWithParam<bool> {
 protected:
  /// A closed room from the origin to `size`, with upright boxes as walls.
  static Level room_of(Vec2 size, const std::vector<std::pair<Vec2, Vec2>>& walls = {}) {
    Level level;
    if (GetParam()) level.shapes = {hall({}, raised(size, 3))};
    if (!GetParam()) level.floors = {rectangle(0, 0, size.x, size.y)};
    for (const auto& [low, high] : walls) {
      if (GetParam()) level.shapes.push_back(block(raised(low, 0), raised(high, 3)));
      if (!GetParam()) level.walls.push_back({rectangle(low.x, low.y, high.x, high.y)});
    }
    return level;
  }
};

inline std::string dimension_name(const ::testing::TestParamInfo<bool>& info) {
  return info.param ? "triangles" : "flat";
}

}  // namespace skulk::testing
