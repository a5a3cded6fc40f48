#include <iterator>

#include "core/failure.h"
#include "formats/files.h"
#include "formats/level_readers.h"
#include "formats/level_words.h"

namespace skulk {
namespace {

constexpr std::size_t most_meshes = 1000;
constexpr std::size_t most_rules = 1000;

/// Each of these leaves `value` as it is if the key is absent.
void read(const JsonNode& node, std::string_view key, std::string& value) {
  if (node.has(key)) value = node[key].string();
}

void read(const JsonNode& node, std::string_view key, bool& value) {
  if (node.has(key)) value = node[key].flag();
}

void read(const JsonNode& node, std::string_view key, double& value, double scale = 1) {
  if (node.has(key)) value = node[key].number() * scale;
}

template <typename Value>
void read(const JsonNode& node, std::string_view key, std::optional<Value>& value) {
  if (node.has(key)) read(node, key, value.emplace());
}

template <typename Enum>
void read(const JsonNode& node, std::string_view key, Enum& value, std::span<const std::string_view> names) {
  if (node.has(key)) value = static_cast<Enum>(node[key].choice(names));
}

Surface surface_in(const JsonNode& node) {
  Surface surface;
  read(node, "footing", surface.footing, footing_names);
  read(node, "cost", surface.cost);
  read(node, "ability", surface.ability);
  read(node, "blocks_movement", surface.blocks_movement);
  read(node, "blocks_sight", surface.blocks_sight);
  read(node, "blocks_sound", surface.blocks_sound);
  return surface;
}

struct Reader {
  double scale;
  Up up;

  Vec3 vector(const JsonNode& node, bool may_omit_z = false) const {
    const auto numbers = node.items();
    if (numbers.size() == 3 || (numbers.size() == 2 && may_omit_z))
      return Vec3{numbers[0].number(), numbers[1].number(), numbers.size() == 3 ? numbers[2].number() : 0} * scale;
    node.refuse(may_omit_z ? "must be [x, y] or [x, y, z]" : "must be [x, y, z]");
    return {};
  }

  Vec3 position(const JsonNode& node) const { return vector(node, up == Up::z); }

  /// A list of points, or an object that has one.
  Outline outline(const JsonNode& node) const {
    Outline outline;
    for (const JsonNode& point : (node.is_object() ? node["points"] : node).items()) {
      const auto numbers = point.items();
      if (numbers.size() != 2) {
        point.refuse(up == Up::z ? "must be [x, y]" : "must be [x, z]");
        break;
      }
      outline.points.push_back(Vec2{numbers[0].number(), numbers[1].number()} * scale);
    }
    read(node, "elevation", outline.elevation, scale);
    return outline;
  }

  Outline floor(const JsonNode& node) const {
    if (node.is_object()) node.expect_keys({"points", "elevation"});
    return outline(node);
  }

  Wall wall(const JsonNode& node) const {
    if (node.is_object()) node.expect_keys({"points", "elevation", "blocks_movement", "blocks_sight", "blocks_sound"});
    Wall wall{outline(node)};
    read(node, "blocks_movement", wall.blocks_movement);
    read(node, "blocks_sight", wall.blocks_sight);
    read(node, "blocks_sound", wall.blocks_sound);
    return wall;
  }

  Region region(const JsonNode& node) const {
    node.expect_keys({"name", "points", "elevation", "importance", "off_limits", "cost", "height", "concealment"});
    Region region{"", outline(node)};
    read(node, "name", region.name);
    read(node, "importance", region.importance);
    read(node, "off_limits", region.off_limits);
    read(node, "cost", region.cost);
    read(node, "height", region.height, scale);
    read(node, "concealment", region.concealment);
    return region;
  }

  Link link(const JsonNode& node) const {
    node.expect_keys({"name", "from", "to", "one_way", "kind", "seconds", "ability"});
    Link link{"", position(node["from"]), position(node["to"])};
    read(node, "name", link.name);
    read(node, "one_way", link.one_way);
    read(node, "kind", link.kind, link_kind_names);
    read(node, "seconds", link.seconds);
    read(node, "ability", link.ability);
    return link;
  }

  Stop stop(const JsonNode& node) const {
    if (!node.is_object()) return {position(node)};
    node.expect_keys({"position", "wait", "heading"});
    Stop stop{position(node["position"])};
    read(node, "wait", stop.wait);
    read(node, "heading", stop.heading);
    return stop;
  }

