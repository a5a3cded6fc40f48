#include "behaviour/sneak/beeline.h"

namespace skulk {
namespace {

constexpr double goal_slack = 0.1;     // The share of its distance by which a goal may move before it is sought again.
constexpr double blocked_pause = 0.5;  // Seconds between searches that fail, however much it or its goal moves.

}  // namespace

bool route_ends_within(const Mesh& mesh, const Walker& walker, double metres) {
  Vec3 last = mesh.position(walker.feet);
  for (Index leg = walker.next; leg < walker.legs.size() && metres >= 0; ++leg) {
    const Vec3 next = mesh.position(walker.legs[leg].place);
    metres -= distance(last, next);
    last = next;
  }
  return metres >= 0;
}

void RouteBasis::note(const Prowl& prowl, Place goal) {
  goal_ = goal;
  doors_ = prowl.doors.changes();
  keys_ = prowl.walker.keys.digest();
}

bool RouteBasis::goal_moved(const Prowl& prowl, Place goal) const {
  if (!goal.valid() || !goal_.valid()) return goal.valid() != goal_.valid();
  const Vec3 point = prowl.mesh().position(goal);
  return distance(point, prowl.mesh().position(goal_)) > goal_slack * distance(point, prowl.walker.pose.position);
}

void RouteBasis::transfer(Archive& archive, const Mesh& mesh) {
  skulk::transfer(archive, mesh, goal_);
  archive.fields(doors_, keys_);
}

bool Beeline::follow(Place goal, double within) {
  Walker& walker = prowl_.walker;
  if (walker.crossing) return true;
  if (!goal.valid()) {
    basis_.note(prowl_, goal);
    prowl_.halt();
    return false;
  }
  const Vec3 from = prowl_.mesh().position(walker.feet);
  const Vec3 to = prowl_.mesh().position(goal);
  const bool shifted = from != searched_from_ || to != searched_to_ || within != within_;
  const bool patient = !found_ && prowl_.now < searched_at_ + blocked_pause;
  if (basis_.doors_changed(prowl_) || basis_.goal_moved(prowl_, goal) ||
      (walker.idle() && (walking_ || (shifted && !patient)))) {
    found_ = prowl_.head_for(goal);
    basis_.note(prowl_, goal);
    searched_from_ = from;
    searched_to_ = to;
    searched_at_ = prowl_.now;
    within_ = within;
  }
  if (!found_ || route_ends_within(prowl_.mesh(), walker, within)) prowl_.halt();
  walking_ = !walker.idle();
  return found_;
}

void Beeline::transfer(Archive& archive) {
  basis_.transfer(archive, prowl_.mesh());
  archive.fields(searched_from_, searched_to_, searched_at_, within_, found_, walking_);
}

}  // namespace skulk
