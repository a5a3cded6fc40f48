// The scenes that have a director. The host's first bodies are its guards.
#include <algorithm>
#include <array>

#include "scene.h"
#include "skulk/director.h"
#include "skulk/mind_files.h"
#include "skulk/navigator.h"
#include "skulk/sneak.h"
#include "support/tasks.h"

namespace skulk::golden {
namespace {

constexpr std::uint32_t guard_count = 4;

/// Two squads of two. One of each has a mind. A game that is resumed goes on in eight tasks, which must change nothing.
Director direct(const Stage& stage, HostState& host, const Snapshots& saved) {
  if (!saved.empty()) {
    Director restored = must(Director::restore(stage.world, saved[0]));
    must(restored.set_tasks(testing::in_reverse, 8));
    return restored;
  }
  Director director = must(Director::create(stage.world, {.seed = 11, .body = stage.world.body()}));
  for (std::uint32_t guard = 0; guard < guard_count; ++guard) {
    const Pose pose{stage.place(guard + 1)};
    const AgentId id = must(director.add_guard({.pose = pose, .squad = guard / 2}));
    host.bodies.push_back({.id = id, .pose = pose});
    if (guard % 2 == 0) continue;
    must(director.set_mind(id, must(load_mind(guard == 1 ? "skulk:guard-zealous" : "skulk:guard-timid"))));
  }
  return director;
}

void step_guards(Director& director, HostState& host) {
  must(director.step(tick_seconds));
  for (Fighter& guard : std::span(host.bodies.data(), guard_count)) {
    move_body(guard, must(director.intent(guard.id)), host.digest);
    must(director.set_pose(guard.id, guard.pose));
    host.digest.add(must(director.suspicion(guard.id)).level);
  }
  for (const Event& event : director.events()) {
    host.digest.add_bits(static_cast<std::uint64_t>(event.kind));
    host.digest.add_bits(event.agent.slot);
    host.digest.add_bits(event.item);
  }
  for (const Bark& bark : director.barks())
    for (const char letter : bark.text) host.digest.add_bits(static_cast<unsigned char>(letter));
}

std::uint32_t count_events(const Director& director, EventKind kind) {
  const auto events = director.events();
  const auto is_it = [&](const Event& event) { return event.kind == kind; };
  return static_cast<std::uint32_t>(std::count_if(events.begin(), events.end(), is_it));
}

/// Guards patrol while doors open and shut. A deed is a plan.
class PatrolScene final : public Scene {
 public:
  PatrolScene(const Stage& stage, HostState& host, const Snapshots& saved)
      : doors_(stage.world.level().doors.size()), director_(direct(stage, host, saved)) {}

  void tick(HostState& host) override {
    if (const std::uint32_t turn = host.tick / 700; host.tick % 700 == 0)
      must(director_.set_door(turn / 2 % doors_, turn % 2 == 0 ? DoorState::open : DoorState::closed));
    step_guards(director_, host);
    host.deeds += count_events(director_, EventKind::set_out);
  }

  Snapshots save() const override { return {director_.save()}; }

 private:
  std::size_t doors_;
  Director director_;
};

/// An intruder runs at one guard after another, is noisy, and vanishes. A deed is a time that it is spotted.
class SearchScene final : public Scene {
 public:
  SearchScene(const Stage& stage, HostState& host, const Snapshots& saved)
      : stage_(stage),
        director_(direct(stage, host, saved)),
        navigator_(must(saved.empty() ? Navigator::create(stage.world) : Navigator::restore(stage.world, saved[1]))) {
    if (!saved.empty()) return;
    const Pose pose{stage.place(0)};
    host.bodies.push_back({.id = must(director_.add_intruder({pose})), .pose = pose});
    must(navigator_.add_agent({pose}));
  }

