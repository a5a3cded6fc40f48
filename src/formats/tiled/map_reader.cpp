#include "formats/tiled/map_reader.h"

#include <algorithm>
#include <utility>

#include "bake/level_check.h"
#include "bake/tile_outlines.h"
#include "core/failure.h"
#include "formats/files.h"
#include "formats/text.h"
#include "formats/tiled/layer_data.h"
#include "formats/tiled/parts.h"

namespace skulk::tiled {
namespace {

constexpr std::int64_t farthest_tile = 100'000'000;  // So that a place and a size add up within an int.
constexpr std::size_t most_layer_tiles = largest_file / sizeof(std::uint32_t);  // In all layers together.
constexpr std::size_t most_layers = 10'000;

/// Counts the points of polygons and lines, which is much quicker than reading them.
bool has_too_many_points(pugi::xml_node root) {
  std::size_t points = 0;
  const auto passes_limit = [&](pugi::xml_node node) {
    const std::string_view list = node.attribute("points").value();
    points += static_cast<std::size_t>(std::count(list.begin(), list.end(), ','));
    return points > most_points;
  };
  return !root.find_node(passes_limit).empty();
}

class MapReader {
 public:
  MapReader(const Origin& path, Map& map, std::vector<std::string>& sources)
      : path_(path), map_(map), parts_(map, sources) {}

  void read(const Element& root) {
    const std::string orientation = root.has("orientation") ? lower_case(root.word("orientation")) : "orthogonal";
    if (orientation != "orthogonal" && orientation != "isometric")
      root.refuse("has the orientation " + in_quotes(orientation) +
                  ", but Skulk reads only orthogonal and isometric maps");
    const auto size_of = [&](const char* attribute, std::optional<std::int64_t> absent) {
      return static_cast<double>(root.whole(attribute, absent.value_or(1), INT32_MAX, absent));
    };
    map_.grid = {orientation == "isometric", {size_of("tilewidth", {}), size_of("tileheight", {})}};
    map_.infinite = root.word("infinite") == "1" || root.word("infinite") == "true";
    const auto no_size = map_.infinite ? std::optional<std::int64_t>(0) : std::nullopt;
    map_.size = {size_of("width", no_size), size_of("height", no_size)};
    if (!map_.infinite) check_size(root, map_.size);
    if (has_too_many_points(root.node()))
      root.refuse("is past the limit of " + std::to_string(most_points) + " points");
    read_tags(root, map_.tags);
    if (root.failed()) return;
    map_.numbering = parts_.numbering(root, path_);
    read_layers(root);
    if (const Box bounds = map_.chunk_bounds(); !bounds.empty()) check_size(root, bounds.size());
    for (const Encoded& encoded : encoded_)
      if (!root.failed()) decode(root, encoded);
  }

 private:
  /// A chunk whose tiles wait until the sizes of all are known to be within the limits.
  struct Encoded {
    Layer* layer;
    std::size_t chunk;
    const Packing* packing;
    pugi::xml_node holder;
  };

  static void check_size(const Element& element, Vec2 size) {
    if (const auto checked = check_tile_count(size.x, size.y); !checked)
      element.refuse("is too large: " + checked.error().message);
  }

  void read_layers(const Element& root) {
    struct Open {
      const Layer* group;
      pugi::xml_node next;
    };
    for (std::vector<Open> open{{nullptr, root.node().first_child()}}; !open.empty() && !root.failed();) {
      const auto [group, node] = open.back();
      open.pop_back();
      if (node.empty()) continue;
      open.push_back({group, node.next_sibling()});
      const std::string_view name = node.name();
      if (name == "layer") read_tiles(add_layer(root, node, LayerKind::tiles, group));
      if (name == "objectgroup") read_objects(add_layer(root, node, LayerKind::objects, group));
      if (name != "group") continue;
      const Element element = add_layer(root, node, LayerKind::group, group);
      if (open.size() > deepest_group) element.refuse("is nested more than " + text(deepest_group) + " groups deep");
      open.push_back({&map_.layers.back(), node.first_child()});
    }
  }

