#pragma once

#include <utility>

#include "skulk/agent.h"
#include "world/doorways.h"
#include "world/eye.h"

namespace skulk {

/// The host's own account of who is in whose cone, whatever the director makes of it.
class BareSight {
 public:
  BareSight(const World& world, Body body) : world_(*world.data()), body_(std::move(body)), doors_(world_) {}

  const Doorways& doors() const { return doors_; }
  void set_door(std::size_t door, DoorState state) { doors_.set(static_cast<Index>(door), state); }

  /// These two are in the world's own coordinates. `last` is the same guard's eye a moment before, or a new one.
  Eye eye_of(const Pose& guard, const Eye& last = {}) const {
    Eye eye = eye_at(world_, world_.frame.inward(guard.position), body_.eye_height(Stance::standing), last);
    eye.doors = &doors_;
    return eye;
  }
  Cone cone_of(const Pose& guard) const { return Cone::of(guard.heading, body_.view_angle, body_.view_range); }

  bool sees(const Pose& guard, Vec3 feet) const {
    return squared(feet - guard.position) <= squared(body_.view_range) &&
           sees_floor(world_, eye_of(guard), cone_of(guard), world_.frame.inward(feet));
  }

 private:
  const WorldData& world_;
  Body body_;
  Doorways doors_;
};

}  // namespace skulk
