#include "core/failure.h"
#include "formats/files.h"
#include "formats/level_readers.h"
#include "skulk/bake.h"

namespace skulk {
namespace {

Result<World> world_in(std::string_view bytes) {
  return restore_world(std::as_bytes(std::span(bytes.data(), bytes.size())));
}

}  // namespace

Result<LevelFile> read_world(std::string_view bytes, const LoadDef& def) {
  return world_in(bytes).map([&](const World& world) {
    LevelFile file{world.level(), {}, {}, world};
    if (def.scale != 1) file.warnings.emplace_back("the scale is ignored, as a baked world is in metres already");
    return file;
  });
}

Result<World> load_world(const std::string& path) {
  return read_file(path).and_then([&](const std::string& bytes) {
    return world_in(bytes).map_error([&](const Error& error) { return Error{path + ": " + error.message}; });
  });
}

Result<void> save_world(const std::string& path, const World& world) {
  const std::vector<std::byte> bytes = save_world(world);
  if (bytes.size() > largest_world)
    return failure(path + ": the world would be larger than the limit of " + std::to_string(largest_world >> 20U) +
                   " MiB; bake it for fewer bodies, with larger cells or with no index");
  return write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace skulk
