#include "core/failure.h"
#include "formats/files.h"
#include "formats/gltf_check.h"
#include "formats/mesh_readers.h"
#include "formats/text.h"
#include "formats/text_file.h"

namespace skulk {
namespace {

struct MeshContents {
  std::string_view contents;  // The bytes of a GLB file, or else decoded text.
  bool gltf = true;
};

Result<MeshContents> mesh_contents(std::string_view bytes, std::string& storage) {
  if (is_glb(bytes)) return MeshContents{bytes};
  const auto text = text_of_file(bytes, storage);
  if (!text) return failure(text);
  if (trimmed(*text).starts_with('{') && text->find("\"asset\"") != std::string_view::npos) return MeshContents{*text};
  if (is_obj(*text)) return MeshContents{*text, false};
  return failure("this is not a mesh that Skulk reads: OBJ, glTF or GLB");
}

}  // namespace

bool is_obj(std::string_view text) {
  for (const std::string_view start : {"v ", "v\t", "v\xC2\xA0", "V "}) {
    for (std::size_t at = text.find(start); at != std::string_view::npos; at = text.find(start, at + 1)) {
      const std::string_view before = text.substr(0, at);
      const std::size_t last = before.find_last_not_of(" \t\xC2\xA0");
      if (last == std::string_view::npos || before[last] == '\n') return true;
    }
  }
  return false;
}

Result<LevelFile> with_entities(Result<LevelFile> mesh, const Origin& path, const MeshDef& def) {
  if (!mesh || !path || !def.entities) return mesh;
  const auto entities = companion_file(*path, ".entities.json");
  if (!entities) return failure(entities);
  if (!is_plain_file(*entities)) return mesh;
  const auto contents = read_file(*entities);
  if (!contents) return failure(contents);
  std::string storage;
  const auto read =
      text_of_file(*contents, storage).and_then([&](std::string_view text) { return read_entities(text, def, *mesh); });
  if (!read) return failure(*entities + ": " + read.error().message);
  mesh->sources.push_back(*entities);
  return mesh;
}

Result<MeshSize> measure_mesh(std::string_view bytes) {
  std::string storage;
  const auto mesh = mesh_contents(bytes, storage);
  if (!mesh) return failure(mesh);
  if (!mesh->gltf) return measure_obj(mesh->contents);
  return check_gltf(mesh->contents).map([](const GltfScene& scene) { return scene.size; });
}

Result<LevelFile> read_mesh(std::string_view bytes, const Origin& path, const MeshDef& def) {
  std::string storage;
  const auto mesh = mesh_contents(bytes, storage);
  if (!mesh) return failure(mesh);
  return with_entities(mesh->gltf ? read_gltf(mesh->contents, path, def) : read_obj(mesh->contents, def), path, def);
}

}  // namespace skulk
