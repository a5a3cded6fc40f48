#pragma once

#include <optional>

#include "core/random.h"
#include "navigation/ways.h"
#include "skulk/bot.h"

namespace skulk {

enum class TripEnd { none, arrived, failed };

/// Takes a fighter to a goal whichever way it faces, with or without jumps, and frees it when it catches on something.
/// Positions are the world's own.
class Legwork {
 public:
  /// `on_foot` is the same floor without jumps, or null if it has none. A jump is taken only if it saves `jump_worth`
  /// metres.
  Legwork(Ways& ways, Ways* on_foot, double jump_worth, const Body& body, std::uint64_t seed);

  /// Catches up with the body. A trip's end is told once.
  TripEnd track(const Fighter& self, double now);
  void go_to(Place goal);
  void halt() { go_to({}); }
  /// Plans afresh, as after a door is locked.
  void reconsider() { stale_ = true; }
  /// For a body that will be put down somewhere else.
  void reset();
  /// In the level's coordinates. With nothing to watch, it looks where it goes.
  Intent move(std::optional<Vec2> watched, double seconds);

  Place feet() const { return walker_.feet; }
  bool under_way() const { return goal_.valid(); }
  bool is_at(Place place) const;
  /// Metres of the straight walk that it is on, and its direction; zero while it stands or takes a link.
  Vec2 straight_ahead() const;
  /// The point this far along its route, or at its end or its next link if that is nearer. None once it is there.
  std::optional<Vec2> point_ahead(double metres) const;
  /// As much of a straight walk as the floor allows, to the nearest quarter.
  Place towards_offset(Place from, Vec2 offset) const;
  /// Whether a leg is one that `Fighter::can_jump` must allow.
  bool needs_jump(Vec3 from, const Leg& leg) const;
  void transfer(Archive& archive);

 private:
  bool plan_route();
  void pass_near_legs();
  bool caught(double now);
  void sidestep();

  Ways& ways_;
  Ways* on_foot_;
  double jump_worth_;
  const Body& body_;
  Random random_;
  Walker walker_;
  Place goal_;
  bool stale_ = false;  // The route is not to the goal.
  bool failed_ = false;
  bool can_jump_ = true;
  bool sidestepping_ = false;
  Index sidesteps_ = 0;  // In a row.
  double sidestepped_at_ = 0;
  double waiting_since_ = 0;  // To be able to jump.
  bool trying_ = false;       // To move, in the last tick.
  Vec2 wished_;
  Vec3 anchor_;  // Where it was when it last made headway.
  double anchored_at_ = 0;
};

}  // namespace skulk