  Orders orders(const JsonNode& node) const {
    node.expect_keys({"zone", "post", "route"});
    Orders orders;
    for (const JsonNode& name : node.items("zone")) orders.zone.push_back(name.string());
    if (node.has("post")) orders.post = stop(node["post"]);
    for (const JsonNode& item : node.items("route")) orders.route.push_back(stop(item));
    return orders;
  }

  Shape shape(const JsonNode& node) const {
    node.expect_keys({"name", "material", "vertices", "triangles", "footing", "cost", "ability", "blocks_movement",
                      "blocks_sight", "blocks_sound"});
    Shape shape{.vertices = polygon(node["vertices"]), .surface = surface_in(node)};
    read(node, "name", shape.name);
    read(node, "material", shape.surface.name);
    for (const JsonNode& triangle : node["triangles"].items()) {
      const auto corners = triangle.items();
      if (corners.size() != 3 || shape.vertices.empty()) {
        triangle.refuse("must be the numbers of three vertices");
        break;
      }
      const auto corner = [&](std::size_t which) {
        return static_cast<std::uint32_t>(corners[which].whole_number(shape.vertices.size() - 1));
      };
      shape.triangles.push_back({corner(0), corner(1), corner(2)});
    }
    return shape;
  }

  std::vector<Vec3> polygon(const JsonNode& node) const {
    std::vector<Vec3> corners;
    for (const JsonNode& corner : node.items()) corners.push_back(vector(corner));
    return corners;
  }

  Obstacle obstacle(const JsonNode& node) const {
    node.expect_keys({"name", "position", "size", "heading", "pushable"});
    Obstacle obstacle{.position = position(node["position"])};
    read(node, "name", obstacle.name);
    if (node.has("size")) obstacle.size = vector(node["size"]);
    read(node, "heading", obstacle.heading);
    read(node, "pushable", obstacle.pushable);
    return obstacle;
  }

  Door door(const JsonNode& node) const {
    node.expect_keys({"name", "from", "to", "height", "seconds", "locked", "key", "open", "blocks_sight", "muffling"});
    Door door{.from = position(node["from"]), .to = position(node["to"])};
    read(node, "name", door.name);
    read(node, "height", door.height, scale);
    read(node, "seconds", door.seconds);
    read(node, "locked", door.locked);
    read(node, "key", door.key);
    read(node, "open", door.open);
    read(node, "blocks_sight", door.blocks_sight);
    read(node, "muffling", door.muffling);
    return door;
  }

  Light light(const JsonNode& node) const {
    node.expect_keys({"name", "position", "range", "brightness", "on"});
    Light light{.position = position(node["position"])};
    read(node, "name", light.name);
    read(node, "range", light.range, scale);
    read(node, "brightness", light.brightness);
    read(node, "on", light.on);
    return light;
  }

