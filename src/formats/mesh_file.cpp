#include "core/failure.h"
#include "formats/files.h"
#include "formats/mesh_readers.h"
#include "formats/text.h"

namespace skulk {
namespace {

Result<LevelFile> read_triangles(std::string_view bytes, const Origin& path, const MeshDef& def) {
  if (is_glb(bytes)) return read_gltf(bytes, path, def);
  const std::string text = decode_text(bytes);
  if (trimmed(text).starts_with('{') && text.find("\"asset\"") != std::string::npos) return read_gltf(text, path, def);
  if (is_obj(text)) return read_obj(text, def);
  return failure("this is not a mesh that Skulk reads: OBJ, glTF or GLB");
}

}  // namespace

Result<LevelFile> read_mesh(std::string_view bytes, const Origin& path, const MeshDef& def) {
  auto file = read_triangles(bytes, path, def);
  if (!file || !path || !def.entities) return file;
  const std::string entities = with_extension(*path, ".entities.json");
  if (!is_plain_file(entities)) return file;
  const auto contents = read_file(entities);
  if (!contents) return failure(contents);
  if (const auto read = read_entities(decode_text(*contents), def, *file); !read)
    return failure(entities + ": " + read.error().message);
  file->sources.push_back(entities);
  return file;
}

}  // namespace skulk
