#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/agent.h"
#include "skulk/alerts.h"
#include "skulk/barks.h"
#include "skulk/body.h"
#include "skulk/error.h"
#include "skulk/level.h"
#include "skulk/patrol.h"
#include "skulk/search.h"
#include "skulk/senses.h"
#include "skulk/work.h"
#include "skulk/world.h"

namespace skulk {

// In skulk/mind.h.
class Mind;
struct MindDef;
struct Temper;
struct Vocabulary;

struct RecordingDef;  // In skulk/recording.h.

struct DirectorDef {
  std::uint64_t seed = 1;
  /// Of every guard. Guards crouch and jump if it can, but neither crawl nor push. A 3D world must have been baked for
  /// it, or for a body that it can follow.
  Body body{};
  PatrolDef patrol{};
  bool avoidance = true;   ///< Guards keep clear of each other and take turns in doorways; or else pass through.
  bool shut_doors = true;  ///< Guards on patrol shut, and lock, behind them the doors that the game left so.
  SensesDef senses{};
  AlertDef alerts{};
  SearchDef search{};
  BarksDef barks{};
  /// An action or a bark ends by itself after its usual time. Or else it waits for the game to end it.
  bool timed_actions = true;
  WorkDef work{};
};

struct GuardDef {
  Pose pose{};
  Orders orders{};
  std::uint32_t squad = 0;          ///< Any number. A squad shares a radio channel, and misses its own.
  bool radio = true;                ///< Without one, it tells and is told only within earshot.
  std::vector<std::string> keys{};  ///< As doors name them.
  bool sentry = false;  ///< It never leaves its orders to look or hunt: it stands, watches and calls the others.
};

/// Decides for squads of guards. The host owns all bodies: each tick it calls `set_pose` for each guard and intruder,
/// then `step`, then moves each guard by its `intent`, or in any other way that it likes.
class Director {
 public:
  static Result<Director> create(const World& world, const DirectorDef& def = {});
  /// A director that continues bit for bit as the saved one would. Damaged bytes or another world are refused.
  static Result<Director> restore(const World& world, std::span<const std::byte> snapshot);
  Director(Director&& other) noexcept;
  Director& operator=(Director&& other) noexcept;
  ~Director();

  /// The guard must start within `snap_distance` of the floor.
  Result<AgentId> add_guard(const GuardDef& def);
  Result<AgentId> add_intruder(const IntruderDef& def);
  Result<AgentId> add_camera(const CameraDef& def);
  Result<void> remove(AgentId agent);
  Result<void> set_orders(AgentId agent, const Orders& orders);
  /// Any finite pose will do: a guard who was pushed or teleported plans again from where it is.
  Result<void> set_pose(AgentId agent, const Pose& pose);
  /// Ends the guard's current action as done. It does nothing if there is none.
  Result<void> finish_action(AgentId agent);
  /// Gives up the agent's current action. It plans again from where it is.
  Result<void> fail_action(AgentId agent);

  Result<void> set_presence(AgentId intruder, const Presence& presence);
  /// It is heard in the next step. A thrown distraction is a noise where it lands.
  Result<void> make_noise(const Noise& noise);
  /// How a noise would come to somebody who stands at a point; nothing if it would not be heard.
  Result<std::optional<Hearing>> hearing(const Noise& noise, Vec3 listener) const;
  Result<EvidenceId> add_evidence(const Evidence& evidence);
  Result<void> remove_evidence(EvidenceId evidence);
  Result<void> add_smoke(const Smoke& smoke);
  /// A name stands for every light that has it.
  Result<void> set_light(std::size_t light, bool on);
  Result<void> set_light(std::string_view name, bool on);
  /// Whether it is on.
  Result<bool> light(std::size_t light) const;
  /// From 0 to 1, as guards judge it.
  Result<double> light_at(Vec3 point) const;

  /// Paths, sight, light and sound all follow. Doors start as the level has them. A name stands for
  /// every door that has it.
  Result<void> set_door(std::size_t door, DoorState state);
  Result<void> set_door(std::string_view name, DoorState state);
  Result<DoorState> door(std::size_t door) const;
  Result<void> set_keys(AgentId guard, const std::vector<std::string>& keys);

  /// `locker` is the number of a marker of that kind.
  Result<void> enter_locker(AgentId intruder, std::size_t locker);
  Result<void> leave_locker(AgentId intruder);
  /// It senses, says and does nothing until it is woken. The game may drag it with `set_pose`.
  Result<void> knock_out(AgentId guard);
  Result<void> wake(AgentId guard);
  /// Replaces any script that it has.
  Result<void> interrupt(AgentId guard, const Script& script);
  /// Ends its script. It does nothing if there is none.
  Result<void> resume(AgentId guard);
  /// Tells the guard that an intruder is near a point. It searches from there, and tells others.
  Result<void> alert(AgentId guard, Vec3 position);
  /// Counts `amount` sightings at a point, 0 or more, for patrols to heed. It alerts nobody.
  Result<void> add_sighting(Vec3 position, double amount = 1);
  /// It gives up any hunt, and forgets all its wariness.
  Result<void> calm(AgentId guard);
  Result<void> set_camera(AgentId camera, bool on);
  /// Sends every squad to search from a point.
  Result<void> raise_alarm(Vec3 position);
  void end_alarm();
  bool alarm_raised() const;

