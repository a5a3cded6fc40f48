#include "behaviour/team/neighbours.h"

#include <numeric>

namespace skulk {

void Neighbours::make_room() {
  points_.resize(guards_.size());
  cells_.resize(guards_.size());
  entries_.resize(guards_.size());
  starts_.reserve(3 * guards_.capacity() + 4);  // The most that `file` needs.
}

void Neighbours::file() {
  constexpr std::size_t few = 16;  // They are as quickly looked through.
  if (guards_.size() <= few) return;
  Box box;
  for (const Vec2 point : points_) box.add(point);
  for (Vec2* corner : {&box.low, &box.high})  // One who was put far away must not stretch the cells.
    *corner = {std::clamp(corner->x, floor_.low.x, floor_.high.x), std::clamp(corner->y, floor_.low.y, floor_.high.y)};
  const Vec2 size = box.size();
  const auto count = static_cast<double>(points_.size());
  corner_ = box.low;
  per_metre_ = 1 / std::max({std::sqrt(size.x * size.y / count), box.longer_side() / count, 1.0});
  columns_ = static_cast<Index>(size.x * per_metre_) + 1;
  rows_ = static_cast<Index>(size.y * per_metre_) + 1;
  starts_.assign(columns_ * rows_ + 1, 0);
  for (Index number = 0; number < points_.size(); ++number)
    ++starts_[cells_[number] = row(points_[number].y) * columns_ + column(points_[number].x)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (Index number = count_of(points_); number-- > 0;) entries_[--starts_[cells_[number]]] = {points_[number], number};
  filed_ = true;
}

}  // namespace skulk
