#pragma once

#include <memory>

#include "behaviour/beat.h"
#include "core/archive.h"
#include "knowledge/watch.h"

namespace skulk {

/// A way to patrol: some sites, a field on them, and a chooser.
class Method {
 public:
  explicit Method(Beat& beat) : beat_(beat) {}
  Method(const Method&) = delete;
  Method& operator=(const Method&) = delete;
  virtual ~Method() = default;

  /// Seconds between the times that each guard notes which floor it sees. With 0, it does so in every tick.
  virtual double survey_interval() const { return 0; }
  /// Updates the field from every guard's view. Called once a tick, before any `direct`.
  virtual void observe() {}
  /// Gives a guard that has no post or route a new plan, if it needs one.
  virtual void direct(Guard& guard) = 0;
  /// False if `direct` would do nothing for the guard in this tick. Any thread may ask.
  virtual bool may_plan(const Guard& /*guard*/) const { return true; }

  /// Whether `direct` can be done in two halves, so that squads plan at the same time.
  virtual bool plans_in_lanes() const { return false; }
  /// Call it when there are more lanes.
  virtual void make_room() {}
  /// The half that may change the field. True if the guard needs the other.
  virtual bool begin_plan(Guard& /*guard*/) { return false; }
  /// The half that changes only the guard.
  virtual void finish_plan(Index /*lane*/, Guard& /*guard*/) {}

  /// Weighs its sites by the sightings. Called when they are first kept, which may allocate, and whenever they change.
  virtual void heed(const SightingMap& /*sightings*/) {}
  /// The sites that zones must be laid over, if they are fixed points.
  virtual const PointSites* point_sites() const { return nullptr; }
  /// Takes over the field of the same method on an earlier world, whose points lie `shift` from this one's.
  virtual void inherit(Method& /*old*/, Vec3 /*shift*/) {}
  /// The field. On reading, the guards are there already, and what they hold for the method is checked.
  virtual void transfer(Archive& archive) = 0;
  /// Seconds since the floor near a point was seen, times its importance; 0 where it keeps no field.
  virtual double staleness(Vec3 /*point*/) { return 0; }

 protected:
  Beat& beat() const { return beat_; }

 private:
  Beat& beat_;
};

Result<std::unique_ptr<Method>> make_method(Beat& beat);

}  // namespace skulk
