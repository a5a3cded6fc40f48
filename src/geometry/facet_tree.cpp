#include "geometry/facet_tree.h"

#include <utility>

namespace skulk {
namespace {

/// Of the sum of the coordinates: well above all that rounding to floats and working in them can add up to.
constexpr double rounding = 0x1p-19;
/// Metres. Beyond this, products could overflow a float, so every facet is tried.
constexpr double float_range = 1e9;

double summed(Vec3 a) { return std::abs(a.x) + std::abs(a.y) + std::abs(a.z); }
Lanes3 all_lanes3(Vec3 a) { return {all_lanes(a.x), all_lanes(a.y), all_lanes(a.z)}; }

/// The children of a node that are worth a visit, and the least measure that each could give.
struct Opened {
  unsigned lanes;
  Lanes measures;
};

struct FourLanes {
  using Floats = Lanes;
  static constexpr unsigned width = lane_count;

  static Lanes spread(float value) { return Lanes{value, value, value, value}; }
  static Lanes lower(Lanes a, Lanes b) { return least(a, b); }
  static Lanes higher(Lanes a, Lanes b) { return most(a, b); }
  static unsigned bits(LaneMask mask) { return bits_of(mask); }
  static Index* push(Index* top, const Index* children, unsigned lanes) {
    while (lanes != 0) *top++ = children[take_lane(lanes)];
    return top;
  }
};

}  // namespace

/// Offers the facets that a segment, which carries a box along, may meet within `limit`, a share of the way. `offer`
/// gives the limit from then on. Returns whether that became negative, or a facet was surely in the way.
template <RayMode mode, typename Offer>
bool FacetTree::trace(Vec3 from, Vec3 to, Vec3 half_box, Blocks blocks, float limit, const Offer& offer) const {
  if ((blocks & blocks_) == 0) return false;
  const Vec3 start = from - centre_;
  const Vec3 way = to - from;
  const double scale = extent_ + summed(start) + summed(way) + half_box.z;
  if (!(scale < float_range)) {
    return std::any_of(facets_.begin(), facets_.end(),
                       [&](const Facet& facet) { return (facet.blocks & blocks) != 0 && offer(facet, false) < 0; });
  }
  const auto call = [](const void* context, const Facet& facet, bool surely_crossed) {
    return (*static_cast<const Offer*>(context))(facet, surely_crossed);
  };
  const KernelRay ray{in_lanes(start),
                      in_lanes(way),
                      in_lanes(half_box),
                      static_cast<float>(rounding * scale),
                      static_cast<float>(rounding * scale * summed(way)),
                      limit,
                      blocks,
                      nodes_.data(),
                      leaves_.data(),
                      facets_.data(),
                      call,
                      &offer};
#ifdef SKULK_AVX2
  if (wide_) return trace_ray_avx2<mode>(ray);
#endif
  return trace_ray<FourLanes, mode>(ray);
}

/// Goes into the children that `open(node, half)` gives, and visits their facets. With `nearest_first`, it skips those
/// whose measure is above `limit`, which a visit may lower.
template <bool nearest_first, typename Open, typename Visit>
void FacetTree::descend(const Open& open, const Visit& visit, const float& limit) const {
  struct Entry {
    Index child;
    float measure;
  };
  std::array<Entry, most_pending> stack;
  stack[0] = {0, 0};
  for (Entry* top = stack.data() + 1; top != stack.data();) {
    const Entry entry = *--top;
    if (nearest_first && entry.measure > limit) continue;
    if (entry.child >= leaf_flag) {
      visit(leaves_[entry.child - leaf_flag]);
      continue;
    }
    const FacetNode& node = nodes_[entry.child];
    const Entry* const bottom = top;
    for (unsigned half = 0; half < 2; ++half) {
      for (auto [lanes, measures] = open(node, half); lanes != 0;) {
        const unsigned lane = take_lane(lanes);
        Entry* slot = top++;
        for (; nearest_first && slot != bottom && slot[-1].measure < measures[lane]; --slot) *slot = slot[-1];
        *slot = {node.children[lane_count * half + lane], measures[lane]};
      }
    }
  }
}

bool FacetTree::blocked(Vec3 from, Vec3 to, Blocks blocks) const {
  const auto offer = [&](const Facet& facet, bool /*surely_crossed*/) {
    return crossing(facet, from, to) ? -1.0F : 1.0F;
  };
  return trace<RayMode::any>(from, to, {}, blocks, 1, offer);
}

void FacetTree::cast(Vec3 from, Vec3 to, Blocks blocks, BestFacet& best) const {
  const auto offer = [&](const Facet& facet, bool surely_crossed) {
    if (const auto share = surely_crossed ? known_crossing(facet, from, to) : crossing(facet, from, to))
      best.offer(facet, *share);
    return static_cast<float>(best.measure);
  };
  trace<RayMode::first>(from, to, {}, blocks, static_cast<float>(best.measure), offer);
}

void FacetTree::nearest(Vec3 point, Blocks blocks, BestFacet& best) const {
  if ((blocks & blocks_) == 0) return;
  const auto offer = [&](const Facet& facet) {
    if ((facet.blocks & blocks) != 0) best.offer(facet, squared(nearest_on_facet(facet, point) - point));
  };
  const double scale = extent_ + summed(point - centre_);
  if (!(scale < float_range)) {
    for (const Facet& facet : facets_) offer(facet);
    return;
  }
  const auto limit_now = [&] {
    return static_cast<float>(squared(std::min(std::sqrt(best.measure), 4 * scale) + rounding * scale));
  };
  float limit = limit_now();
  const Lanes3 at = all_lanes3(point - centre_);
  const auto open = [&](const FacetNode& node, unsigned half) {
    const auto gap = [&](unsigned low, Lanes value) {
      return most(most(node.planes[low][half] - value, value - node.planes[low + 1][half]), Lanes{});
    };
    const Lanes3 gaps{gap(0, at.x), gap(2, at.y), gap(4, at.z)};
    const Lanes measures = dot(gaps, gaps);
    return Opened{bits_of(measures <= limit), measures};
  };
  const auto visit = [&](const FacetLeaf& leaf) {
    for (unsigned lanes = leaf.lanes_that(blocks); lanes != 0;) offer(facets_[leaf.facets[take_lane(lanes)]]);
    limit = limit_now();
  };
  descend<true>(open, visit, limit);
}

bool FacetTree::touches(const Sweep& sweep, Blocks blocks) const {
  Volume reach;
  for (const Vec3 end : {sweep.from, sweep.to}) reach.add(end);
  reach.top += sweep.height;
  reach = reach.grown(sweep.radius);
  const auto offer = [&](const Facet& facet, bool /*surely_crossed*/) {
    return facet.bounds().overlaps(reach) && skulk::touches(facet, sweep) ? -1.0F : 1.0F;
  };
  const double half = sweep.height / 2;
  return trace<RayMode::swept>(lifted(sweep.from, half), lifted(sweep.to, half),
                               {sweep.radius, sweep.radius, sweep.radius + half}, blocks, 1, offer);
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
  const auto open = [&](const FacetNode& node, unsigned half) {
    const auto& [left, right, front, back, bottom, top] = node.planes;
    return Opened{bits_of((left[half] <= high.x) & (right[half] >= low.x) & (front[half] <= high.y) &
                          (back[half] >= low.y) & (bottom[half] <= high.z) & (top[half] >= low.z)),
                  Lanes{}};
  };
  const auto visit = [&](const FacetLeaf& leaf) {
    for (unsigned lanes = leaf.lanes_that(in_use); lanes != 0;)
      if (const Facet& facet = facets_[leaf.facets[take_lane(lanes)]]; facet.bounds().overlaps(volume))
        found.push_back(&facet);
  };
  descend<false>(open, visit, 1);
}

}  // namespace skulk
