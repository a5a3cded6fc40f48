#pragma once

#include <memory>
#include <span>

#include "geometry/facet.h"

struct RTCDeviceTy;
struct RTCSceneTy;

namespace skulk::bench {

/// Embree with its default settings and the widest instructions that the processor has, on one thread.
class Embree {
 public:
  Embree();

  void build(std::span<const Facet> facets);
  bool blocked(Vec3 from, Vec3 to) const;
  /// The share of the way to the first facet; 1 if there is none.
  double cast(Vec3 from, Vec3 to) const;

 private:
  std::shared_ptr<RTCDeviceTy> device_;
  std::shared_ptr<RTCSceneTy> scene_;
};

}  // namespace skulk::bench
