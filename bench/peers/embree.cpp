#include "peers/embree.h"

#include <embree3/rtcore.h>

#include <stdexcept>

namespace skulk::bench {
namespace {

RTCRay ray_between(Vec3 from, Vec3 to) {
  const auto rounded = [](double value) { return static_cast<float>(value); };
  const Vec3 way = to - from;
  return {rounded(from.x),
          rounded(from.y),
          rounded(from.z),
          0,
          rounded(way.x),
          rounded(way.y),
          rounded(way.z),
          0,
          1,
          ~0U,
          0,
          0};
}

}  // namespace

Embree::Embree() : device_(rtcNewDevice("threads=1"), rtcReleaseDevice) {
  if (!device_) throw std::runtime_error("Embree does not start");
}

void Embree::build(std::span<const Facet> facets) {
  scene_ = {rtcNewScene(device_.get()), rtcReleaseScene};
  RTCGeometry mesh = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
  auto* coordinates = static_cast<float*>(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                                  3 * sizeof(float), 3 * facets.size()));
  auto* corners = static_cast<unsigned*>(
      rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(unsigned), facets.size()));
  unsigned count = 0;
  for (const Facet& facet : facets) {
    for (const Vec3 corner : facet.corners) {
      for (const double value : {corner.x, corner.y, corner.z}) *coordinates++ = static_cast<float>(value);
      *corners++ = count++;
    }
  }
  rtcCommitGeometry(mesh);
  rtcAttachGeometry(scene_.get(), mesh);
  rtcReleaseGeometry(mesh);
  rtcCommitScene(scene_.get());
}

bool Embree::blocked(Vec3 from, Vec3 to) const {
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  RTCRay ray = ray_between(from, to);
  rtcOccluded1(scene_.get(), &context, &ray);
  return ray.tfar < 0;
}

double Embree::cast(Vec3 from, Vec3 to) const {
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  RTCRayHit query;
  query.ray = ray_between(from, to);
  query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  rtcIntersect1(scene_.get(), &context, &query);
  return query.ray.tfar;
}

}  // namespace skulk::bench
