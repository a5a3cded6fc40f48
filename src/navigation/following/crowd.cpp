#include "navigation/following/crowd.h"

#include <algorithm>

namespace skulk {
namespace {

constexpr std::size_t usual_neighbours = 12;

}  // namespace

void Crowd::reserve(std::size_t count) {
  members_.reserve(count);
  grid_.reserve(count);
  near_.reserve(count);
  neighbours_.reserve(count * usual_neighbours);
}

Crowd::Cell Crowd::cell_of(Vec2 point) const {
  return {static_cast<std::int64_t>(std::floor(point.y / cell_side_)),
          static_cast<std::int64_t>(std::floor(point.x / cell_side_))};
}

void Crowd::gather(std::span<Mover> movers, double seconds) {
  movers_ = movers;
  members_.clear();
  double widest = 0;
  double fastest = 0;
  for (Mover& mover : movers) {
    Manners& manners = *mover.manners;
    Vec2 velocity;
    if (manners.last_seconds > 0) velocity = (mover.place.point - manners.last_point) * (1 / manners.last_seconds);
    if (length(velocity) > 2 * mover.speed) velocity = {};  // It was thrown there.
    manners.last_point = mover.place.point;
    manners.last_seconds = seconds;
    mover.diverted = {};
    members_.push_back({mover.mesh->position(mover.place), velocity, mover.wanted, mover.way});
    widest = std::max(widest, mover.radius);
    fastest = std::max(fastest, mover.speed);
  }
  // With cells of half the longest range, nobody looks through more than five rows.
  const double stride = fastest * seconds;
  cell_side_ = std::max(0.1, widest + fastest * foresight / 2 + stride);
  grid_.clear();
  for (Index index = 0; index < size(); ++index) grid_.emplace_back(cell_of(movers[index].place.point), index);
  std::sort(grid_.begin(), grid_.end());
  neighbours_.clear();
  for (Index index = 0; index < size(); ++index)
    find_neighbours(index, movers[index].radius + widest + movers[index].speed * foresight + 2 * stride, 2 * stride);
}

void Crowd::find_neighbours(Index index, double range, double touching) {
  const Mover& mover = movers_[index];
  const Cell low = cell_of(mover.place.point - Vec2{range, range});
  const Cell high = cell_of(mover.place.point + Vec2{range, range});
  near_.clear();
  for (std::int64_t row = low.first; row <= high.first; ++row) {
    auto entry = std::lower_bound(grid_.begin(), grid_.end(), std::pair{Cell{row, low.second}, Index{0}});
    for (; entry != grid_.end() && entry->first <= Cell{row, high.second}; ++entry) {
      const Index other = entry->second;
      if (other == index || squared(offset(index, other)) > squared(range) || contact(index, other) == 0) continue;
      if (share_height(mover, members_[index].position.z, movers_[other], members_[other].position.z))
        near_.emplace_back(length(offset(index, other)) - contact(index, other), other);
    }
  }
  const auto close = std::count_if(near_.begin(), near_.end(), [&](auto entry) { return entry.first <= touching; });
  const auto kept = std::max(close, static_cast<std::ptrdiff_t>(std::min(near_.size(), usual_neighbours)));
  std::partial_sort(near_.begin(), near_.begin() + kept, near_.end());
  members_[index].first_neighbour = count_of(neighbours_);
  members_[index].neighbour_count = static_cast<Index>(kept);
  std::for_each(near_.begin(), near_.begin() + kept, [&](auto entry) { neighbours_.push_back(entry.second); });
}

Vec2 Crowd::course(Index index) const {
  for (const Vec3 point : members_[index].way)
    if (const Vec2 ahead = plan(point - members_[index].position); squared(ahead) > 1e-6) return unit(ahead);
  return {};
}

Approach Crowd::approach(Index walker, Index other, Vec3 point, double reach) const {
  Approach nearest;
  Vec3 from = members_[walker].position;
  for (Vec3 to : members_[walker].way) {
    const Vec2 along = plan(to - from);
    const double span = length(along);
    if (span == 0) continue;
    const double share = std::clamp(dot(plan(point - from), along) / squared(span), 0.0, std::min(1.0, reach / span));
    const Vec3 at = between(from, to, share);
    const double gap = distance(plan(at), plan(point));
    if (gap < nearest.gap && share_height(movers_[walker], at.z, movers_[other], point.z))
      nearest = {gap, at, along * (1 / span)};
    reach -= span;
    if (reach <= 0) break;
    from = to;
  }
  return nearest;
}

}  // namespace skulk
