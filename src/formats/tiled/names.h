#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled/map.h"

// Which layers, tiles and objects of a map are meant by a name.
namespace skulk::tiled {

/// In lower case and without numbers: "FrontDoor_2" is "front" and "door".
std::vector<std::string> words_of(std::string_view name);
/// Anything but empty, "false", "no", "none", "off" and 0.
bool is_true(std::string_view value);

/// What the names say of one thing.
struct Verdict {
  bool meant = false;
  std::string reason{};  ///< Such as `of the class "wall"`. Empty if they say nothing of it.
};

/// The name that stands for the shapes of Tiled's collision editor.
inline constexpr std::string_view shapes_name = "shapes";

class Names {
 public:
  /// Each is the name of a layer, a group, an object, a class or a property, or is PROPERTY=VALUE or GROUP/LAYER.
  static Names given(const std::vector<std::string>& names);
  /// The usual names for walls. If `loose`, a layer's name need only have one of them as a word.
  static Names usual(bool loose);

  /// A property that is false says that it is not meant.
  Verdict of(const Tags& tags) const;
  /// Here the reason names the layer or the nearest group that is spoken of.
  Verdict of(const Layer& layer) const;
  bool are_usual() const { return usual_; }
  bool take_shapes() const { return take_shapes_; }
  /// Whether they speak of anything in the map, be it used or not. Shapes are not counted.
  bool speak_of(const Map& map) const;

 private:
  bool is_named(std::string_view name) const;
  Verdict of_properties(const Tags& tags) const;

  std::vector<std::string> keys_;
  bool usual_ = false;
  bool loose_ = false;
  bool take_shapes_ = false;
};

/// Whether a name has a usual name for walls, or a slip for one, as a word.
bool sounds_like_walls(std::string_view name);

/// Calls `visit(tags)` for each object, and for each tile that a set describes.
template <typename Visit>
void each_tagged(const Map& map, const Visit& visit) {
  for (const Layer& layer : map.layers)
    for (const Object& object : layer.objects) visit(object.tags);
  for (const Tileset& set : map.tilesets)
    for (const auto& [id, tile] : set.tiles) visit(tile.tags);
}

}  // namespace skulk::tiled
