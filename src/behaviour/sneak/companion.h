#pragma once

#include "behaviour/sneak/prowl.h"

namespace skulk {

/// Turns a leader into a Quest, so that any method can follow one. Positions are the world's own.
class Companion {
 public:
  void set_leader(const Prowl& prowl, const Leader& leader, const CompanionDef& def);
  /// Where the leader last was on the floor that the companion can walk; invalid if it never was.
  Place leader_place() const { return leader_place_; }

  /// Sets the quest for a tick in which there is a way to the leader. True if it is at the leader's side.
  bool update(Prowl& prowl, double seconds);
  /// Makes it choose its place afresh.
  void forget_place() { place_ = {}; }

  /// For a rebaked world, whose points lie `shift` from the old one's.
  void move_to(const Prowl& prowl, Vec3 shift);
  void transfer(Archive& archive, const Mesh& mesh);

 private:
  Lane lane_ahead(const Prowl& prowl) const;
  void choose_place(Prowl& prowl, const Lane& lane);
  double haste(const Prowl& prowl, double metres) const;
  double leash() const;

  CompanionDef def_;
  Leader leader_;
  Place leader_place_;
  bool moving_ = false;  // The leader is.
  double pace_ = 0;      // The leader's, smoothed, in metres a second.

  Place place_;
  Vec3 chosen_for_;  // Where the leader was when the place was chosen.
  double chosen_at_ = 0;
  bool aside_ = false;   // The place was chosen to be out of the leader's way.
  bool behind_ = false;  // It has been beyond its leash, and has not yet caught up.
};

Result<void> check(const CompanionDef& def);

}  // namespace skulk
