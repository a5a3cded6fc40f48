#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "core/lists.h"
#include "core/vectors.h"

namespace skulk {

/// The bounds of the part of a convex shape whose y is from `low` to `high`.
template <std::size_t count>
Box strip_of(const std::array<Vec2, count>& corners, double low, double high) {
  Box strip;
  for (std::size_t corner = 0; corner < count; ++corner) {
    Vec2 a = corners[corner];
    Vec2 b = corners[(corner + 1) % count];
    if (a.y > b.y) std::swap(a, b);
    if (b.y < low || a.y > high) continue;
    strip.add(a.y < low ? between(a, b, (low - a.y) / (b.y - a.y)) : a);
    strip.add(b.y > high ? between(a, b, (high - a.y) / (b.y - a.y)) : b);
  }
  return strip;
}

/// A uniform grid that finds the points, segments or triangles near a place.
class Buckets {
 public:
  Buckets() = default;

  /// Files `count` shapes in about `buckets` buckets. `shape(index)` gives an array of the corners of a convex shape.
  template <typename Shape>
  Buckets(Index count, double buckets, const Shape& shape) {
    for (Index item = 0; item < count; ++item)
      for (const Vec2 corner : shape(item)) box_.add(corner);
    if (count == 0) box_.add({});
    const Vec2 size = box_.size();
    buckets = std::max(buckets, 1.0);
    side_ = std::max({std::sqrt(size.x * size.y / buckets), box_.longer_side() / buckets, 1e-9});
    per_metre_ = 1 / side_;
    columns_ = static_cast<Index>(size.x * per_metre_) + 1;
    rows_ = static_cast<Index>(size.y * per_metre_) + 1;
    std::vector<std::pair<Index, Index>> entries;
    for (Index item = 0; item < count; ++item)
      along(shape(item), 0, [&](Index bucket) { entries.emplace_back(bucket, item); });
    items_ = Lists<Index>(columns_ * rows_, entries);
  }

  Index size() const { return items_.size(); }
  std::span<const Index> operator[](Index bucket) const { return items_[bucket]; }
  std::span<const Index> at(Vec2 point) const { return items_[row(point.y) * columns_ + column(point.x)]; }
  /// Metres along one bucket.
  double side() const { return side_; }
  const Box& box() const { return box_; }

  /// Calls `visit(item)` for each item of each bucket that `area` touches. An item may come more than once.
  template <typename Visit>
  void within(const Box& area, const Visit& visit) const {
    const Index first = column(area.low.x);
    const Index last = column(area.high.x);
    for (Index y = row(area.low.y), top = row(area.high.y); y <= top; ++y)
      for (Index x = first; x <= last; ++x)
        for (const Index item : items_[y * columns_ + x]) visit(item);
  }

  /// Calls `visit(bucket)` for each bucket within `margin` metres of a convex shape.
  template <std::size_t count, typename Visit>
  void along(const std::array<Vec2, count>& corners, double margin, const Visit& visit) const {
    margin += side_ * 1e-6;  // Covers rounding at the buckets' borders.
    Box all;
    for (const Vec2 corner : corners) all.add(corner);
    for (Index y = row(all.low.y - margin), top = row(all.high.y + margin); y <= top; ++y) {
      const double low = box_.low.y + y * side_ - margin;
      const Box strip = strip_of(corners, low, low + side_ + 2 * margin);
      if (strip.empty()) continue;
      for (Index x = column(strip.low.x - margin), last = column(strip.high.x + margin); x <= last; ++x)
        visit(y * columns_ + x);
    }
  }

 private:
  Index column(double x) const {
    return static_cast<Index>(std::clamp((x - box_.low.x) * per_metre_, 0.0, columns_ - 1.0));
  }
  Index row(double y) const { return static_cast<Index>(std::clamp((y - box_.low.y) * per_metre_, 0.0, rows_ - 1.0)); }

  Box box_;
  double side_ = 1;
  double per_metre_ = 1;
  Index columns_ = 1;
  Index rows_ = 1;
  Lists<Index> items_{1, {}};
};

/// Buckets of single points, about one to each.
inline Buckets bucket_points(std::span<const Vec2> points) {
  return {count_of(points), static_cast<double>(points.size()), [&](Index item) { return std::array{points[item]}; }};
}

inline Box box_around(Vec2 centre, double reach) { return Box{centre, centre}.grown(reach); }

}  // namespace skulk