  /// From now on the mind chooses what the guard does, in place of the fixed rules. `own` is the game's, after
  /// `guard_vocabulary`. A snapshot keeps only the names of that: its concerns score 0 until this is called again. A
  /// mind that has the same temper and names already is reloaded. After an error nothing changes.
  Result<void> set_mind(AgentId guard, const MindDef& def, const Vocabulary& own, const Temper& temper);
  Result<void> set_mind(AgentId guard, const MindDef& def, const Vocabulary& own);
  Result<void> set_mind(AgentId guard, const MindDef& def);
  /// Hands the guard back to the fixed rules. It does nothing if there is no mind.
  Result<void> clear_mind(AgentId guard);
  /// To read its choices, ask it why, or finish one of the game's own behaviours; the director steps it. Null if there
  /// is none. Valid until the guard is removed, or its mind is set or cleared.
  Result<Mind*> mind(AgentId guard);

  /// Ends the guard's line, when its audio ends.
  Result<void> finish_bark(AgentId guard);
  /// Swaps the lines or their settings. Lines under way end; the game's facts, and cooldowns, carry over by name.
  Result<void> set_barks(const BarksDef& def);
  /// Gives the guard the chance to speak on one of the set's own triggers.
  Result<void> prompt_bark(AgentId guard, std::string_view trigger);
  /// Sets one of the set's own facts: for one guard, or with no guard for all who have no value of their own.
  Result<void> set_bark_fact(std::string_view fact, double number, AgentId guard = {});
  Result<void> set_bark_fact(std::string_view fact, std::string_view word, AgentId guard = {});

  /// Moves to a rebaked world, keeping the guards with their ids and orders, and how stale each place is. All plan
  /// again. A guard whose orders no longer fit keeps as near to them as it can, and is `blocked` in the next step. On
  /// an error, nothing changes.
  Result<void> set_world(const World& world);
  // Each of these costs about as much as `create`, and all plan again. Guards keep their ids, orders, states and leads.
  // On an error, nothing changes.
  /// How stale each place is carries over, unless the method is another: that starts with all places alike.
  Result<void> set_patrol(const PatrolDef& def);
  /// Searches that are under way begin again from their leads.
  Result<void> set_search(const SearchDef& def);
  Result<void> set_senses(const SensesDef& def);
  /// Every guard's `view_range` in metres and `view_angle` in degrees, as in `Body`.
  Result<void> set_view(double range, double angle);

  /// Where the players are, 1,024 at most, until the next call. Calm guards who are far from all of them think more
  /// slowly. With none, as at the start, nobody does. Guards do not sense players: only intruders.
  Result<void> set_players(std::span<const Vec3> positions);
  /// Spreads each step over `threads` tasks, 1 to 256, several times in the step. The results are the same bits for
  /// any number. An empty hook stops it. It is not saved.
  Result<void> set_tasks(TaskHook tasks, std::size_t threads);

  /// Advances by `seconds`, above 0 and at most 10.
  Result<void> step(double seconds);

  /// Records a snapshot, and from now on every call that can change the director, for a Replay. It is an error if it is
  /// recording already.
  Result<void> start_recording(const RecordingDef& def);
  Result<void> start_recording();
  /// Overwrites `bytes` with the whole pieces that have come since they were last taken or written, if any.
  void take_recording(std::vector<std::byte>& bytes);
  /// Ends the recording, and gives what has not been taken; or hands that to `RecordingDef::write`, if there is one.
  std::vector<std::byte> stop_recording();
  bool recording() const;

  Result<Intent> intent(AgentId agent) const;
  Result<Awareness> awareness(AgentId agent) const;
  /// Its fullest meter.
  Result<Suspicion> suspicion(AgentId agent) const;
  /// Overwrites `points` with where the guard and those who search with it think that the intruder may be.
  Result<void> belief(AgentId guard, std::vector<Belief>& points) const;
  /// The greatest weight of that belief near a point, from 0 to 1.
  Result<double> likelihood_at(AgentId guard, Vec3 point) const;
  /// Seconds since a guard saw the floor near a point, times its importance, as the patrol method has it.
  Result<double> staleness_at(Vec3 point) const;
  /// What is left of the sightings near a point, from 0 to 3. A fresh one counts 1.
  Result<double> sightings_at(Vec3 point) const;
  /// The lines that are being said. Valid until the next call that is not const.
  std::span<const Bark> barks() const;
  /// What happened in the last step, in order. Valid until the next.
  std::span<const Event> events() const;
  std::vector<AgentId> agents(Role role = Role::guard) const;
  /// In the last step, as `WorkDef::plans` counts them.
  std::size_t plans_made() const;
  /// Seconds stepped so far.
  double time() const;
  std::vector<std::byte> save() const;

 private:
  friend struct DirectorAccess;
  struct Data;
  explicit Director(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

/// The channel, targets and concerns that a guard's mind can use, without their functions.
Vocabulary guard_vocabulary();

/// The vector instructions in use on this processor: "avx2", "sse2" or "portable". All give the same results.
std::string_view vector_path();

}  // namespace skulk
