#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "geometry/facet.h"
#include "geometry/lanes.h"

// The nodes of a FacetTree, and a ray's way through them, compiled once for each instruction set. It calls only what is
// always inlined or belongs to one set: a function that is compiled for AVX2 could be the copy that the linker keeps.
namespace skulk {

inline constexpr unsigned node_width = 2 * lane_count;
inline constexpr unsigned most_depth = 32;
inline constexpr unsigned most_pending = node_width * (most_depth + 1);
inline constexpr std::uint32_t leaf_flag = 1U << 31U;
inline constexpr int in_use = 1 << 8;  ///< Set beside the Blocks of each lane of a leaf that has a facet.

struct alignas(32) FacetNode {
  /// Low x, high x, low y and so on, each in two halves. An unused child's box is inside out.
  std::array<std::array<Lanes, 2>, 6> planes;
  std::array<std::uint32_t, node_width> children;  ///< A node, or a leaf plus `leaf_flag`.
};

struct alignas(64) FacetLeaf {
  Lanes3 corner;
  Lanes3 first_side;
  Lanes3 second_side;
  Lanes size;  ///< Metres; no side is longer. Rounding grows with it.
  LaneMask blocks;
  LaneMask facets;

  [[gnu::always_inline]] unsigned lanes_that(int block) const { return bits_of((blocks & block) != 0); }
};

enum class RayMode {
  any,    ///< It ends at a facet that is surely crossed, and offers those that floats cannot decide.
  first,  ///< It offers the facets that may be crossed, roughly nearest first.
  swept,  ///< It offers the facets that its box may meet.
};

/// Points and sizes have x, y and z in their first three lanes.
struct KernelRay {
  Lanes start;
  Lanes way;
  Lanes half_box;
  float slack;       ///< Metres: more than rounding can move a point.
  float side_slack;  ///< The same, times the length.
  float limit;       ///< The share of the way that counts.
  int blocks;
  const FacetNode* nodes;
  const FacetLeaf* leaves;
  const Facet* facets;
  /// Decides exactly about a facet, and gives the limit from then on. A negative one ends the ray.
  float (*offer)(const void* context, const Facet& facet, bool surely_crossed);
  const void* context;
};

/// `Set` gives a vector type, its width and a few operations.
template <typename Set>
class RayKernel {
 public:
  using Floats = typename Set::Floats;

  [[gnu::always_inline]] explicit RayKernel(const KernelRay& ray) : ray_(ray) {
    const Lanes margin = flipped_by(ray.half_box + ray.slack, ray.way);
    const Lanes ahead = ray.start + margin;
    const Lanes behind = ray.start - margin;
    const Lanes per_metre = 1 / flipped_by(most(flipped_by(ray.way, ray.way), all_lanes(1e-18)), ray.way);
    const unsigned backwards = bits_of(per_metre < 0);
    const auto axis = [&](unsigned lane) {
      return Axis{Set::spread(ahead[lane]), Set::spread(behind[lane]), Set::spread(per_metre[lane]),
                  (2 * lane + (backwards >> lane & 1U)) * plane_bytes};
    };
    x_ = axis(0);
    y_ = axis(1);
    z_ = axis(2);
  }

  /// Whether it was ended. The children go on the stack without a branch for each, which could not be predicted.
  template <RayMode mode>
  [[gnu::always_inline]] bool in_any_order() const {
    Slots<std::uint32_t, most_pending> stack;
    std::uint32_t* top = stack.data();
    for (std::uint32_t child = 0;; child = *--top) {
      if (child < leaf_flag) {
        Slots<float, node_width> entries;
        top = Set::push(top, children_of(child), open(child, 1, entries.data()));
      } else if (ends_in<mode>(ray_.leaves[child - leaf_flag])) {
        return true;
      }
      if (top == stack.data()) return false;
    }
  }

