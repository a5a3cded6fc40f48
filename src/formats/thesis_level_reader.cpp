#include <utility>

#include "formats/level_readers.h"

namespace skulk {

Level read_thesis_level(const JsonNode& root, double scale) {
  root.expect_keys({"name", "size", "walls"});
  if (root.has("size")) {
    const double size = root["size"].number();
    if (size <= 0) root["size"].refuse("must be above 0");
    scale *= size;
  }
  Level level{root.has("name") ? root["name"].string() : ""};
  for (const JsonNode& wall : root["walls"].items()) {
    Outline outline;
    for (const JsonNode& point : wall["points"].items())
      outline.points.push_back(Vec2{point["x"].number(), point["y"].number()} * scale);
    if (outline.points.size() < (level.floors.empty() ? 3 : 2)) wall.refuse("has too few points to make an outline");
    if (level.floors.empty()) {  // The first is the level's outline, and the rest are holes in it.
      level.floors.push_back(std::move(outline));
    } else {
      level.walls.push_back({std::move(outline)});
    }
  }
  return level;
}

}  // namespace skulk