  void tick(HostState& host) override {
    constexpr std::uint32_t raid_ticks = 1700;  // So that the snapshot falls in a search.
    Fighter& intruder = host.bodies.back();
    const AgentId runner = navigator_.agents().front();
    const std::uint32_t raid = host.tick / raid_ticks;
    const std::uint32_t into = host.tick % raid_ticks;
    const Fighter& quarry = host.bodies[raid % guard_count];
    // A guard on a ladder is refused as a goal, and the runner keeps its last.
    if (into < 1200 && into % 200 == 0) host.digest.add_bits(navigator_.go_to(runner, quarry.pose.position) ? 1 : 0);
    if (into == 500) must(director_.make_noise({intruder.pose.position, 25, 1}));
    if (into == 0) must(director_.set_presence(intruder.id, {}));
    if (into == 1200) {
      must(director_.remove(intruder.id));
      must(director_.alert(quarry.id, intruder.pose.position));
      intruder.pose = {stage_.place(raid + 5)};
      intruder.id = must(director_.add_intruder({intruder.pose}));
      must(director_.set_presence(intruder.id, {.suspicion = 0, .loudness = 0}));
      must(navigator_.stop(runner));
    }
    must(navigator_.set_pose(runner, intruder.pose));
    must(navigator_.step(tick_seconds));
    const Intent intent = must(navigator_.intent(runner));
    move_body(intruder, intent, host.digest);
    if (intent.action == Action::open) must(director_.set_door(intent.item, DoorState::open));
    if (intent.action == Action::open || intent.action == Action::take) must(navigator_.finish_action(runner));
    must(director_.set_pose(intruder.id, intruder.pose));
    step_guards(director_, host);
    host.deeds += count_events(director_, EventKind::spotted);

    const auto searches = [&](const Fighter& guard) {
      return must(director_.awareness(guard.id)).state == AlertState::searching;
    };
    if (host.tick + 1 == midway && std::none_of(host.bodies.begin(), host.bodies.begin() + guard_count, searches))
      give_up("no guard is searching when the snapshot is taken; change the scene so that one is");
  }

  Snapshots save() const override { return {director_.save(), navigator_.save()}; }

 private:
  const Stage& stage_;
  Director director_;
  Navigator navigator_;
};

/// A sneaker goes from place to place past the guards, with a companion. A deed is a tick in which it gives way to
/// them.
class SneakScene final : public Scene {
 public:
  SneakScene(const Stage& stage, HostState& host, const Snapshots& saved)
      : stage_(stage), director_(direct(stage, host, saved)) {
    for (const SneakMethod method : {SneakMethod::lookahead, SneakMethod::roadmap}) {
      const Pose pose{stage.place(0)};
      const SneakDef def{.method = method, .guard = stage.world.body(), .work_per_tick = 5000};
      pair_.push_back(must(saved.empty() ? Sneaker::create(stage.world, pose, def)
                                         : Sneaker::restore(stage.world, saved[1 + pair_.size()])));
      if (saved.empty()) host.bodies.push_back({.id = must(director_.add_intruder({pose})), .pose = pose});
    }
  }

  void tick(HostState& host) override {
    std::array<Watcher, guard_count> watchers{};
    for (std::size_t guard = 0; guard < guard_count; ++guard)
      watchers[guard] = {host.bodies[guard].id, host.bodies[guard].pose, host.bodies[guard].velocity};
    const Fighter& leader = host.bodies[guard_count];
    if (host.tick % 1500 == 0) must(pair_[0].go_to(stage_.place(host.tick / 1500 + 1)));
    must(pair_[1].follow({leader.pose, leader.velocity}));
    for (std::size_t member = 0; member < pair_.size(); ++member) {
      Sneaker& sneaker = pair_[member];
      Fighter& body = host.bodies[guard_count + member];
      must(sneaker.set_pose(body.pose));
      must(sneaker.set_watchers(watchers));
      must(sneaker.step(tick_seconds));
      move_body(body, sneaker.intent(), host.digest);
      must(director_.set_pose(body.id, body.pose));
      const SneakProgress progress = sneaker.progress();
      host.digest.add(progress.risk);
      if (progress.finished == Action::open) must(director_.set_door(progress.item, DoorState::open));
    }
    const SneakState state = pair_[0].progress().state;
    host.deeds += state == SneakState::waiting || state == SneakState::evading ? 1 : 0;
    step_guards(director_, host);
  }

  Snapshots save() const override { return {director_.save(), pair_[0].save(), pair_[1].save()}; }

 private:
  const Stage& stage_;
  Director director_;
  std::vector<Sneaker> pair_;
};

}  // namespace

std::unique_ptr<Scene> make_patrol(const Stage& stage, HostState& host, const Snapshots& saved) {
  return std::make_unique<PatrolScene>(stage, host, saved);
}

std::unique_ptr<Scene> make_search(const Stage& stage, HostState& host, const Snapshots& saved) {
  return std::make_unique<SearchScene>(stage, host, saved);
}

std::unique_ptr<Scene> make_sneak(const Stage& stage, HostState& host, const Snapshots& saved) {
  return std::make_unique<SneakScene>(stage, host, saved);
}

}  // namespace skulk::golden
