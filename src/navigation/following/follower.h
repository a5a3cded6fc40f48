#pragma once

#include "navigation/following/route.h"
#include "navigation/following/scene.h"
#include "skulk/agent.h"

namespace skulk {

/// Where a body was asked to be at the end of a tick.
struct Aim {
  Pose pose;
  Place place{};   ///< Invalid if that is not on the floor.
  Index next = 0;  ///< The point of its route that it would then head for.
  Stance stance = Stance::standing;
  bool diverted = false;  ///< By avoidance.
  bool turning = false;   ///< It stands, to face the way first.
};

/// A body on a route. It is plain data; Following does the work. Positions are the world's own.
struct Follower {
  Pose pose;
  Pose last_pose;  ///< At the last step.
  Place feet;      ///< The nearest place where the body fits; invalid while there is none.
  Route route;
  Aim aim;
  Vec3 up{0, 0, 1};            ///< Away from what it stands on or clings to.
  bool asked_to_turn = false;  ///< At the last step.
  bool clinging = false;       ///< It has crawled since it last walked, so its feet may belong where they are.
};

/// What became of a follower in a tick.
enum class Tracked {
  on_route,  ///< Or it has none.
  at_end,    ///< Of its run or its action.
  astray,    ///< It is near, but its route no longer leads on from there.
  thrown,    ///< It is far from where it was.
};

/// Keeps one follower to its route for one tick. It never assumes that the host did as it was asked.
class Following {
 public:
  Following(const Scene& scene, const Kit& kit, Follower& follower);

  void find_feet();
  /// Makes a crawl of each walk of a crawler's new route that leaves the mesh, since only its plan knows the way there.
  void label_crawls();
  /// Catches up with the pose, and ticks off the points that it has passed.
  Tracked track();
  /// Whether it stands on the last point of its run.
  bool stands_at_end() const;
  /// Whether its run, from where it is, is still open floor.
  bool route_holds() const;

  /// Each sets the aim. `steer` goes no farther than `most` metres.
  void steer(double seconds, double most);
  void stand();
  void divert(Place place, double seconds, bool face_it);

 private:
  bool obeyed() const;
  bool ends_near(Vec3 end) const;
  Place reach(Place from, Vec3 point) const;
  bool leads_to(Index point) const;
  Tracked track_action();
  Tracked track_run();
  bool regain_route();
  bool rejoin_leg();

  Vec3 advance(Vec3 from, double stride, Index& next) const;
  Place settle(Vec3 point) const;
  void aim_at(Place place, double stride);
  void turn(double wanted, double seconds);
  void steer_action(double seconds);
  void steer_run(double seconds, double most);

  const Scene& scene_;
  const Kit& kit_;
  const Mesh& mesh_;
  const Body& body_;
  Follower& follower_;
  Route& route_;
  Vec3 here_;
  double touch_;   // Metres within which a point counts as reached.
  double leeway_;  // Metres by which a tick's straight move may cut a bend.
};

Action action_for(const PathStep& step);

}  // namespace skulk
