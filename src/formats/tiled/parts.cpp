#include "formats/tiled/parts.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/failure.h"
#include "formats/files.h"
#include "formats/text.h"
#include "formats/text_file.h"
#include "formats/tiled/figures.h"
#include "formats/tiled/names.h"

namespace skulk::tiled {
namespace {

constexpr std::size_t most_named_files = 2000;

void read_properties(const Element& holder, Tags& tags) {
  struct List {
    pugi::xml_node owner;
    std::string prefix;
    int depth;
  };
  for (std::vector<List> waiting{{holder.node(), "", 0}}; !waiting.empty();) {
    const List list = std::move(waiting.back());
    waiting.pop_back();
    if (list.depth > deepest_group)
      return holder.refuse("has properties nested more than " + text(deepest_group) + " deep");
    for (const pugi::xml_node property : list.owner.child("properties").children("property")) {
      const std::string key(clipped(list.prefix + key_of(property.attribute("name").value()), longest_name));
      if (property.child("properties").empty()) {
        tags.properties[key] =
            clipped(trimmed(property.attribute("value").as_string(property.text().get())), longest_name);
      } else {
        waiting.push_back({property, key + ".", list.depth + 1});
      }
    }
  }
}

std::vector<Vec2> points_in(const Element& element) {
  std::vector<Vec2> points;
  for (std::string_view rest = trimmed(element.word("points")); !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find(' '));
    rest = trimmed(rest.substr(pair.size()));
    const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
    const Vec2 point{parse_number(pair.substr(0, comma)).value_or(NAN),
                     parse_number(pair.substr(comma + 1)).value_or(NAN)};
    if (!(length(point) <= 1e9)) {
      element.refuse("has the point " + in_quotes(pair) + ", which is not two numbers within 1e9 of 0");
      break;
    }
    points.push_back(point);
  }
  return points;
}

void read_form(const Element& element, Object& object) {
  constexpr std::array<const char*, 7> forms = {"rectangle", "ellipse",  "capsule", "point",
                                                "polygon",   "polyline", "text"};
  for (std::size_t form = 0; form < forms.size(); ++form) {
    if (!element.has_child(forms[form])) continue;
    object.form = static_cast<Form>(form);
    object.points = points_in(element.child(forms[form]));
  }
}

std::optional<Vec2> alignment_in(const Element& tileset) {
  const std::string_view word = tileset.word("objectalignment");
  if (word.empty() || word == "unspecified") return std::nullopt;
  const auto share = [](bool first, bool last) { return 0.5 - (first ? 0.5 : 0) + (last ? 0.5 : 0); };
  return Vec2{share(word.ends_with("left"), word.ends_with("right")),
              share(word.starts_with("top"), word.starts_with("bottom"))};
}

/// Pixels, and at least 1, as lengths are divided by it.
Vec2 size_in(const Element& element, const char* width, const char* height, Vec2 absent) {
  const Vec2 size = element.pair(width, height, absent);
  return size.x >= 1 && size.y >= 1 ? size : absent;
}

/// An object is what its template is, but for what it says itself.
Object changed(Object object, const Element& element) {
  object.id = static_cast<std::uint32_t>(element.whole("id", 0, UINT32_MAX, 0));
  read_tags(element, object.tags);
  read_form(element, object);
  object.position = element.pair("x", "y");
  object.size = element.pair("width", "height", object.size);
  object.rotation = element.number("rotation", object.rotation);
  return object;
}

/// Of its tile; 0 if it has none.
std::uint32_t tile_number_in(const Element& object) {
  const auto number = static_cast<std::uint32_t>(object.whole("gid", INT32_MIN, UINT32_MAX, 0));
  return (number & Numbering::id_bits) == 0 ? 0 : number;
}

/// A stray click in the collision editor leaves a shape of no size, and a game's sensors say that they do not collide.
bool is_solid(const Object& shape) {
  static const Names usual = Names::usual(false);
  const Verdict verdict = usual.of(shape.tags);
  return shape.form != Form::text && figure_of(shape, {}).points.size() > 1 &&
         (verdict.meant || verdict.reason.empty());
}

Result<void> parse_part(std::string_view bytes, const char* kind, pugi::xml_document& document) {
  std::string storage;
  const auto decoded = text_of_file(bytes, storage);
  if (!decoded) return failure(decoded);
  const std::string_view contents = *decoded;
  if (trimmed(contents).starts_with('<')) return parse_xml(contents, document);
  if (!trimmed(contents).starts_with('{')) return failure("it is neither XML nor JSON");
  JsonProblems problems;
  const auto root = JsonNode::parse(contents, problems);
  if (!root) return failure(root);
  if (!root->has("type") || (*root)["type"].spelt() == kind) translate_json(*root, kind, document);
  if (problems.error) return failure(problems.error->message);
  return {};
}

}  // namespace

void read_tags(const Element& element, Tags& tags) {
  if (element.has("name")) tags.name = clipped(trimmed(element.word("name")), longest_name);
  // In JSON, a layer's or a map's `type` says what it is, and is no class.
  const std::string_view what = element.node().name();
  if (element.has("type") && (what == "object" || what == "tile"))
    tags.kind = clipped(element.word("type"), longest_name);
  if (element.has("class")) tags.kind = clipped(element.word("class"), longest_name);
  read_properties(element, tags);
}