  Marker marker(const JsonNode& node) const {
    node.expect_keys({"name", "kind", "position", "heading"});
    Marker marker{.position = position(node["position"])};
    read(node, "name", marker.name);
    read(node, "kind", marker.kind);
    read(node, "heading", marker.heading);
    return marker;
  }
};

/// `"mesh"` is one mesh or a list of them, and each is the name of a file or an object.
std::vector<JsonNode> meshes_in(const JsonNode& root) {
  if (!root.has("mesh")) return {};
  std::vector<JsonNode> meshes = root["mesh"].is_list() ? root["mesh"].items() : std::vector{root["mesh"]};
  if (meshes.size() > most_meshes) root["mesh"].refuse("names more than " + text(most_meshes) + " files");
  return meshes;
}

MeshDef mesh_def_in(const JsonNode& node, double scale, Up level_up) {
  MeshDef def{scale, level_up, level_up};
  if (!node.is_object()) return def;
  node.expect_keys({"file", "scale", "up", "surfaces", "navigation", "entities"});
  read(node, "scale", def.scale, scale);
  if (def.scale < 1e-9 || def.scale > 1e9) node.refuse("has a scale of " + text(def.scale) + ", outside 1e-9 to 1e9");
  read(node, "up", def.up, up_names);
  read(node, "navigation", def.navigation);
  read(node, "entities", def.entities);
  for (const JsonNode& row : node.items("surfaces")) {
    row.expect_keys({"match", "use", "footing", "cost", "ability", "blocks_movement", "blocks_sight", "blocks_sound"});
    def.rules.push_back({row["match"].string(), {surface_in(row)}});
    read(row, "use", def.rules.back().meaning.use, std::array<std::string_view, 3>{"shape", "navigation", "nothing"});
    if (def.rules.back().pattern.size() > longest_name) row["match"].refuse("is longer than any name");
  }
  if (def.rules.size() > most_rules) node["surfaces"].refuse("has more than " + text(most_rules) + " rows");
  return def;
}

template <typename Items>
void move_to_end(Items& from, Items& to) {
  to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

/// Counts the triangles of the level and of all its meshes, before any is built. `add_mesh` names any other fault.
void count_triangles(const Level& level, const std::vector<JsonNode>& meshes, const Origin& holder) {
  std::size_t triangles = level.polygons.size();
  for (const Shape& shape : level.shapes) triangles += shape.triangles.size();
  if (triangles == 0 && meshes.size() == 1) return;  // Its reader counts it.
  for (const JsonNode& node : meshes) {
    const std::string name = (node.is_object() ? node["file"] : node).string();
    if (node.failed()) return;
    const auto size = named_file(holder, name).and_then(read_file).and_then(measure_mesh);
    if (!size) return;
    triangles += size->triangles;
    if (triangles > most_triangles)
      node.refuse("takes the level past the limit of " + std::to_string(most_triangles) + " triangles");
  }
}

void add_mesh(const JsonNode& node, const Origin& holder, double scale, LevelFile& whole) {
  Level& level = whole.level;
  const MeshDef def = mesh_def_in(node, scale, level.up);
  const std::string name = (node.is_object() ? node["file"] : node).string();
  if (node.failed()) return;
  auto file = named_file(holder, name).and_then([&](const std::string& path) {
    whole.sources.push_back(path);
    return read_file(path).and_then([&](const std::string& bytes) {
      return read_mesh(bytes, path, def).map_error([&](const Error& error) {
        return Error{path + ": " + error.message};
      });
    });
  });
  if (!file) {
    node.refuse("cannot be read: " + file.error().message);
    return;
  }
  for (std::string& warning : file->warnings) node.warn(warning.insert(0, name + ": "));
  move_to_end(file->sources, whole.sources);
  move_to_end(file->level.shapes, level.shapes);
  move_to_end(file->level.polygons, level.polygons);
  move_to_end(file->level.markers, level.markers);
  move_to_end(file->level.links, level.links);
  if (!level.body) level.body = file->level.body;
}

}  // namespace

Body body_in(const JsonNode& node, Body body) {
  std::vector<std::string_view> keys{"can", "abilities"};
  for (const auto& [key, field] : body_numbers) {
    keys.push_back(key);
    read(node, key, body.*field);
  }
  node.expect_keys(keys);
  for (const JsonNode& name : node.items("can"))
    if (const auto flag = ability_flags[name.choice(ability_names)]) body.can.*flag = true;
  for (const JsonNode& name : node.items("abilities")) body.can.named.push_back(name.string());
  return body;
}

LevelFile read_skulk_level(const JsonNode& root, const Origin& path, const LoadDef& def) {
  if (const double version = root["skulk_level"].number(); version != level_format_version)
    root["skulk_level"].refuse("is " + text(version) + ", but this Skulk reads version " + text(level_format_version));
  root.expect_keys({"skulk_level", "name", "up", "mesh", "floors", "walls", "shapes", "polygons", "regions", "links",
                    "obstacles", "doors", "lights", "markers", "body", "guards", "ambient_light", "y_down"});
  LevelFile file;
  Level& level = file.level;
  read(root, "name", level.name);
  read(root, "ambient_light", level.ambient_light);
  read(root, "y_down", level.y_down);
  const std::vector<JsonNode> meshes = meshes_in(root);
  if (!meshes.empty()) {
    level.up = def.up;
    read(meshes.front(), "up", level.up, up_names);
  }
  read(root, "up", level.up, up_names);
  const Reader reader{def.scale, level.up};
  const auto read_list = [&](std::string_view key, auto& list, auto convert) {
    for (const JsonNode& node : root.items(key)) list.push_back((reader.*convert)(node));
  };
  read_list("floors", level.floors, &Reader::floor);
  read_list("walls", level.walls, &Reader::wall);
  read_list("shapes", level.shapes, &Reader::shape);
  read_list("polygons", level.polygons, &Reader::polygon);
  read_list("regions", level.regions, &Reader::region);
  read_list("links", level.links, &Reader::link);
  read_list("obstacles", level.obstacles, &Reader::obstacle);
  read_list("doors", level.doors, &Reader::door);
  read_list("lights", level.lights, &Reader::light);
  read_list("markers", level.markers, &Reader::marker);
  read_list("guards", level.guards, &Reader::orders);
  count_triangles(level, meshes, path);
  for (const JsonNode& mesh : meshes) add_mesh(mesh, path, def.scale, file);
  if (root.has("body")) level.body = body_in(root["body"], level.standard_body());
  return file;
}

}  // namespace skulk
