#include "formats/tiled/map.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "formats/text.h"

namespace skulk::tiled {

std::string key_of(std::string_view name) {
  std::string key = lower_case(trimmed(name));
  std::replace(key.begin(), key.end(), ' ', '_');
  std::replace(key.begin(), key.end(), '-', '_');
  return key;
}

TileUse Numbering::use_of(std::uint32_t number) const {
  TileUse use{.flipped_diagonally = (number >> 29U & 1U) != 0,
              .flipped_across = (number >> 31U & 1U) != 0,
              .flipped_down = (number >> 30U & 1U) != 0};
  const auto after = sets.upper_bound(number & id_bits);
  if (after == sets.begin()) return use;
  const auto& [first, set] = *std::prev(after);
  use.set = set;
  if (const auto tile = set->tiles.find((number & id_bits) - first); tile != set->tiles.end()) use.tile = &tile->second;
  return use;
}

Box Map::chunk_bounds() const {
  Box bounds;
  for (const Layer& layer : layers) {
    for (const Chunk& chunk : layer.chunks) {
      const Vec2 corner{static_cast<double>(chunk.x), static_cast<double>(chunk.y)};
      bounds.add(corner);
      bounds.add({corner.x + chunk.columns, corner.y + chunk.rows});
    }
  }
  return bounds;
}

std::string described(const Layer& layer) {
  constexpr std::array<const char*, 3> kinds = {"the tile layer ", "the object layer ", "the group "};
  return kinds[static_cast<std::size_t>(layer.kind)] + in_quotes(layer.tags.name);
}

std::string described(const Object& object, const Layer& layer) {
  const std::string name = object.tags.name.empty() ? "" : " " + in_quotes(object.tags.name);
  return "object " + std::to_string(object.id) + name + " of the layer " + in_quotes(layer.tags.name);
}

}  // namespace skulk::tiled