Numbering PartReader::numbering(const Element& holder, const Origin& path) {
  Numbering numbering;
  for (const pugi::xml_node node : holder.node().children("tileset")) {
    const char* name = node.attribute("name").as_string(node.attribute("source").value());
    const Element element = holder.with(node, "the tileset " + in_quotes(name));
    const auto first = static_cast<std::uint32_t>(element.whole("firstgid", 1, Numbering::id_bits, 1));
    numbering.sets[first] = tileset(element, path);
  }
  return numbering;
}

const Tileset* PartReader::tileset(const Element& element, const Origin& path) {
  // A source that starts with a colon is built into Tiled, and holds no walls.
  if (!element.has("source") || element.word("source").starts_with(':')) {
    Tileset& set = map_.tilesets.emplace_back();
    read_tileset(element, path, set);
    return &set;
  }
  const std::string file = path_in(element, "source", "tileset", path);
  if (const auto known = tilesets_.find(file); known != tilesets_.end()) return known->second;
  Tileset& set = map_.tilesets.emplace_back();
  tilesets_[file] = &set;
  pugi::xml_document document;
  read_tileset(open(element, file, "tileset", document), file, set);
  return &set;
}

void PartReader::read_tileset(const Element& element, const Origin& path, Tileset& set) {
  set.tile_size = size_in(element, "tilewidth", "tileheight", map_.grid.tile);
  set.offset = element.child("tileoffset").pair("x", "y");
  set.grid = {element.child("grid").word("orientation") == "isometric",
              size_in(element.child("grid"), "width", "height", set.tile_size)};
  set.alignment = alignment_in(element);
  set.fills_cell = element.word("tilerendersize") == "grid";
  set.keeps_aspect = element.word("fillmode") == "preserve-aspect-fit";
  for (const pugi::xml_node tile : element.node().children("tile"))
    read_tile(element.with(tile, "tile " + in_quotes(tile.attribute("id").value()) + " of " + element.title()), path,
              set);
}

void PartReader::read_tile(const Element& element, const Origin& path, Tileset& set) {
  const auto id = static_cast<std::uint32_t>(element.whole("id", 0, Numbering::id_bits));
  Tile& tile = set.tiles.try_emplace(id, Tile{{}, set.tile_size, {}}).first->second;
  read_tags(element, tile.tags);
  tile.size = size_in(element, "width", "height", size_in(element.child("image"), "width", "height", tile.size));
  for (const pugi::xml_node node : element.node().child("objectgroup").children("object")) {
    if (element.failed()) return;
    const Element user = element.with(node, "a shape of " + element.title());
    Object shape = changed(template_of(user, path).object, user);
    if (is_solid(shape)) tile.shapes.push_back(std::move(shape));
  }
}

Object PartReader::object(const Element& element, const Numbering& of_map, const Origin& path) {
  Template& pattern = template_of(element, path);
  if (pattern.tile_number != 0 && !pattern.object.tile) {
    const Element root = element.with(pattern.document.child("template"), "the template " + pattern.path);
    pattern.object.tile = numbering(root, pattern.path).use_of(pattern.tile_number);
  }
  Object object = changed(pattern.object, element);
  if (const std::uint32_t number = tile_number_in(element); number != 0) object.tile = of_map.use_of(number);
  return object;
}

PartReader::Template& PartReader::template_of(const Element& user, const Origin& path) {
  const std::string file = user.word("template").empty() ? "" : path_in(user, "template", "template", path);
  const auto [found, is_new] = templates_.try_emplace(file);
  Template& pattern = found->second;
  if (is_new && !file.empty()) {
    const Element root = open(user, file, "template", pattern.document);
    if (!root.has_child("object")) root.refuse("has no object");
    pattern.path = file;
    pattern.object = changed({}, root.child("object"));
    pattern.tile_number = tile_number_in(root.child("object"));
    constexpr std::size_t property_bytes = 160;  // Of its node, and of the blocks of its two texts.
    pattern.bytes = sizeof(Vec2) * pattern.object.points.size();
    for (const auto& [key, value] : pattern.object.tags.properties)
      pattern.bytes += property_bytes + key.size() + value.size();
  }
  bytes_copied_ += pattern.bytes;
  if (bytes_copied_ > largest_file)
    user.refuse("takes what templates add past the limit of " + std::to_string(largest_file >> 20U) + " MiB");
  return pattern;
}

std::string PartReader::path_in(const Element& user, const char* attribute, const char* kind, const Origin& holder) {
  if (user.failed()) return "";
  const auto [known, is_new] = paths_.try_emplace({holder, std::string(user.word(attribute))});
  if (!is_new) return known->second;
  const auto path = named_file(holder, known->first.second);
  if (!path)
    user.refuse(std::string(user.has("source") ? "" : "has a " + std::string(kind) + " that ") +
                "cannot be read: " + path.error().message);
  return known->second = path.value_or("");
}

Element PartReader::open(const Element& user, const std::string& path, const char* kind, pugi::xml_document& document) {
  Element none = user.with({}, "the " + std::string(kind) + " " + path);
  if (user.failed()) return none;
  const auto parsed = read_file(path).and_then([&](const std::string& bytes) -> Result<void> {
    sources_.push_back(path);
    bytes_read_ += bytes.size();
    if (sources_.size() <= most_named_files && bytes_read_ <= largest_file) return parse_part(bytes, kind, document);
    return failure("the map's tilesets and templates are past the limit of " + std::to_string(most_named_files) +
                   " files or " + std::to_string(largest_file >> 20U) + " MiB");
  });
  if (!parsed) none.refuse("cannot be read: " + parsed.error().message);
  if (document.child(kind).empty()) none.refuse("is not a " + std::string(kind) + " of Tiled's");
  return none.failed() ? none : none.with(document.child(kind));
}

}  // namespace skulk::tiled
