#pragma once

#include <vector>

#include "formats/json_node.h"
#include "formats/mesh_builder.h"

namespace skulk {

struct GltfScene {
  /// Of the default scene, or else of the first; with no scenes, every node that has no parent.
  std::vector<int> roots;
  MeshSize size;  ///< The triangles of every instance, and the vertices of the largest accessor.
};

/// Finds the scene that Skulk reads, and refuses it if its nodes are not trees or it is past a limit. It needs only the
/// file's JSON, whose indices must be in range.
Result<GltfScene> measure_gltf_scene(const JsonNode& root);

}  // namespace skulk