  [[gnu::always_inline]] void nearest_first() const {
    Slots<Entry, most_pending> stack;
    Entry* top = stack.data();
    Lead lead{ray_.limit};
    for (std::uint32_t child = 0;;) {
      Slots<float, node_width> entries;
      if (child >= leaf_flag) {
        contend(ray_.leaves[child - leaf_flag], lead);
      } else if (const unsigned lanes = open(child, lead.limit, entries.data()); lanes != 0) {
        child = take_nearest(children_of(child), entries.data(), lanes, top);
        continue;
      }
      while (top != stack.data() && top[-1].measure > lead.limit) --top;
      if (top == stack.data()) break;
      child = (--top)->child;
    }
    if (lead.facet != no_facet) offer(lead.facet, true);
  }

 private:
  static constexpr std::uint32_t no_facet = ~0U;
  static constexpr unsigned plane_bytes = node_width * sizeof(float);

  /// An array whose functions belong to this set.
  template <typename Value, unsigned count>
  struct Slots {
    std::array<Value, count> values;
    Value* data() { return reinterpret_cast<Value*>(&values); }
  };
  struct Entry {
    std::uint32_t child;
    float measure;
  };
  struct Axis {
    Floats ahead;  ///< The start, moved each way by the box and the slack.
    Floats behind;
    Floats per_metre;
    unsigned near;  ///< Bytes into a node, to the plane that it meets first.
  };
  /// The last facet that was surely crossed. Its offer is put off, since a nearer one may make that needless.
  struct Lead {
    float limit;
    std::uint32_t facet = no_facet;
    float least = 0;  ///< Its share of the way is no less.
  };
  struct Crossed {
    unsigned maybe;
    unsigned surely;
    Lanes along{};  ///< Over `whole`, it is the share of the way,
    Lanes slack{};  ///< give or take this.
    Lanes whole{};
  };

  const std::uint32_t* children_of(std::uint32_t node) const {
    return reinterpret_cast<const std::uint32_t*>(&ray_.nodes[node].children);
  }
  float offer(std::uint32_t facet, bool surely_crossed = false) const {
    return ray_.offer(ray_.context, ray_.facets[facet], surely_crossed);
  }

  /// The boxes that it enters within `limit`, and the share of the way at which it enters each.
  [[gnu::always_inline]] unsigned open(std::uint32_t node, float limit, float* entries) const {
    unsigned lanes = 0;
    for (unsigned first = 0; first < node_width; first += Set::width) {
      const auto plane = [&](unsigned offset) {
        Floats values;
        std::memcpy(&values, reinterpret_cast<const char*>(ray_.nodes + node) + offset + first * sizeof(float),
                    sizeof values);
        return values;
      };
      const auto enters = [&](const Axis& axis) { return (plane(axis.near) - axis.ahead) * axis.per_metre; };
      const auto leaves = [&](const Axis& axis) {
        return (plane(axis.near ^ plane_bytes) - axis.behind) * axis.per_metre;
      };
      const Floats entry = Set::higher(Set::higher(enters(x_), enters(y_)), Set::higher(enters(z_), Floats{}));
      const Floats exit = Set::lower(Set::lower(leaves(x_), leaves(y_)), Set::lower(leaves(z_), Set::spread(limit)));
      std::memcpy(entries + first, &entry, sizeof entry);
      lanes |= Set::bits(entry <= exit) << first;
    }
    return lanes;
  }

  /// Gives the nearest of some children, and stacks the others with the farthest lowest.
  [[gnu::always_inline]] static std::uint32_t take_nearest(const std::uint32_t* children, const float* entries,
                                                           unsigned lanes, Entry*& top) {
    const Entry* const bottom = top;
    unsigned nearest = take_lane(lanes);
    while (lanes != 0) {
      const unsigned lane = take_lane(lanes);
      const unsigned swap = (lane ^ nearest) & -static_cast<unsigned>(entries[lane] < entries[nearest]);
      const unsigned other = lane ^ swap;
      nearest ^= swap;
      Entry* slot = top++;
      for (; slot != bottom && slot[-1].measure < entries[other]; --slot) *slot = slot[-1];
      *slot = {children[other], entries[other]};
    }
    return children[nearest];
  }

