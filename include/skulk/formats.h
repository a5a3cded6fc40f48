#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/barks.h"
#include "skulk/error.h"
#include "skulk/level.h"
#include "skulk/world.h"

namespace skulk {

struct LoadDef {
  double scale = 1;  ///< Metres per unit of the file, 1e-9 to 1e9. The unit is a tile of a map, or a pixel of a plan.
  Up up = Up::y;     ///< Of an OBJ or glTF file, or of a level that names one and does not say.
  /// What is wall. Of a Tiled map: the names of layers, classes or properties; with none, the usual names are sought.
  /// Of a plan: "black", as with none, or "white".
  std::vector<std::string> walls{};
  /// Of a Tiled map: the layers that cover its floor. With none, all that is not wall is floor.
  std::vector<std::string> floors{};
  bool simplify = false;  ///< Of a map of tiles or a plan: straighten stair-step outlines, as in tiles.h.
};

/// What a file calls the items of a Level's lists, such as `object 12 "gate" in the layer "Doors"`. A list is empty if
/// the file has no better name for them than their number.
struct ItemOrigins {
  std::vector<std::string> floors{};
  std::vector<std::string> walls{};
  std::vector<std::string> doors{};
  std::vector<std::string> markers{};
};

struct LevelFile {
  Level level;
  std::vector<std::string> warnings;   ///< What was read but not understood, and what looks like a mistake.
  std::vector<std::string> sources{};  ///< The paths of the other files that were read, such as meshes and tilesets.
  std::optional<World> world{};        ///< If the file was a baked world. Then `LoadDef` does not apply.
  std::vector<std::string> choices{};  ///< What the reader decided, such as which layer holds the walls.
  ItemOrigins origins{};
};

/// Reads Skulk's JSON or .skw, a Tiled map, a PNG plan, OBJ, glTF, GLB, the thesis simulator's JSON or a Moving AI map,
/// told apart by their contents. It opens no file, so it refuses a level that names a mesh, a buffer or a tileset.
Result<LevelFile> parse_level(std::string_view contents, const LoadDef& def = {});
/// The same from a file, whose `path` (UTF-8) starts every error. It also reads the files that this one names, and
/// `NAME.entities.json` beside a mesh.
Result<LevelFile> load_level(const std::string& path, const LoadDef& def = {});

/// Writes Skulk's JSON, whole or not at all.
Result<void> save_level(const std::string& path, const Level& level);

/// A baked world as a .skw file, which is written whole or not at all. bake.h has the same for bytes in memory.
Result<World> load_world(const std::string& path);
Result<void> save_world(const std::string& path, const World& world);

/// Reads a file of barks, of at most 16 MiB. The error gives the line of each fault. A rule that can never fire is not
/// one: `skulk lint` finds those.
Result<BarkSet> parse_barks(std::string_view contents);
/// The same from a file, whose `path` (UTF-8) starts every error.
Result<BarkSet> load_barks(const std::string& path);

}  // namespace skulk
