#include "geometry/facet_tree.h"

#include <utility>

namespace skulk {
namespace {

/// Of the largest coordinate: well above all that rounding to floats and working in them can add up to.
constexpr double rounding = 0x1p-19;
/// Metres. Beyond this, products could overflow a float, so every facet is tried.
constexpr double float_range = 1e9;

double largest(Vec3 a) { return std::max(std::max(std::abs(a.x), std::abs(a.y)), std::abs(a.z)); }
Lanes3 all_lanes3(Vec3 a) { return {all_lanes(a.x), all_lanes(a.y), all_lanes(a.z)}; }

/// The children of a node that are worth a visit, and the least measure that each could give.
struct Opened {
  unsigned lanes;
  Lanes measures;
};

}  // namespace

/// A segment in floats, which may carry a box along.
class FacetTree::Ray {
 public:
  Ray(const FacetTree& tree, Vec3 from, Vec3 to, Vec3 half_box = {}) {
    const Vec3 start = from - tree.centre_;
    const Vec3 way = to - from;
    const double scale = tree.extent_ + largest(start) + largest(way) + half_box.z;
    fits_floats_ = scale < float_range;
    if (!fits_floats_) return;
    const double slack = rounding * scale;
    const auto set_axis = [&](unsigned axis, double at, double along, double half) {
      const unsigned backwards = std::signbit(along) ? 1 : 0;
      const double margin = std::copysign(half + slack, along);
      axes_[axis] = {all_lanes(at + margin), all_lanes(at - margin),
                     1 / all_lanes(std::copysign(std::max(std::abs(along), 1e-18), along)), 2 * axis + backwards};
    };
    set_axis(0, start.x, way.x, half_box.x);
    set_axis(1, start.y, way.y, half_box.y);
    set_axis(2, start.z, way.z, half_box.z);
    start_ = all_lanes3(start);
    way_ = all_lanes3(way);
    slack_ = all_lanes(slack);
    side_slack_ = all_lanes(slack * (std::abs(way.x) + std::abs(way.y) + std::abs(way.z)));
  }

  bool fits_floats() const { return fits_floats_; }

  /// The boxes that it enters within `limit`, a share of the way.
  Opened open(const Node& node, float limit) const {
    const auto enters = [&](const Axis& axis) { return (node.planes[axis.near] - axis.ahead) * axis.per_metre; };
    const auto leaves = [&](const Axis& axis) { return (node.planes[axis.near ^ 1U] - axis.behind) * axis.per_metre; };
    const auto& [x, y, z] = axes_;
    const Lanes entry = most(most(enters(x), enters(y)), most(enters(z), Lanes{}));
    const Lanes exit = least(least(leaves(x), leaves(y)), least(leaves(z), Lanes{limit, limit, limit, limit}));
    return {bits_of(entry <= exit), entry};
  }

  /// The facets that it may cross within `limit`, by the test of Möller and Trumbore.
  unsigned may_cross(const Leaf& leaf, float limit) const {
    const Lanes3 offset = leaf.corner - start_;
    const Lanes3 moment = cross(offset, way_);
    const Lanes facing = dot(leaf.normal, way_);
    const Lanes whole = flipped_by(facing, facing);
    const Lanes first = flipped_by(dot(moment, leaf.second_side), facing);
    const Lanes second = flipped_by(dot(moment, leaf.first_side), -facing);
    const Lanes inside = least(least(first, second), whole - first - second);
    const unsigned lanes = bits_of(inside >= -(side_slack_ * leaf.size)) & leaf.used;
    if (lanes == 0) return 0;
    const Lanes along = flipped_by(dot(leaf.normal, offset), facing);
    return lanes & bits_of(least(along, whole * limit - along) >= -(slack_ * leaf.size * leaf.size));
  }

 private:
  struct Axis {
    Lanes ahead;  ///< The start, moved each way by the box and the slack.
    Lanes behind;
    Lanes per_metre;
    unsigned near;  ///< Which of a node's planes it meets first.
  };