  /// The test of Möller and Trumbore, with room for rounding each way.
  [[gnu::always_inline]] Crossed crossed(const FacetLeaf& leaf, float limit) const {
    const Lanes3 way = each_spread(ray_.way);
    const Lanes3 offset = leaf.corner - each_spread(ray_.start);
    const Lanes3 normal = cross(leaf.first_side, leaf.second_side);
    const Lanes3 moment = cross(offset, way);
    const Lanes facing = dot(normal, way);
    const Lanes whole = flipped_by(facing, facing);
    const Lanes first = flipped_by(dot(moment, leaf.second_side), facing);
    const Lanes second = flipped_by(dot(moment, leaf.first_side), -facing);
    const Lanes inside = least(least(first, second), whole - first - second);
    const Lanes along = flipped_by(dot(normal, offset), facing);
    const Lanes within = least(along, whole * limit - along);
    const Lanes inside_slack = ray_.side_slack * leaf.size;
    const Lanes within_slack = ray_.slack * leaf.size * leaf.size;
    const unsigned maybe =
        bits_of((inside >= -inside_slack) & (within >= -within_slack)) & leaf.lanes_that(ray_.blocks);
    if (maybe == 0) return {0, 0};
    // The slack of a speck could be too small for a float.
    return {maybe, maybe & bits_of((inside > inside_slack) & (within > within_slack) & (leaf.size > 1e-3F)), along,
            within_slack, whole};
  }

  [[gnu::always_inline]] void contend(const FacetLeaf& leaf, Lead& lead) const {
    const Crossed found = crossed(leaf, lead.limit);
    for (unsigned lanes = found.maybe; lanes != 0;) {
      const unsigned lane = take_lane(lanes);
      float limit = 0;
      if ((found.surely >> lane & 1U) != 0) {
        const float per_whole = 1 / found.whole[lane];
        limit = (found.along[lane] + 2 * found.slack[lane]) * per_whole;
        if (lead.facet != no_facet && lead.least <= limit) offer(lead.facet, true);
        lead.facet = leaf.facets[lane];
        __builtin_prefetch(&ray_.facets[lead.facet]);
        __builtin_prefetch(&ray_.facets[lead.facet].surface);
        lead.least = (found.along[lane] - 2 * found.slack[lane]) * per_whole;
      } else {
        limit = offer(leaf.facets[lane]);
      }
      lead.limit = limit < lead.limit ? limit : lead.limit;
    }
  }

  /// The facets whose planes the box comes to.
  [[gnu::always_inline]] unsigned brushed(const FacetLeaf& leaf) const {
    const Lanes3 normal = cross(leaf.first_side, leaf.second_side);
    const auto& [x, y, z] = normal;
    const Lanes reach = dot({flipped_by(x, x), flipped_by(y, y), flipped_by(z, z)}, each_spread(ray_.half_box)) +
                        ray_.slack * leaf.size * leaf.size;
    const Lanes start = dot(normal, each_spread(ray_.start) - leaf.corner);
    const Lanes end = start + dot(normal, each_spread(ray_.way));
    return bits_of((least(start, end) <= reach) & (most(start, end) >= -reach)) & leaf.lanes_that(ray_.blocks);
  }

  template <RayMode mode>
  [[gnu::always_inline]] bool ends_in(const FacetLeaf& leaf) const {
    const Crossed found = mode == RayMode::swept ? Crossed{brushed(leaf), 0} : crossed(leaf, 1);
    if (found.surely != 0) return true;
    for (unsigned lanes = found.maybe; lanes != 0;)
      if (offer(leaf.facets[take_lane(lanes)]) < 0) return true;
    return false;
  }

  const KernelRay& ray_;
  Axis x_;
  Axis y_;
  Axis z_;
};

/// Whether the ray was ended.
template <typename Set, RayMode mode>
bool trace_ray(const KernelRay& ray) {
  if constexpr (mode != RayMode::first) return RayKernel<Set>(ray).template in_any_order<mode>();
  RayKernel<Set>(ray).nearest_first();
  return false;
}

/// Only where `has_avx2()`.
template <RayMode mode>
bool trace_ray_avx2(const KernelRay& ray);

}  // namespace skulk
