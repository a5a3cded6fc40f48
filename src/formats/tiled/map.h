#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/vectors.h"

// What a Tiled map says about shape, whichever form it was saved in. Lengths are pixels, and y runs down.
namespace skulk::tiled {

/// In lower case, with underscores for spaces and dashes. Names are compared in this form.
std::string key_of(std::string_view name);

/// What a layer, a tile or an object is called.
struct Tags {
  std::string name{};
  std::string kind{};                                            ///< Its class, which Tiled has also called its type.
  std::map<std::string, std::string, std::less<>> properties{};  ///< By key. A class's member is `name.member`.

  const std::string* property(std::string_view key) const {
    const auto found = properties.find(key);
    return found == properties.end() ? nullptr : &found->second;
  }
};

/// How tiles lie on the screen.
struct Grid {
  bool isometric = false;
  Vec2 tile{1, 1};

  /// The corner of tile (0, 0) is at (0, 0) in both.
  Vec2 screen_of_tiles(Vec2 tiles) const {
    if (isometric) tiles = Vec2{tiles.x - tiles.y, tiles.x + tiles.y} * 0.5;
    return {tiles.x * tile.x, tiles.y * tile.y};
  }
  Vec2 tiles_of_screen(Vec2 screen) const {
    const Vec2 share{screen.x / tile.x, screen.y / tile.y};
    return isometric ? Vec2{share.y + share.x, share.y - share.x} : share;
  }
  /// On an isometric grid, objects are measured along the rows and columns, in units of a tile's height.
  Vec2 screen_of_object(Vec2 point) const {
    return isometric ? screen_of_tiles({point.x / tile.y, point.y / tile.y}) : point;
  }
};

struct Tileset;
struct Tile;

/// A tile as it is used in one place.
struct TileUse {
  const Tileset* set = nullptr;  ///< None if the map has no set for its number.
  const Tile* tile = nullptr;    ///< None if its set says nothing of it.
  bool flipped_diagonally = false;
  bool flipped_across = false;
  bool flipped_down = false;
};

enum class Form { rectangle, ellipse, capsule, point, polygon, polyline, text };

struct Object {
  std::uint32_t id = 0;
  Tags tags{};
  Form form = Form::rectangle;
  Vec2 position{};
  Vec2 size{};
  double rotation = 0;         ///< Degrees clockwise on the screen, about its position.
  std::vector<Vec2> points{};  ///< From its position.
  std::optional<TileUse> tile{};
};

struct Tile {
  Tags tags;
  Vec2 size;                   ///< Of its picture.
  std::vector<Object> shapes;  ///< From the collision editor.
};

struct Tileset {
  Vec2 tile_size{1, 1};
  Vec2 offset{};                    ///< By which its tiles are drawn aside.
  Grid grid{};                      ///< That collision shapes are drawn on.
  std::optional<Vec2> alignment{};  ///< The point of a tile object that is at its position: 0 to 1 across and down.
  bool fills_cell = false;          ///< In a tile layer, a tile is drawn at the size of the map's grid.
  bool keeps_aspect = false;
  std::map<std::uint32_t, Tile> tiles{};
};

/// The sets of a map or a template, by the number that each begins at.
struct Numbering {
  std::map<std::uint32_t, const Tileset*> sets;

  /// The top four bits of a number are flips. With the rest 0, there is no tile.
  static constexpr std::uint32_t id_bits = 0x0FFFFFFFU;
  TileUse use_of(std::uint32_t number) const;
};

/// A rectangle of tiles. A finite map's layer is one.
struct Chunk {
  int x = 0;
  int y = 0;
  int columns = 0;
  int rows = 0;
  std::vector<std::uint32_t> numbers{};
};

enum class LayerKind { tiles, objects, group };

struct Layer {
  LayerKind kind = LayerKind::tiles;
  Tags tags{};
  const Layer* group = nullptr;
  Vec2 offset{};  ///< On the screen, with that of its groups.
  std::vector<Chunk> chunks{};
  std::vector<Object> objects{};
};

/// Its parts point at each other, so it is filled in where it stands.
struct Map {
  Tags tags;
  Grid grid;
  Vec2 size;  ///< Tiles. It means nothing if the map is infinite.
  bool infinite = false;
  std::deque<Tileset> tilesets;
  Numbering numbering;
  std::deque<Layer> layers;  ///< A group comes before its members.

  /// Of all chunks, in tiles.
  Box chunk_bounds() const;
};

// As messages name them.
std::string described(const Layer& layer);
std::string described(const Object& object, const Layer& layer);

/// Calls `visit(x, y, number)` for each place of a layer that has a tile.
template <typename Visit>
void each_tile(const Layer& layer, const Visit& visit) {
  for (const Chunk& chunk : layer.chunks) {
    auto number = chunk.numbers.begin();
    for (int y = chunk.y; y < chunk.y + chunk.rows; ++y)
      for (int x = chunk.x; x < chunk.x + chunk.columns; ++x, ++number)
        if ((*number & Numbering::id_bits) != 0) visit(x, y, *number);
  }
}

}  // namespace skulk::tiled