  Element add_layer(const Element& holder, pugi::xml_node node, LayerKind kind, const Layer* group) {
    Layer& layer = map_.layers.emplace_back(Layer{kind, {node.attribute("name").value()}, group});
    Element element = holder.with(node, described(layer));
    if (map_.layers.size() > most_layers) element.refuse("is past the limit of " + text(most_layers) + " layers");
    read_tags(element, layer.tags);
    layer.offset = element.pair("offsetx", "offsety") + (group != nullptr ? group->offset : Vec2{});
    return element;
  }

  void read_objects(const Element& element) {
    Layer& layer = map_.layers.back();
    for (const pugi::xml_node node : element.node().children("object")) {
      if (element.failed()) return;
      const Object named{node.attribute("id").as_uint(), {node.attribute("name").value()}};
      layer.objects.push_back(parts_.object(element.with(node, described(named, layer)), map_.numbering, path_));
    }
  }

  void read_tiles(const Element& element) {
    const pugi::xml_node data = element.node().child("data");
    packings_.push_back(
        {lower_case(data.attribute("encoding").value()), lower_case(data.attribute("compression").value())});
    for (const pugi::xml_node chunk : data.children("chunk"))
      add_chunk(element.with(chunk, "a chunk of " + element.title()), chunk, std::nullopt);
    const bool has_tiles = !data.child("tile").empty() || !trimmed(data.text().get()).empty();
    if (data.child("chunk").empty() && (has_tiles || !map_.infinite)) add_chunk(element, data, map_.size);
  }

  void add_chunk(const Element& element, pugi::xml_node holder, std::optional<Vec2> usual_size) {
    const auto place = [&](const char* attribute) {
      return static_cast<int>(element.whole(attribute, -farthest_tile, farthest_tile, 0));
    };
    const auto size = [&](const char* attribute, double Vec2::*axis) {
      const auto usual = usual_size ? std::optional(static_cast<std::int64_t>(*usual_size.*axis)) : std::nullopt;
      return static_cast<int>(std::min(element.whole(attribute, 1, farthest_tile, usual), farthest_tile));
    };
    Layer& layer = map_.layers.back();
    const Chunk chunk{place("x"), place("y"), size("width", &Vec2::x), size("height", &Vec2::y)};
    tiles_ += static_cast<double>(chunk.columns) * chunk.rows;
    if (tiles_ > most_layer_tiles)
      element.refuse("takes the map past the limit of " + std::to_string(most_layer_tiles) +
                     " tiles in all its layers");
    encoded_.push_back({&layer, layer.chunks.size(), &packings_.back(), holder});
    layer.chunks.push_back(chunk);
  }

  static void decode(const Element& root, const Encoded& encoded) {
    Chunk& chunk = encoded.layer->chunks[encoded.chunk];
    auto numbers = decode_tiles(*encoded.packing, encoded.holder, static_cast<std::size_t>(chunk.columns) * chunk.rows);
    if (numbers) {
      chunk.numbers = std::move(*numbers);
      return;
    }
    const std::string part = "the chunk at (" + text(chunk.x) + ", " + text(chunk.y) + ") of ";
    root.with({}, (std::string_view(encoded.holder.name()) == "data" ? "" : part) + described(*encoded.layer))
        .refuse(numbers.error().message);
  }

  const Origin& path_;
  Map& map_;
  PartReader parts_;
  std::deque<Packing> packings_;
  std::vector<Encoded> encoded_;
  double tiles_ = 0;
};

}  // namespace

Result<void> read_map(pugi::xml_node root, const Origin& path, Map& map, std::vector<std::string>& sources) {
  std::optional<Error> error;
  MapReader(path, map, sources).read({root, "the map", error});
  if (error) return failure(error->message);
  return {};
}

}  // namespace skulk::tiled
