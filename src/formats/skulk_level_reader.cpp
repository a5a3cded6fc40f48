#include "core/failure.h"
#include "formats/level_readers.h"

namespace skulk {
namespace {

std::string name_of(const JsonNode& node) { return node.has("name") ? node["name"].string() : ""; }

bool flag_or(const JsonNode& node, std::string_view key, bool otherwise) {
  return node.has(key) ? node[key].flag() : otherwise;
}

struct Reader {
  double scale;

  Vec3 position(const JsonNode& node) const {
    const auto numbers = node.items();
    if (numbers.size() == 2 || numbers.size() == 3)
      return Vec3{numbers[0].number(), numbers[1].number(), numbers.size() == 3 ? numbers[2].number() : 0} * scale;
    node.refuse("must be [x, y] or [x, y, z]");
    return {};
  }

  /// A list of points, or an object that has one.
  Outline outline(const JsonNode& node) const {
    Outline outline;
    for (const JsonNode& point : (node.is_object() ? node["points"] : node).items()) {
      const auto numbers = point.items();
      if (numbers.size() != 2) {
        point.refuse("must be [x, y]");
        break;
      }
      outline.points.push_back(Vec2{numbers[0].number(), numbers[1].number()} * scale);
    }
    if (node.has("elevation")) outline.elevation = node["elevation"].number() * scale;
    return outline;
  }

  Stop stop(const JsonNode& node) const {
    if (!node.is_object()) return {position(node)};
    node.expect_keys({"position", "wait", "heading"});
    Stop stop{position(node["position"])};
    if (node.has("wait")) stop.wait = node["wait"].number();
    if (node.has("heading")) stop.heading = node["heading"].number();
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
};

}  // namespace

Level read_skulk_level(const JsonNode& root, double scale) {
  if (const double version = root["skulk_level"].number(); version != level_format_version)
    root["skulk_level"].refuse("is " + text(version) + ", but this Skulk reads version " + text(level_format_version));
  root.expect_keys({"skulk_level", "name", "floors", "walls", "regions", "links", "guards"});
  const Reader reader{scale};
  Level level{name_of(root)};
  for (const JsonNode& node : root.items("floors")) {
    if (node.is_object()) node.expect_keys({"points", "elevation"});
    level.floors.push_back(reader.outline(node));
  }
  for (const JsonNode& node : root.items("walls")) {
    if (node.is_object()) node.expect_keys({"points", "elevation", "blocks_movement", "blocks_sight"});
    level.walls.push_back(
        {reader.outline(node), flag_or(node, "blocks_movement", true), flag_or(node, "blocks_sight", true)});
  }
  for (const JsonNode& node : root.items("regions")) {
    node.expect_keys({"name", "points", "elevation", "importance", "off_limits"});
    level.regions.push_back({name_of(node), reader.outline(node),
                             node.has("importance") ? node["importance"].number() : 1,
                             flag_or(node, "off_limits", false)});
  }
  for (const JsonNode& node : root.items("links")) {
    node.expect_keys({"name", "from", "to", "one_way"});
    level.links.push_back(
        {name_of(node), reader.position(node["from"]), reader.position(node["to"]), flag_or(node, "one_way", false)});
  }
  for (const JsonNode& node : root.items("guards")) level.guards.push_back(reader.orders(node));
  return level;
}

}  // namespace skulk
