#include "peers/detour.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <array>
#include <stdexcept>

#include "world/world_data.h"

namespace skulk::bench {
namespace {

constexpr int longest_path = 4096;

void need(bool succeeded) {
  if (!succeeded) throw std::runtime_error("Recast could not bake the level");
}

std::array<float, 3> upright(Vec3 point, Up up) {
  const Vec3 turned = up == Up::y ? point : Vec3{point.x, point.z, point.y};
  return {static_cast<float>(turned.x), static_cast<float>(turned.y), static_cast<float>(turned.z)};
}

std::shared_ptr<rcCompactHeightfield> rasterise(rcContext& context, const Soup& soup, rcConfig& config) {
  const auto vertices = static_cast<int>(soup.vertices.size() / 3);
  const auto triangles = static_cast<int>(soup.bearing.size());
  rcCalcBounds(soup.vertices.data(), vertices, config.bmin, config.bmax);
  for (const int axis : {0, 1, 2}) {
    config.bmin[axis] -= 1;
    config.bmax[axis] += axis == 1 ? 3 : 1;
  }
  rcCalcGridSize(config.bmin, config.bmax, config.cs, &config.width, &config.height);
  const std::shared_ptr<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
  need(rcCreateHeightfield(&context, *field, config.width, config.height, config.bmin, config.bmax, config.cs,
                           config.ch));
  std::vector<unsigned char> areas(triangles, RC_NULL_AREA);
  rcMarkWalkableTriangles(&context, config.walkableSlopeAngle, soup.vertices.data(), vertices, soup.triangles.data(),
                          triangles, areas.data());
  for (int triangle = 0; triangle < triangles; ++triangle)
    if (!soup.bearing[triangle]) areas[triangle] = RC_NULL_AREA;
  need(rcRasterizeTriangles(&context, soup.vertices.data(), vertices, soup.triangles.data(), areas.data(), triangles,
                            *field, config.walkableClimb));
  rcFilterLowHangingWalkableObstacles(&context, config.walkableClimb, *field);
  // A flat level's floor has no walls round it here, so every edge would count as a ledge.
  if (!soup.flat) rcFilterLedgeSpans(&context, config.walkableHeight, config.walkableClimb, *field);
  rcFilterWalkableLowHeightSpans(&context, config.walkableHeight, *field);
  std::shared_ptr<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  need(rcBuildCompactHeightfield(&context, config.walkableHeight, config.walkableClimb, *field, *compact));
  return compact;
}

}  // namespace

Soup::Soup(const World& world) : up(world.level().up), flat(world.level().flat()) {
  const auto add = [&](std::array<Vec3, 3> corners, bool bears) {
    if (up == Up::z) std::swap(corners[1], corners[2]);  // Turning the level upright mirrors it.
    for (const Vec3 corner : corners) {
      triangles.push_back(static_cast<int>(triangles.size()));
      for (const float coordinate : upright(corner, up)) vertices.push_back(coordinate);
    }
    bearing.push_back(bears);
  };
  const WorldData& data = *world.data();
  for (Index triangle = 0; flat && triangle < data.floor->triangle_count(); ++triangle) {
    const auto corner = [&](int index) { return data.frame.outward(raised(data.floor->corners(triangle)[index], 0)); };
    add({corner(0), corner(1), corner(2)}, true);
  }
  for (const auto& [name, points, faces, surface] : world.level().shapes) {
    if (!surface.blocks_movement && surface.footing != Footing::hazard) continue;
    for (const auto [a, b, c] : faces) add({points[a], points[b], points[c]}, surface.footing == Footing::floor);
  }
}

Detour::Detour(const Soup& soup, const Body& body, double cell_size, double cell_height)
    : up_(soup.up),
      mesh_(dtAllocNavMesh(), dtFreeNavMesh),
      query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery),
      corridor_(longest_path),
      corners_(std::size_t{3} * longest_path) {
  rcContext context(false);
  rcConfig config{};
  config.cs = static_cast<float>(cell_size);
  config.ch = static_cast<float>(cell_height);
  config.walkableSlopeAngle = static_cast<float>(body.slope);
  config.walkableHeight = static_cast<int>(std::ceil(body.height / cell_height - 1e-6));
  config.walkableClimb = static_cast<int>(std::floor(body.step_height / cell_height + 1e-6));
  const auto field = rasterise(context, soup, config);
  need(rcErodeWalkableArea(&context, static_cast<int>(std::ceil(body.radius / cell_size - 1e-6)), *field));
  need(rcBuildDistanceField(&context, *field));
  need(rcBuildRegions(&context, *field, 0, 8 * 8, 20 * 20));
  const std::shared_ptr<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  need(rcBuildContours(&context, *field, 1.3F, static_cast<int>(12 / config.cs), *contours));
  const std::shared_ptr<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  need(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
  std::fill_n(polygons->flags, polygons->npolys, 1);
  const std::shared_ptr<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  if (!soup.flat) need(rcBuildPolyMeshDetail(&context, *polygons, *field, 6 * config.cs, config.ch, *detail));

  dtNavMeshCreateParams params{};
  params.verts = polygons->verts;
  params.vertCount = polygons->nverts;
  params.polys = polygons->polys;
  params.polyAreas = polygons->areas;
  params.polyFlags = polygons->flags;
  params.polyCount = polygons->npolys;
  params.nvp = polygons->nvp;
  params.detailMeshes = detail->meshes;
  params.detailVerts = detail->verts;
  params.detailVertsCount = detail->nverts;
  params.detailTris = detail->tris;
  params.detailTriCount = detail->ntris;
  params.walkableHeight = static_cast<float>(body.height);
  params.walkableRadius = static_cast<float>(body.radius);
  params.walkableClimb = static_cast<float>(body.step_height);
  rcVcopy(params.bmin, polygons->bmin);
  rcVcopy(params.bmax, polygons->bmax);
  params.cs = config.cs;
  params.ch = config.ch;
  params.buildBvTree = true;
  unsigned char* bytes = nullptr;
  int size = 0;
  need(dtCreateNavMeshData(&params, &bytes, &size));
  need(dtStatusSucceed(mesh_->init(bytes, size, DT_TILE_FREE_DATA)));
  // Detour clears a table of this size at each query, so it gets no more nodes than it can need.
  need(dtStatusSucceed(query_->init(mesh_.get(), std::min(2 * polygons->npolys + 16, 65535))));
}

std::optional<double> Detour::path_length(Vec3 from, Vec3 to) {
  const std::array<float, 3> reach = {0.5F, 1, 0.5F};
  const dtQueryFilter filter;
  dtPolyRef first = 0;
  dtPolyRef last = 0;
  std::array<float, 3> start{};
  std::array<float, 3> goal{};
  query_->findNearestPoly(upright(from, up_).data(), reach.data(), &filter, &first, start.data());
  query_->findNearestPoly(upright(to, up_).data(), reach.data(), &filter, &last, goal.data());
  int polygons = 0;
  query_->findPath(first, last, start.data(), goal.data(), &filter, corridor_.data(), &polygons, longest_path);
  if (polygons == 0 || corridor_[polygons - 1] != last) return std::nullopt;
  query_->findStraightPath(start.data(), goal.data(), corridor_.data(), polygons, corners_.data(), nullptr, nullptr,
                           &corner_count_, longest_path);
  double length = 0;
  for (std::size_t corner = 1; corner < static_cast<std::size_t>(corner_count_); ++corner)
    length += rcVdist(&corners_[3 * corner - 3], &corners_[3 * corner]);
  return length;
}

std::vector<Vec3> Detour::corners() const {
  std::vector<Vec3> points;
  for (std::size_t corner = 0; corner < static_cast<std::size_t>(corner_count_); ++corner) {
    const Vec3 point{corners_[3 * corner], corners_[3 * corner + 1], corners_[3 * corner + 2]};
    points.push_back(up_ == Up::y ? point : Vec3{point.x, point.z, point.y});
  }
  return points;
}

}  // namespace skulk::bench
