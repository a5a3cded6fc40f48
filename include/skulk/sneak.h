#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "skulk/agent.h"
#include "skulk/body.h"
#include "skulk/error.h"
#include "skulk/level.h"
#include "skulk/senses.h"
#include "skulk/world.h"

namespace skulk {

enum class SneakMethod {
  shortest,   ///< Take the shortest path, and heed nobody. A baseline.
  timid,      ///< Every 5 to 20 seconds, go to the hiding spot farthest from the guards. A baseline.
  roadmap,    ///< Keep off the parts of the skeleton that guards are heading along, and hide meanwhile.
  lookahead,  ///< Plan in space and time against many futures of each guard, and keep a way out.
};

/// What makes a hiding spot fit. Each weight runs from 0 to 1.
struct SpotWeights {
  double goal = 0;       ///< Prefer what is near the goal.
  double proximity = 0;  ///< Prefer what is far from the nearest guard.
  double occlusion = 0;  ///< Prefer what few guards have a line to.
  double cover = 0;      ///< Prefer what little of the floor has a line to.
};

/// When a path that a guard may cross is given up.
enum class PathCancel {
  risk,      ///< When the crossing is riskier than where it is now.
  distance,  ///< When the guard would see the crossing before it gets there.
};

/// The defaults are those of Al Enezi's thesis, section 7.3; but it gives none for `cancel`.
struct SneakRoadmapDef {
  double threshold = 0.5;  ///< The risk, 0 to 1, above which a place is unsafe.
  SpotWeights safe{.goal = 1};
  SpotWeights unsafe{.cover = 1};
  PathCancel cancel = PathCancel::risk;
};

struct SneakDef {
  std::uint64_t seed = 1;
  SneakMethod method = SneakMethod::lookahead;
  /// It crouches and jumps if this can, but neither crawls nor pushes. A 3D world must have been baked for it, or for a
  /// body that it can follow. Its view counts only with `own_senses`.
  Body body{.speed = 3.6, .turn_rate = 1080, .view_angle = 180, .view_range = 20, .can = {.crouch = true}};
  Body guard{};             ///< What it takes guards to be: their speed, turn rate, height and view.
  double longest_view = 0;  ///< Metres, 0 to 10,000: the range of any camera or guard that sees farther than `guard`.
  SensesDef senses{};       ///< The guards' rules. Unless they are `plain`, it keeps quiet and uses shadow.
  double skill = 1;         ///< For lookahead: from 0, a novice, to 1, an expert.
  /// It knows only of the guards that it has itself seen or heard, with its body's view. Or else it knows of all.
  bool own_senses = false;
  int work_per_tick = 30'000;       ///< For lookahead: steps of planning, 1000 to 1e9. With fewer, it reacts later.
  std::vector<std::string> keys{};  ///< As doors name them.
  /// An action ends by itself after its usual time. Or else it waits for the game to end it.
  bool timed_actions = true;
  SneakRoadmapDef roadmap{};
};

/// A guard or a camera, as a player would see it on a screen.
struct Watcher {
  AgentId id;  ///< Any, so long as it is the same from tick to tick and no other has it.
  Pose pose{};
  Vec3 velocity{};      ///< Metres a second.
  bool camera = false;  ///< It stays where it is, and hears nothing.
  /// If they are not those of `SneakDef::guard`. Of a longer range, only `SneakDef::longest_view` counts.
  std::optional<double> view_range{};
  std::optional<double> view_angle{};
};

struct SneakTrip {
  double within = 0.3;   ///< Metres from the goal at which it has arrived, 0.01 to 1000.
  double seconds = 120;  ///< That it has, 0.01 to 1e9. Lookahead takes more risk as they run out.
};

/// Whom a companion follows.
struct Leader {
  Pose pose{};
  Vec3 velocity{};  ///< Metres a second.
  Stance stance = Stance::standing;
};

struct CompanionDef {
  double gap = 1.5;  ///< Metres that it likes to keep from the leader, 0.1 to 100.
  double leash = 5;  ///< Metres by path beyond which it has fallen behind, and hurries; from `gap` to 1000.
  bool copies_stance = true;
};

enum class SneakState {
  idle,       ///< It has no goal. Lookahead keeps out of sight all the same.
  advancing,  ///< Towards its goal.
  waiting,    ///< For a guard to pass.
  evading,    ///< It gives up ground, or makes for a hiding spot.
  arrived,    ///< At its goal, or beside its leader.
  blocked,    ///< No way leads to its goal.
};

struct SneakProgress {
  SneakState state = SneakState::idle;
  double risk = 0;  ///< 0 to 1: how much danger its method thinks that it is in.
  /// A timed action that came to its end in the last step, and its door or marker. Open that door in your game.
  Action finished = Action::none;
  std::size_t item = no_item;
};

/// One body that keeps out of guards' sight: an intruder, a play-tester or a companion. It is told only what a player
/// would see, so the guards may be a Director's or the game's own. Each tick the host calls `set_pose` and
/// `set_watchers`, then `step`, then moves the body by its `intent`, or in any other way that it likes.
class Sneaker {
 public:
  /// It must start within `snap_distance` of the floor.
  static Result<Sneaker> create(const World& world, const Pose& pose, const SneakDef& def = {});
  /// A sneaker that continues bit for bit as the saved one would. Damaged bytes or another world are refused.
  static Result<Sneaker> restore(const World& world, std::span<const std::byte> snapshot);
  Sneaker(Sneaker&& other) noexcept;
  Sneaker& operator=(Sneaker&& other) noexcept;
  ~Sneaker();

  /// As `create` in the same world, but it shares this one's tables if the method, bodies and longest view are the
  /// same. Any number of threads may call it at once, and the two may then be stepped on different threads.
  Result<Sneaker> another(const Pose& pose, const SneakDef& def) const;

  /// Any finite pose will do.
  Result<void> set_pose(const Pose& pose);
  /// All the guards and cameras that can see; at most 1000. They stand until the next call.
  Result<void> set_watchers(std::span<const Watcher> watchers);

  /// The point must be within `snap_distance` of the floor. If a lock is in the way, it goes for the key first.
  Result<void> go_to(Vec3 point, const SneakTrip& trip = {});
  /// Makes it a companion. Call it at each tick, with the leader as they are then.
  Result<void> follow(const Leader& leader, const CompanionDef& def = {});
  void stop();

  /// Each does nothing if it has no action. A door that it opened is open until `set_door` says otherwise. A key
  /// that it failed to take counts as gone.
  void finish_action();
  void fail_action();

  /// Tell it what a player would know of the level. Doors and lights start as the level has them.
  Result<void> set_door(std::size_t door, DoorState state);
  Result<void> set_light(std::size_t light, bool on);
  Result<void> add_smoke(const Smoke& smoke);
  Result<void> set_keys(const std::vector<std::string>& keys);
  /// Moves to a rebaked world, keeping its goal. On an error, nothing changes.
  Result<void> set_world(const World& world);

  /// Advances by `seconds`, above 0 and at most 10.
  Result<void> step(double seconds);

  Intent intent() const;
  SneakProgress progress() const;
  /// Overwrites `points` with the way that it now means to go, from where it is.
  void way_ahead(std::vector<Vec3>& points) const;
  std::vector<std::byte> save() const;

 private:
  friend struct SneakerAccess;
  struct Data;
  explicit Sneaker(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
