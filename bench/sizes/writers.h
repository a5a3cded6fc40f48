#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/level.h"

// The contents of files in other people's formats, which Skulk reads but does not write.
namespace skulk::bench {

/// Row after row; 0 is floor and 1 is wall.
struct Raster {
  int columns = 0;
  int rows = 0;
  std::vector<std::uint8_t> walls{};
};

std::string repeated(std::string_view text, std::size_t count);

std::string moving_ai_file(const Raster& raster);
/// A map whose one layer holds `numbers`, four bytes to a tile, in zlib and base64.
std::string tmx_file(int columns, int rows, std::string_view numbers);
std::string tmx_file(const Raster& raster);
/// 8-bit grey. Each row of `scanlines` starts with the byte of its filter.
std::string png_file(int columns, int rows, std::string_view scanlines);
std::string png_file(const Raster& raster);
/// Copies of the level's shapes side by side along x, in metres.
std::string obj_file(const Level& level, int copies);

}  // namespace skulk::bench
