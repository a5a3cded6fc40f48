#pragma once

#include <zlib.h>

#include <string>
#include <vector>

#include "skulk/formats.h"
#include "support/levels.h"

// Small Tiled maps with tiles of 16 pixels. They are read with a scale of 16, so that a metre is a pixel.
namespace skulk::testing {

inline const LoadDef in_pixels{.scale = 16};

inline std::string tmx_map(const std::string& contents, const std::string& attributes = R"(width="10" height="10")") {
  return R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tilewidth="16" tileheight="16" )" +
         attributes + ">\n" + contents + "\n</map>\n";
}

inline std::string tmx_layer(const std::string& name, const std::string& csv, const std::string& attributes = "") {
  return "<layer name=\"" + name + "\" " + attributes + "><data encoding=\"csv\">\n" + csv + "\n</data></layer>";
}

inline std::string tmx_objects(const std::string& name, const std::string& objects) {
  return "<objectgroup name=\"" + name + "\">" + objects + "</objectgroup>";
}

inline std::string tmx_property(const std::string& name, const std::string& value) {
  return "<properties><property name=\"" + name + "\" value=\"" + value + "\"/></properties>";
}

/// Left, top, right and bottom.
using Sides = std::array<double, 4>;

inline std::vector<Sides> wall_sides(const Level& level) {
  std::vector<Sides> all;
  for (const Wall& wall : level.walls) {
    Box box;
    for (const Vec2 point : wall.outline.points) box.add(point);
    all.push_back({box.low.x, box.low.y, box.high.x, box.high.y});
  }
  return all;
}

inline std::vector<Sides> walls_in_pixels(const std::string& map) {
  return wall_sides(must(parse_level(map, in_pixels)).level);
}

inline double floor_area(const LevelFile& file) { return must(bake(file.level, {.index = false})).figures().area; }

inline std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return packed.substr(0, size);
}

}  // namespace skulk::testing
