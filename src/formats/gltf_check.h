#pragma once

#include <string_view>

#include "formats/gltf_scene.h"

namespace skulk {

/// Refuses what tinygltf would crash on, pass over in silence or explain badly: a broken GLB container, compression and
/// other extensions that change the geometry, and values of the wrong type. It also checks the range of every index
/// that Skulk follows, and every limit, without reading a buffer. `contents` are the bytes of a GLB file or the text of
/// a glTF file.
Result<GltfScene> check_gltf(std::string_view contents);

}  // namespace skulk
