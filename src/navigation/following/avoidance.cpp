#include "navigation/following/avoidance.h"

#include <algorithm>
#include <array>

#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr double allowance = 1e-4;       // Metres by which a move may miss a limit, for rounding.
constexpr double longest_hindrance = 3;  // Seconds.
constexpr double parting_time = 0.3;     // Seconds in which two bodies that overlap come apart, if there is room.

/// Cosines and sines of the swerves that are tried to each side: 8°, 16°, 28°, 44°, 62°, 74° and 90°.
constexpr std::array<Vec2, 7> swerves = {{{195.0 / 197, 28.0 / 197},
                                          {0.96, 0.28},
                                          {15.0 / 17, 8.0 / 17},
                                          {21.0 / 29, 20.0 / 29},
                                          {8.0 / 17, 15.0 / 17},
                                          {0.28, 0.96},
                                          {0, 1}}};

/// Where a move ends that slides along any wall in its way. It is in line with the start.
Place move_on(const Mesh& mesh, Place from, Vec2 move) {
  if (const Place end = go_straight(mesh, from, from.point + move); end.valid()) return end;
  for (const double share : {1.0, 0.5, 0.125}) {
    const Place end = slide(mesh, from, from.point + move * share);
    if (squared(end.point - from.point) <= squared(move) && in_line(mesh, from, end)) return end;
  }
  return nearest_in_triangle(mesh, from.triangle, from.point + move);
}

/// Whether two are in each other and stay so, as after landings where there is no room to part. The mover then walks
/// out through the other.
bool entangled(const Crowd& crowd, Index index, Index other) {
  return crowd.mover(index).manners->hindered > parting_time &&
         length(crowd.offset(index, other)) < 0.9 * crowd.contact(index, other);
}

/// Picks the velocity nearest to the wanted one that will not soon meet a neighbour.
class Swerve {
 public:
  Swerve(const Crowd& crowd, Index index, double seconds)
      : crowd_(crowd),
        index_(index),
        wanted_(crowd[index].wanted),
        speed_(length(wanted_)),
        hindered_(crowd.mover(index).manners->hindered),
        horizon_(std::max(seconds, std::min(foresight, straight_run() / speed_))),
        wall_horizon_(std::max(seconds, std::min(0.25, horizon_))) {
    for (const Index other : crowd.neighbours(index)) {
      // One who waits beside its way is no threat, though a straight line would meet it.
      const bool waits = crowd[other].way.empty() || crowd.mover(other).manners->yields_to != no_index;
      if (waits &&
          crowd.approach(index, other, crowd[other].position, speed_ * foresight).gap >= crowd.contact(index, other))
        continue;
      if (count_ < threats_.size() && !entangled(crowd, index, other)) threats_[count_++] = other;
    }
  }

  Vec2 choose() {
    if (danger(wanted_) == 0) return wanted_;
    best_ = wanted_;
    least_ = cost(wanted_);
    for (const double share : {0.75, 0.5, 0.25, 0.0}) consider(wanted_ * share);
    for (const Vec2 turn : swerves)
      for (const double share : {1.0, 0.5})
        for (const double hand : {-1.0, 1.0}) try_swerve(rotated(wanted_, {turn.x, hand * turn.y}) * share);
    return best_;
  }

 private:
  /// Metres for which its way keeps near to the line that it starts on.
  double straight_run() const {
    const Vec2 course = unit(wanted_);
    double run = 0;
    for (const Vec3 point : crowd_[index_].way) {
      const Vec2 offset = plan(point - crowd_[index_].position);
      if (std::abs(cross(course, offset)) > crowd_.mover(index_).radius) return run + crowd_.mover(index_).radius;
      run = std::max(run, dot(course, offset));
    }
    return run;
  }

  /// 0 if it meets nobody within the horizon, and more the sooner it does.
  double danger(Vec2 velocity) const {
    double soonest = horizon_;
    for (const Index other : std::span(threats_).first(count_)) {
      const Vec2 offset = crowd_.offset(index_, other);
      const Vec2 closing = velocity - crowd_[other].velocity;
      const double rate = dot(closing, offset);
      // Who comes from behind must look out. Elbow room is given up when it holds the mover up.
      if (rate <= 1e-9 || (dot(offset, wanted_) < 0 && dot(offset, velocity) <= 0)) continue;
      const double apart = crowd_.contact(index_, other) * (hindered_ > 0 ? 1 : 1.1);
      const double root = squared(rate) - squared(closing) * (squared(offset) - squared(apart));
      if (root > 0) soonest = std::min(soonest, std::max(0.0, (rate - std::sqrt(root)) / squared(closing)));
    }
    return (horizon_ - soonest) / (soonest + 0.1 * horizon_);
  }

