#pragma once

#include <memory>
#include <vector>

#include "behaviour/patrol/method.h"
#include "director/alerts.h"
#include "director/perception.h"
#include "director/recording/recorder.h"
#include "director/shift.h"
#include "director/speech.h"
#include "knowledge/sighting_map.h"
#include "skulk/director.h"

namespace skulk {

struct Director::Data {
  /// Which guard an id's slot holds.
  struct Slot {
    Index generation = 0;
    Index guard = no_index;  ///< In `beat.guards`.
    bool taken = false;
    Role role = Role::guard;
  };

  Data(const World& world, std::shared_ptr<const Walkable> walkable, std::shared_ptr<const Walkable> trespass,
       const DirectorDef& def);

  /// Takes a free slot.
  AgentId new_id(Role role);
  /// Makes room for a guard in a free slot.
  Guard& seat(Index slot);
  Result<Role> role_of(AgentId agent) const;
  /// An error unless it is there, and has that role.
  Result<void> expect(AgentId agent, Role role) const;
  Result<Guard*> find(AgentId agent);
  /// Makes what searches, barks and sightings need, so that no tick has to. Call it before adding anything that can
  /// alarm a guard.
  Result<void> prepare();
  /// Runs a call of the game's. What it reports through the beat is kept for the next step.
  template <typename Call>
  void between_steps(const Call& call) {
    beat.between_steps(coming_events, call);
  }
  /// Begin every method that can change the director with this.
  template <auto call, typename... Arguments>
  void record(const Arguments&... arguments) {
    if (recorder) recorder->add_call<call>(arguments...);
  }
  void tick(double seconds);
  void use_tasks(TaskHook tasks, Index threads);
  /// Call it once the alerts have had their step.
  void remember_sightings(double seconds);
  void renumber();
  std::vector<AgentId> agents(Role role) const;
  /// Checks a pose, and gives it in the world's own coordinates.
  Result<Pose> inward(const Pose& pose) const;
  Result<void> move_camera(AgentId id, const Pose& pose);
  Intent intent_of_camera(AgentId id) const;

  std::shared_ptr<const WorldData> world;
  Beat beat;
  std::unique_ptr<Method> method;
  Shift shift;
  Perception perception;
  Alerts alerts;
  Speech speech;
  SightingMap sightings;
  std::vector<Slot> slots;
  std::vector<Event> coming_events;  ///< For the next step to report.
  std::uint64_t guards_added = 0;    ///< Gives each guard its own stream of random numbers.
  std::vector<Vec3> players;
  Index plans_made = 0;                ///< In the last step.
  std::unique_ptr<Recorder> recorder;  ///< Null unless it is recording.
};

inline constexpr std::size_t most_players = 1024;

/// Names the first setting that is out of range.
Result<void> check_def(const DirectorDef& def);
Result<void> check_step(double seconds);

}  // namespace skulk
