#pragma once

#include <memory>
#include <vector>

#include "behaviour/beat.h"

namespace skulk {

class Method;
class Perception;
struct Guardroom;

/// Turns what guards and cameras sense into their states and duties, and directs all who are not on patrol. Its parts
/// are in the folder `alerts`.
class Alerts {
 public:
  Alerts(Beat& beat, Perception& perception);
  ~Alerts();

  /// Makes what searches need, if that has not been done.
  Result<void> prepare();
  bool prepared() const;
  /// Gives a new guard or camera its memory.
  void enrol(AgentId id, Vec3 position);
  /// Call it before an agent of any kind is removed.
  void dismiss(AgentId id);
  /// Guards' minds may weigh the field of `patrol`.
  void step(double seconds, Method& patrol);
  /// Call it last in a step. It gives reasons to the events of parts that know none. The game's calls caused the first
  /// `from_host` of them.
  void explain_events(std::size_t from_host);

  /// Call it when the guards have been moved to a world whose points lie `shift` from the old one's. Searches begin
  /// again from their leads.
  void inherit(Alerts& old, Vec3 shift);
  /// On reading, the guards and the intruders are there already, and it is prepared if it was.
  void transfer(Archive& archive, Index slots, const std::vector<AgentId>& cameras);
  /// Call it last. If no guard has a mind, there are no bytes.
  void transfer_minds(Archive& archive);

  Guardroom& guardroom() const { return *guardroom_; }

 private:
  std::unique_ptr<Guardroom> guardroom_;
};

Result<void> check(const AlertDef& def);
void transfer(Archive& archive, AlertDef& def);

}  // namespace skulk