  std::array<Axis, 3> axes_;
  Lanes3 start_;
  Lanes3 way_;
  Lanes slack_;
  Lanes side_slack_;
  bool fits_floats_;
};

/// Goes into the children that `open(node)` gives, until `visit(leaf)` is true. With `nearest_first`, it skips those
/// whose measure is above `limit`, which a visit may lower.
template <bool nearest_first, typename Open, typename Visit>
bool FacetTree::descend(const Open& open, const Visit& visit, const float& limit) const {
  struct Entry {
    Index child;
    float measure;
  };
  std::array<Entry, (lane_count - 1) * most_depth + 1> stack;
  Entry* top = stack.data();
  for (Index child = 0;;) {
    if (child >= leaf_flag) {
      if (visit(leaves_[child - leaf_flag])) return true;
    } else if (auto [lanes, measures] = open(nodes_[child]); lanes != 0) {
      const Node& node = nodes_[child];
      const Entry* const bottom = top;
      unsigned lane = take_lane(lanes);
      Entry next{node.children[lane], measures[lane]};
      while (lanes != 0) {
        lane = take_lane(lanes);
        Entry other{node.children[lane], measures[lane]};
        Entry* slot = top++;
        if constexpr (nearest_first) {
          if (other.measure < next.measure) std::swap(other, next);
          for (; slot != bottom && slot[-1].measure < other.measure; --slot) *slot = slot[-1];
        }
        *slot = other;
      }
      child = next.child;
      continue;
    }
    do {
      if (top == stack.data()) return false;
      --top;
    } while (nearest_first && top->measure > limit);
    child = top->child;
  }
}

bool FacetTree::blocked(Vec3 from, Vec3 to, Blocks blocks) const {
  if ((blocks & blocks_) == 0) return false;
  const auto stops = [&](const Facet& facet) { return (facet.blocks & blocks) != 0 && crossing(facet, from, to); };
  const Ray ray(*this, from, to);
  if (!ray.fits_floats()) return std::any_of(facets_.begin(), facets_.end(), stops);
  const auto visit = [&](const Leaf& leaf) {
    for (unsigned lanes = ray.may_cross(leaf, 1); lanes != 0;)
      if (stops(facets_[leaf.facets[take_lane(lanes)]])) return true;
    return false;
  };
  return descend<false>([&](const Node& node) { return ray.open(node, 1); }, visit, 1);
}

void FacetTree::cast(Vec3 from, Vec3 to, Blocks blocks, BestFacet& best) const {
  if ((blocks & blocks_) == 0) return;
  auto limit = static_cast<float>(best.measure);
  const auto offer = [&](const Facet& facet) {
    if ((facet.blocks & blocks) == 0) return;
    if (const auto share = crossing(facet, from, to)) best.offer(facet, *share);
    limit = static_cast<float>(best.measure);
  };
  const Ray ray(*this, from, to);
  if (!ray.fits_floats()) {
    for (const Facet& facet : facets_) offer(facet);
    return;
  }
  const auto visit = [&](const Leaf& leaf) {
    for (unsigned lanes = ray.may_cross(leaf, limit); lanes != 0;) offer(facets_[leaf.facets[take_lane(lanes)]]);
    return false;
  };
  descend<true>([&](const Node& node) { return ray.open(node, limit); }, visit, limit);
}

void FacetTree::nearest(Vec3 point, Blocks blocks, BestFacet& best) const {
  if ((blocks & blocks_) == 0) return;
  const auto offer = [&](const Facet& facet) {
    if ((facet.blocks & blocks) != 0) best.offer(facet, squared(nearest_on_facet(facet, point) - point));
  };
  const double scale = extent_ + largest(point - centre_);
  if (!(scale < float_range)) {
    for (const Facet& facet : facets_) offer(facet);
    return;
  }
  const auto limit_now = [&] {
    return static_cast<float>(squared(std::min(std::sqrt(best.measure), 4 * scale) + rounding * scale));
  };
  float limit = limit_now();
  const Lanes3 at = all_lanes3(point - centre_);
  const auto open = [&](const Node& node) {
    const auto gap = [&](unsigned low, Lanes value) {
      return most(most(node.planes[low] - value, value - node.planes[low + 1]), Lanes{});
    };
    const Lanes3 gaps{gap(0, at.x), gap(2, at.y), gap(4, at.z)};
    const Lanes measures = dot(gaps, gaps);
    return Opened{bits_of(measures <= limit), measures};
  };
  const auto visit = [&](const Leaf& leaf) {
    for (unsigned lanes = leaf.used; lanes != 0;) offer(facets_[leaf.facets[take_lane(lanes)]]);
    limit = limit_now();
    return false;
  };
  descend<true>(open, visit, limit);
}

bool FacetTree::touches(const Sweep& sweep, Blocks blocks) const {
  if ((blocks & blocks_) == 0) return false;
  Volume reach;
  for (const Vec3 end : {sweep.from, sweep.to}) reach.add(end);
  reach.top += sweep.height;
  reach = reach.grown(sweep.radius);
  const auto stops = [&](const Facet& facet) {
    return (facet.blocks & blocks) != 0 && facet.bounds().overlaps(reach) && skulk::touches(facet, sweep);
  };
  const double half = sweep.height / 2;
  const Ray ray(*this, lifted(sweep.from, half), lifted(sweep.to, half),
                {sweep.radius, sweep.radius, sweep.radius + half});
  if (!ray.fits_floats()) return std::any_of(facets_.begin(), facets_.end(), stops);
  const auto visit = [&](const Leaf& leaf) {
    for (unsigned lanes = leaf.used; lanes != 0;)
      if (stops(facets_[leaf.facets[take_lane(lanes)]])) return true;
    return false;
  };
  return descend<false>([&](const Node& node) { return ray.open(node, 1); }, visit, 1);
}

void FacetTree::gather(const Volume& volume, std::vector<const Facet*>& found) const {
  if (facets_.empty()) return;
  const auto in_floats = [&](Vec3 corner) {
    const Vec3 at = corner - centre_;
    const auto within = [&](double value) { return std::clamp(value, -2 * extent_, 2 * extent_); };
    return all_lanes3({within(at.x), within(at.y), within(at.z)});
  };
  const Lanes3 low = in_floats(volume.low());  // Rounding keeps the order of two numbers, so this needs no slack.
  const Lanes3 high = in_floats(volume.high());
  const auto open = [&](const Node& node) {
    const auto& [left, right, front, back, bottom, top] = node.planes;
    return Opened{bits_of((left <= high.x) & (right >= low.x) & (front <= high.y) & (back >= low.y) &
                          (bottom <= high.z) & (top >= low.z)),
                  Lanes{}};
  };
  const auto visit = [&](const Leaf& leaf) {
    for (unsigned lanes = leaf.used; lanes != 0;)
      if (const Facet& facet = facets_[leaf.facets[take_lane(lanes)]]; facet.bounds().overlaps(volume))
        found.push_back(&facet);
    return false;
  };
  descend<false>(open, visit, 1);
}

}  // namespace skulk
