#include "geometry/mesh.h"

#include <tuple>

#include "core/groups.h"

namespace skulk {
namespace {

void append(Mesh& mesh, const Storey& storey) {
  const Index vertices = count_of(mesh.points);
  const Index edges = mesh.edge_count();
  const Triangles& added = storey.triangles;
  mesh.elevations.push_back(storey.elevation);
  mesh.points.insert(mesh.points.end(), added.points.begin(), added.points.end());
  mesh.heights.resize(mesh.points.size(), storey.elevation);
  for (const Index origin : added.origins) mesh.origins.push_back(origin + vertices);
  for (const Index twin : added.twins) mesh.twins.push_back(twin == no_index ? no_index : twin + edges);
}

void find_wedges_and_portals(Mesh& mesh) {
  mesh.wedges.resize(mesh.points.size());
  mesh.portals.resize(mesh.edge_count());
  for (Index edge = 0; edge < mesh.edge_count(); ++edge) {
    Wedge& wedge = mesh.wedges[mesh.origins[edge]];
    if (mesh.is_wall(edge)) {
      wedge.edge = edge;
      wedge.ahead = mesh.end(edge) - mesh.start(edge);
      mesh.wedges[mesh.origins[next_edge(edge)]].behind = opposite(wedge.ahead);
      continue;
    }
    if (wedge.edge == no_index) wedge.edge = edge;
    const Index twin = mesh.twins[edge];
    const Index left = previous_edge(twin);
    mesh.portals[edge] = {mesh.start(left), mesh.origins[left], triangle_of(twin), next_edge(twin), left};
  }
  for (Wedge& wedge : mesh.wedges) wedge.is_corner = mesh.is_wall(wedge.edge) && cross(wedge.ahead, wedge.behind) <= 0;
}

void find_islands(Mesh& mesh) {
  Groups groups(mesh.triangle_count());
  for (Index edge = 0; edge < mesh.edge_count(); ++edge)
    if (!mesh.is_wall(edge)) groups.join(triangle_of(edge), mesh.portals[edge].triangle);
  for (Index triangle = 0; triangle < mesh.triangle_count(); ++triangle) {
    const Index first = groups.of(triangle);
    mesh.islands.push_back(first == triangle ? count_of(mesh.island_areas) : mesh.islands[first]);
    if (first == triangle) mesh.island_areas.push_back(0);
    mesh.island_areas[mesh.islands.back()] += mesh.area(triangle);
  }
}

/// Long thin triangles are filed in many buckets each. This many keeps that to a few dozen on average.
double affordable_buckets(const Mesh& mesh) {
  Box box;
  for (const Vec2 point : mesh.points) box.add(point);
  double metres = 0;
  for (Index edge = 0; edge < mesh.edge_count(); ++edge)
    metres += std::abs(mesh.end(edge).x - mesh.start(edge).x) + std::abs(mesh.end(edge).y - mesh.start(edge).y);
  if (metres == 0) return infinity;
  const double entries = 1e6 + 32.0 * mesh.triangle_count();
  return box.size().x * box.size().y / squared(metres / 2 / entries);
}

}  // namespace

Mesh::Mesh(const std::vector<Storey>& storeys, Lattice lattice) : lattice(lattice) {
  for (const Storey& storey : storeys) append(*this, storey);
  complete();
}

Mesh::Mesh(Triangles triangles, std::vector<std::shared_ptr<const Sheet>> sheets, std::vector<Index> triangle_sheets,
           Lattice lattice)
    : Triangles(std::move(triangles)),
      lattice(lattice),
      sheets(std::move(sheets)),
      triangle_sheets(std::move(triangle_sheets)) {
  complete();
}

void Mesh::complete() {
  if (uneven()) {
    heights.resize(points.size());
    for (Index edge = 0; edge < edge_count(); ++edge) heights[origins[edge]] = height({start(edge), triangle_of(edge)});
    std::tie(lowest, highest) = std::pair{infinity, -infinity};
    for (const auto& sheet : sheets) {
      lowest = std::min<double>(lowest, sheet->relief.lowest);
      highest = std::max<double>(highest, sheet->relief.highest);
    }
  } else if (!elevations.empty()) {
    std::tie(lowest, highest) = std::pair{elevations.front(), elevations.back()};
  }
  find_wedges_and_portals(*this);
  find_islands(*this);
  // Small meshes can afford buckets so fine that most hold one triangle.
  const double count = triangle_count();
  const double extra = uneven() ? 0 : std::min(15 * count, 30000.0);  // Floors over each other share buckets.
  buckets = Buckets(triangle_count(), std::min(count + extra, affordable_buckets(*this)),
                    [&](Index triangle) { return corners(triangle); });
}

std::vector<std::vector<Index>> Mesh::rings() const {
  std::vector<std::vector<Index>> found;
  std::vector<bool> used(points.size(), false);
  for (Index first = 0; first < points.size(); ++first) {
    if (used[first] || !is_wall(wedges[first].edge)) continue;
    std::vector<Index>& ring = found.emplace_back();
    for (Index vertex = first; !used[vertex]; vertex = next_vertex(vertex)) {
      used[vertex] = true;
      ring.push_back(vertex);
    }
  }
  return found;
}

}  // namespace skulk