  double cost(Vec2 velocity) const {
    const double change = distance(velocity, wanted_) + 0.2 * distance(velocity, crowd_[index_].velocity);
    const double keeping_side = cross(wanted_, velocity) > 0 ? 0.03 : 0;  // So that two who meet pass each other.
    const double standing = hindered_ > 0.5 ? 0.8 * (1 - length(velocity) / speed_) : 0;
    return change / speed_ + keeping_side + standing + 0.6 * danger(velocity);
  }

  void consider(Vec2 velocity) {
    if (const double price = cost(velocity); price < least_) {
      least_ = price;
      best_ = velocity;
    }
  }

  void try_swerve(Vec2 velocity) {
    const Mover& mover = crowd_.mover(index_);
    const Place end = move_on(*mover.mesh, mover.place, velocity * wall_horizon_);
    consider((end.point - mover.place.point) * (1 / wall_horizon_));
  }

  const Crowd& crowd_;
  Index index_;
  Vec2 wanted_;
  double speed_;
  double hindered_;
  double horizon_;  // Seconds.
  double wall_horizon_;
  std::array<Index, 12> threats_{};
  std::size_t count_ = 0;
  Vec2 best_;
  double least_ = infinity;
};

/// Calls `visit(towards, metres)` with how far a mover may go towards each neighbour: half of the gap between them.
template <typename Visit>
void visit_limits(const Crowd& crowd, Index index, const Visit& visit) {
  for (const Index other : crowd.neighbours(index)) {
    if (entangled(crowd, index, other)) continue;
    const Vec2 offset = crowd.offset(index, other);
    const Vec2 towards = offset == Vec2{} ? Vec2{index < other ? 1.0 : -1.0, 0} : unit(offset);
    visit(towards, (length(offset) - crowd.contact(index, other)) / 2);
  }
}

/// The share of a move that keeps within the limits.
double allowed_share(const Crowd& crowd, Index index, Vec2 move) {
  double share = 1;
  visit_limits(crowd, index, [&](Vec2 towards, double metres) {
    const double most = std::max(metres, 0.0);
    if (dot(move, towards) > most + allowance) share = std::min(share, most / dot(move, towards));
  });
  return share;
}

/// The move that parts it from those that it overlaps, as after a landing or a push.
Vec2 parting(const Crowd& crowd, Index index) {
  Vec2 move;
  visit_limits(crowd, index, [&](Vec2 towards, double metres) {
    if (metres < -10 * allowance) move = move + towards * metres;
  });
  return move;
}

Place keep_apart(const Crowd& crowd, Index index, Vec2 move) {
  const Mover& mover = crowd.mover(index);
  for (int round = 0; round < 3; ++round)
    visit_limits(crowd, index, [&](Vec2 towards, double metres) {
      move = move - towards * std::max(0.0, dot(move, towards) - std::max(metres, 0.0));
    });
  const Place end = move_on(*mover.mesh, mover.place, move);
  const double share = allowed_share(crowd, index, end.point - mover.place.point);
  if (share == 1) return end;
  // A wall may turn the shorter move too.
  const Place shorter = move_on(*mover.mesh, mover.place, (end.point - mover.place.point) * share);
  return allowed_share(crowd, index, shorter.point - mover.place.point) == 1 ? shorter : mover.place;
}

void steer(Crowd& crowd, Index index, double seconds) {
  Mover& mover = crowd.mover(index);
  Crowd::Member& member = crowd[index];
  const double speed = length(member.wanted);
  const bool moving = speed * seconds > allowance;
  Vec2 velocity = member.wanted;
  if (!mover.fixed && (member.yielding || member.neighbour_count > 0)) {
    if (moving) velocity = Swerve(crowd, index, seconds).choose();
    if (const Vec2 apart = parting(crowd, index); apart != Vec2{}) {
      velocity = velocity + apart * (1 / seconds);
      velocity = unit(velocity) * std::min(length(velocity), mover.speed);
    }
    if (member.yielding || velocity != mover.wanted || allowed_share(crowd, index, velocity * seconds) < 1) {
      mover.diverted = keep_apart(crowd, index, velocity * seconds);
      velocity = (mover.diverted.point - mover.place.point) * (1 / seconds);
    }
  }
  member.velocity = velocity;
  // Below half its pace it counts as held up; above that it soon forgets.
  const double lag = moving ? 1 - 2 * dot(velocity, member.wanted) / squared(speed) : -0.1;
  double& hindered = mover.manners->hindered;
  hindered = std::clamp(hindered + seconds * (lag > 0 ? std::min(lag, 1.0) : 3 * lag), 0.0, longest_hindrance);
}

}  // namespace

void Avoidance::reserve(std::size_t count) {
  crowd_.reserve(count);
  turns_.reserve(count);
}

void Avoidance::resolve(std::span<Mover> movers, double seconds) {
  crowd_.gather(movers, seconds);
  turns_.settle(crowd_, seconds);
  for (const Index index : turns_.order()) steer(crowd_, index, seconds);
}

}  // namespace skulk
