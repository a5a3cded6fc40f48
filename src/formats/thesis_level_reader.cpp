#include <utility>

#include "formats/level_readers.h"

namespace skulk {

LevelFile read_thesis_level(const JsonNode& root, double scale) {
  root.expect_keys({"name", "size", "walls"});
  if (root.has("size")) {
    const double size = root["size"].number();
    if (size <= 0) root["size"].refuse("must be above 0");
    scale *= size;
  }
  LevelFile file{{root.has("name") ? root["name"].string() : ""}, {}};
  Level& level = file.level;
  for (const JsonNode& wall : root["walls"].items()) {
    if (wall.is_list()) wall.refuse(R"(is a list, as in Skulk's format, but the file lacks "skulk_level": 1)");
    Outline outline;
    for (const JsonNode& point : wall["points"].items())
      outline.points.push_back(Vec2{point["x"].number(), point["y"].number()} * scale);
    if (outline.points.size() < (level.floors.empty() ? 3 : 2)) wall.refuse("has too few points to make an outline");
    if (level.floors.empty()) {  // The first is the level's outline, and the rest are holes in it.
      level.floors.push_back(std::move(outline));
      file.origins.floors.emplace_back("walls[0]");
    } else {
      level.walls.push_back({std::move(outline)});
      file.origins.walls.push_back("walls[" + std::to_string(level.walls.size()) + "]");
    }
  }
  return file;
}

}  // namespace skulk
