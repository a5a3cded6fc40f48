#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/mesh_builder.h"

// In each of these, `path` is the file that the contents came from, if any. The files that it names are found from it.
namespace skulk {

using Origin = std::optional<std::string>;

/// `text` is as `decode_text` gives it.
bool is_obj(std::string_view text);
/// Counts in one quick pass, and refuses a mesh that is past a limit.
Result<MeshSize> measure_obj(std::string_view text);
Result<LevelFile> read_obj(std::string_view text, const MeshDef& def);

inline bool is_glb(std::string_view bytes) { return bytes.starts_with("glTF"); }
/// The bytes of a GLB file, or the decoded text of a glTF file.
Result<LevelFile> read_gltf(std::string_view contents, const Origin& path, const MeshDef& def);

/// Adds the spawns, items, buttons and teleporters of a Quake level to the mesh that `file` holds.
Result<void> read_entities(std::string_view text, const MeshDef& def, LevelFile& file);

/// Adds `NAME.entities.json`, if it is beside the mesh at `path` and `def` asks for it.
Result<LevelFile> with_entities(Result<LevelFile> mesh, const Origin& path, const MeshDef& def);

/// Of an OBJ, glTF or GLB file, without building it.
Result<MeshSize> measure_mesh(std::string_view bytes);
/// An OBJ, glTF or GLB file, with its entities.
Result<LevelFile> read_mesh(std::string_view bytes, const Origin& path, const MeshDef& def);

}  // namespace skulk
