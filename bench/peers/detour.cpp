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
constexpr float cell_height = 0.2F;
constexpr int body_height = 9;  // Cells.
constexpr int step_height = 2;

void need(bool succeeded) {
  if (!succeeded) throw std::runtime_error("Recast could not bake the level");
}

/// Recast has y up.
std::array<float, 3> upright(Vec3 point) {
  return {static_cast<float>(point.x), static_cast<float>(point.z), static_cast<float>(point.y)};
}

std::shared_ptr<rcCompactHeightfield> rasterise(rcContext& context, const World& world, float cell) {
  const auto low = upright(world.bounds().low - Vec3{1, 1, 1});
  const auto high = upright(world.bounds().high + Vec3{1, 1, 3});
  int width = 0;
  int depth = 0;
  rcCalcGridSize(low.data(), high.data(), cell, &width, &depth);
  const std::shared_ptr<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
  need(rcCreateHeightfield(&context, *field, width, depth, low.data(), high.data(), cell, cell_height));
  const WorldData& data = *world.data();
  for (Index triangle = 0; triangle < data.floor->triangle_count(); ++triangle) {
    const auto corner = [&](int index) {
      return upright(data.frame.outward(raised(data.floor->corners(triangle)[index], 0)));
    };
    need(rcRasterizeTriangle(&context, corner(0).data(), corner(2).data(), corner(1).data(), RC_WALKABLE_AREA, *field));
  }
  std::shared_ptr<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  need(rcBuildCompactHeightfield(&context, body_height, step_height, *field, *compact));
  return compact;
}

}  // namespace

Detour::Detour(const World& world, double radius, double cell_size)
    : mesh_(dtAllocNavMesh(), dtFreeNavMesh),
      query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery),
      corridor_(longest_path),
      corners_(std::size_t{3} * longest_path) {
  rcContext context(false);
  const auto cell = static_cast<float>(cell_size);
  const auto field = rasterise(context, world, cell);
  need(rcErodeWalkableArea(&context, static_cast<int>(std::ceil(radius / cell_size)), *field));
  need(rcBuildDistanceField(&context, *field));
  need(rcBuildRegions(&context, *field, 0, 8 * 8, 20 * 20));
  const std::shared_ptr<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  need(rcBuildContours(&context, *field, 1.3F, static_cast<int>(12 / cell), *contours));
  const std::shared_ptr<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  need(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
  std::fill_n(polygons->flags, polygons->npolys, 1);

  dtNavMeshCreateParams params{};
  params.verts = polygons->verts;
  params.vertCount = polygons->nverts;
  params.polys = polygons->polys;
  params.polyAreas = polygons->areas;
  params.polyFlags = polygons->flags;
  params.polyCount = polygons->npolys;
  params.nvp = polygons->nvp;
  params.walkableHeight = body_height * cell_height;
  params.walkableRadius = static_cast<float>(radius);
  params.walkableClimb = step_height * cell_height;
  rcVcopy(params.bmin, polygons->bmin);
  rcVcopy(params.bmax, polygons->bmax);
  params.cs = cell;
  params.ch = cell_height;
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
  query_->findNearestPoly(upright(from).data(), reach.data(), &filter, &first, start.data());
  query_->findNearestPoly(upright(to).data(), reach.data(), &filter, &last, goal.data());
  int polygons = 0;
  query_->findPath(first, last, start.data(), goal.data(), &filter, corridor_.data(), &polygons, longest_path);
  if (polygons == 0 || corridor_[polygons - 1] != last) return std::nullopt;
  int corners = 0;
  query_->findStraightPath(start.data(), goal.data(), corridor_.data(), polygons, corners_.data(), nullptr, nullptr,
                           &corners, longest_path);
  double length = 0;
  for (std::size_t corner = 1; corner < static_cast<std::size_t>(corners); ++corner)
    length += rcVdist(&corners_[3 * corner - 3], &corners_[3 * corner]);
  return length;
}

}  // namespace skulk::bench
