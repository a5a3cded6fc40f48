#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "behaviour/search/search.h"
#include "director/alerts/memory.h"
#include "knowledge/percept.h"

namespace skulk {

class Perception;

/// The guards who hold one lead. It is free while it has no party.
struct Hunt {
  std::unique_ptr<Search> search;
  Lead lead;
  bool chasing = false;
  bool begun = false;             ///< The search has had this lead.
  std::vector<double> opened_at;  ///< By locker.
  std::vector<Guard*> party;      ///< Gathered afresh at each step.
};

/// A locker or an alarm panel.
struct Fixture {
  Index marker = 0;
  Vec3 position;
  Place place;           ///< Where a guard stands to use it. Invalid if there is nowhere.
  AgentId occupant{};    ///< Of a locker. No guard may read it but by opening the locker.
  double out_until = 0;  ///< Of a panel that failed.
};

struct Camera {
  AgentId id;
  CameraDef def;      ///< With its pose in the world's own coordinates.
  double height = 0;  ///< Metres from the floor to the lens.
  double turned = 0;  ///< Degrees from the middle of its sweep.
  bool turning_left = true;
  AlertState state = AlertState::calm;
  Reason reason = Reason::none;
  double state_since = 0;
  Eye eye{};

  bool on() const { return state != AlertState::unconscious; }
  double heading() const { return wrapped(def.pose.heading + turned); }
};

struct Alarm {
  bool on = false;
  double ends_at = 0;
  double ended_at = long_ago;
  std::optional<Tip> pending;  ///< For every guard to hear at the next step,
  AgentId raiser{};            ///< and from whom.
};

/// The memories of all guards and cameras, and what they share.
struct Guardroom {
  Guardroom(Beat& beat, Perception& perception);

  const AlertDef& def() const { return beat.def.alerts; }
  /// Whoever's memory is asked for is astir, so that no change to it is missed.
  Memory& memory(AgentId id) {
    astir.add(id.slot);
    return memories[id.slot];
  }
  Memory& memory(const Guard& guard) { return memory(guard.id); }
  /// Null if there is none.
  Guard* guard(AgentId id) const { return beat.team.roster.find(id); }
  Camera* camera(AgentId id);
  /// Of a guard or a camera; `calm` for anything else.
  AlertState state_of(AgentId id);
  bool due(double period, Index turn = 0) const { return falls_due(beat.now, seconds, period, turn); }
  /// Whether a tip is too old to search by.
  bool stale(const Tip& tip) const { return beat.now > tip.stamp + std::max(def().search_seconds, sight_grace); }
  /// The event is valid until the next.
  Event& report(EventKind kind, AgentId agent, Vec3 position, Reason reason, AgentId other = {});
  /// Makes what searches need, if that has not been done.
  Result<void> prepare();
  void add_hunt();
  /// Guards that each hunt has room for. A large team has many hunts, and a larger party allocates, once.
  std::size_t party_room() const { return std::min<std::size_t>(beat.guards.capacity(), 256); }

  Beat& beat;
  Perception& perception;
  GuardSet& astir;               ///< The team's.
  bool stirred = false;          ///< Until something can happen, ticks do next to nothing.
  double seconds = 0;            ///< Of this tick.
  std::vector<Memory> memories;  ///< By slot.
  std::vector<Camera> cameras;   ///< By rising slot.
  std::vector<Fixture> lockers;
  std::vector<Fixture> panels;
  Alarm alarm;
  std::uint64_t knock_outs = 0;
  std::unique_ptr<SearchGround> ground;
  std::vector<Hunt> hunts;

  // Working memory.
  std::vector<Observer> observers;
  std::vector<Guard*> chosen;
  std::vector<std::pair<AgentId, Index>> tallies;
  std::vector<std::pair<Index, Lead>> calls;
  std::vector<Belief> belief;
  std::vector<std::pair<AgentId, AgentId>>
      bodies_in_view;  ///< In this tick: a guard with a mind, and whom it could wake.
};

/// Of some guards, the one that is nearest to a point among those that `suits`, or null.
template <typename Suits>
Guard* nearest_guard(Party guards, Vec3 point, const Suits& suits) {
  Guard* nearest = nullptr;
  double least = infinity;
  for (Guard* guard : guards) {
    const double gap = squared(guard->walker.pose.position - point);
    if (gap >= least || !suits(*guard)) continue;
    nearest = guard;
    least = gap;
  }
  return nearest;
}

}  // namespace skulk
