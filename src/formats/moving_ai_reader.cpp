#include <algorithm>
#include <cmath>
#include <utility>

#include "bake/tile_outlines.h"
#include "core/failure.h"
#include "formats/level_readers.h"
#include "formats/text.h"

namespace skulk {
namespace {

constexpr std::string_view all_letters = ".GS@OTW";
constexpr int floor_letters = 3;  // The first of them.

struct Header {
  std::size_t width = 0;
  std::size_t height = 0;
};

/// Gives one line after another, trimmed.
struct MapLines {
  std::string_view rest;
  std::size_t taken = 0;

  std::string_view next() {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    ++taken;
    return trimmed(line);
  }
  std::string name() const { return "line " + std::to_string(taken); }
};

Result<Header> read_header(MapLines& lines) {
  Header header;
  while (!lines.rest.empty()) {
    const std::string line = lower_case(clipped(lines.next(), 200));
    if (line == "map") {
      if (header.width > 0 && header.height > 0) return header;
      return failure(lines.name() + ": the map starts before its width and height are given");
    }
    for (const auto& [word, size] : {std::pair{std::string_view("width"), &header.width}, {"height", &header.height}}) {
      if (!line.starts_with(word)) continue;
      const double cells = parse_number(line.substr(word.size())).value_or(0);
      if (!(cells >= 1 && cells <= most_tiles) || cells != std::floor(cells))
        return failure(lines.name() + ": " + in_quotes(line) + " must give a whole number from 1 to " +
                       std::to_string(most_tiles));
      *size = static_cast<std::size_t>(cells);
    }
  }
  return failure("the line \"map\" that ends a Moving AI header is missing");
}

}  // namespace

Result<LevelFile> read_moving_ai_map(std::string_view text, const LoadDef& def) {
  MapLines lines{text};
  const auto header = read_header(lines);
  if (!header) return failure(header);
  const TilesDef grid{static_cast<int>(header->width), static_cast<int>(header->height), def.scale, def.simplify};
  if (const auto checked = check_tile_count(grid.columns, grid.rows); !checked) return failure(checked);
  std::vector<std::uint8_t> tiles;
  std::size_t rows = 0;
  while (!lines.rest.empty()) {
    const std::string_view row = lines.next();
    if (row.empty() || ++rows > header->height) continue;
    if (row.size() != header->width && row.find_first_not_of(all_letters) == std::string_view::npos)
      return failure(lines.name() + " has " + std::to_string(row.size()) + " cells, but the width is " +
                     std::to_string(header->width));
    for (std::size_t column = 0; column < row.size(); ++column) {
      const auto* const letter = std::find(all_letters.begin(), all_letters.end(), row[column]);
      if (letter == all_letters.end())
        return failure(lines.name() + ", column " + std::to_string(column + 1) + ": a cell must be one of " +
                       std::string(all_letters) + ", but the row goes on " + in_quotes(row.substr(column)));
      tiles.push_back(letter - all_letters.begin() < floor_letters ? 0 : 1);
    }
  }
  if (rows != header->height)
    return failure("the map has " + std::to_string(rows) + " rows, but its height is " +
                   std::to_string(header->height));
  return read_tiles(tiles, grid, "cell");
}

}  // namespace skulk
