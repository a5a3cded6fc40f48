// Takes the place of the readers that need other people's libraries, in a build with SKULK_IMPORTERS off.
#include "core/failure.h"
#include "formats/gltf_check.h"
#include "formats/level_readers.h"

namespace skulk {
namespace {

tl::unexpected<Error> not_built(const std::string& format) {
  return failure("this is " + format +
                 ", which this build of Skulk does not read, as SKULK_IMPORTERS was off; load what `skulk convert` or "
                 "`skulk bake` makes of it");
}

}  // namespace

Result<MeshSize> measure_obj(std::string_view /*text*/) { return not_built("an OBJ mesh"); }
Result<LevelFile> read_obj(std::string_view /*text*/, const MeshDef& /*def*/) { return not_built("an OBJ mesh"); }

Result<GltfScene> check_gltf(std::string_view /*contents*/) { return not_built("a glTF scene"); }
Result<LevelFile> read_gltf(std::string_view /*contents*/, const Origin& /*path*/, const MeshDef& /*def*/) {
  return not_built("a glTF scene");
}

Result<LevelFile> read_plan(std::string_view /*bytes*/, const LoadDef& /*def*/) { return not_built("a PNG plan"); }

bool is_tiled_json(const JsonNode& root) { return root.has("tilewidth") || root.has("tilesets"); }
Result<LevelFile> read_tiled_json(const JsonNode& /*root*/, const JsonProblems& /*problems*/, const Origin& /*path*/,
                                  const LoadDef& /*def*/) {
  return not_built("a file of Tiled's");
}
Result<LevelFile> read_tiled_xml(std::string_view /*text*/, const Origin& /*path*/, const LoadDef& /*def*/) {
  return not_built("XML, such as a Tiled map");
}

}  // namespace skulk
