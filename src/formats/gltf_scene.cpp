#include "formats/gltf_scene.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>

#include "core/failure.h"

namespace skulk {
namespace {

constexpr std::size_t deepest_node = 256;
// Each of these counts every instance.
constexpr std::uint64_t most_elements = 10 * most_triangles;  // Read from accessors.
constexpr std::uint64_t most_primitives = 1'000'000;

constexpr std::size_t mode_triangles = 4;  // Strips and fans come after it, and points and lines before.

std::size_t gltf_number(const JsonNode& node) { return node.whole_number(std::numeric_limits<int>::max()); }

/// What it takes to read a mesh.
struct MeshCost {
  std::uint64_t vertices = 0;
  std::uint64_t triangles = 0;
  std::uint64_t elements = 0;
  std::uint64_t primitives = 0;

  void add(const MeshCost& other) {
    vertices = std::max(vertices, other.vertices);
    triangles += other.triangles;
    elements += other.elements;
    primitives += other.primitives;
  }

  MeshSize size() const {
    const auto capped = [](std::uint64_t count) { return static_cast<std::size_t>(std::min(count, most_elements)); };
    return {capped(vertices), capped(triangles)};
  }

  Result<void> check() const {
    if (elements > most_elements && triangles <= most_triangles)
      return failure("the scene has more than the limit of " + std::to_string(most_elements) + " vertices and indices");
    if (primitives > most_primitives)
      return failure("the scene has more than the limit of " + std::to_string(most_primitives) + " primitives");
    return check_mesh_size(size());
  }
};

MeshCost cost_of_primitive(const JsonNode& primitive, const std::vector<JsonNode>& accessors) {
  const std::size_t mode = primitive.has("mode") ? gltf_number(primitive["mode"]) : mode_triangles;
  if (mode < mode_triangles || !primitive["attributes"].has("POSITION")) return {.primitives = 1};
  const auto count = [&](const JsonNode& index) -> std::uint64_t {
    return gltf_number(accessors[gltf_number(index)]["count"]);
  };
  const std::uint64_t vertices = count(primitive["attributes"]["POSITION"]);
  const std::uint64_t indices = primitive.has("indices") ? count(primitive["indices"]) : 0;
  const std::uint64_t corners = primitive.has("indices") ? indices : vertices;
  const std::uint64_t triangles = mode == mode_triangles ? corners / 3 : std::max<std::uint64_t>(corners, 2) - 2;
  return {vertices, triangles, vertices + indices, 1};
}

std::vector<int> scene_roots(const JsonNode& root, const std::vector<JsonNode>& nodes) {
  std::vector<int> roots;
  if (const std::vector<JsonNode> scenes = root.items("scenes"); !scenes.empty()) {
    for (const JsonNode& node : scenes[root.has("scene") ? gltf_number(root["scene"]) : 0].items("nodes"))
      roots.push_back(static_cast<int>(gltf_number(node)));
    return roots;
  }
  roots.resize(nodes.size());
  std::iota(roots.begin(), roots.end(), 0);
  for (const JsonNode& node : nodes)
    for (const JsonNode& child : node.items("children")) roots[gltf_number(child)] = -1;
  std::erase(roots, -1);
  return roots;
}

}  // namespace

Result<GltfScene> measure_gltf_scene(const JsonNode& root) {
  const std::vector<JsonNode> accessors = root.items("accessors");
  const std::vector<JsonNode> nodes = root.items("nodes");
  std::vector<MeshCost> costs;
  MeshCost total;
  for (const JsonNode& mesh : root.items("meshes")) {
    MeshCost& cost = costs.emplace_back();
    for (const JsonNode& primitive : mesh["primitives"].items()) cost.add(cost_of_primitive(primitive, accessors));
    if (nodes.empty()) total.add(cost);
  }
  GltfScene scene{scene_roots(root, nodes), {}};
  std::vector<std::pair<std::size_t, std::size_t>> waiting;  // Nodes, and their depths.
  waiting.reserve(scene.roots.size());
  for (const int node : scene.roots) waiting.emplace_back(node, 0);
  for (std::vector<bool> met(nodes.size()); !waiting.empty() && !root.failed() && total.check();) {
    const auto [index, depth] = waiting.back();
    waiting.pop_back();
    if (met[index]) return failure("nodes[" + std::to_string(index) + "] is its own ancestor, or has two parents");
    if (depth == deepest_node) return failure("the nodes are nested more than " + text(deepest_node) + " deep");
    met[index] = true;
    if (nodes[index].has("mesh")) total.add(costs[gltf_number(nodes[index]["mesh"])]);
    for (const JsonNode& child : nodes[index].items("children")) waiting.emplace_back(gltf_number(child), depth + 1);
  }
  if (const auto checked = total.check(); !checked) return failure(checked);
  scene.size = total.size();
  return scene;
}

}  // namespace skulk
