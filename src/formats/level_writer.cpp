#include "formats/level_writer.h"

#include <cmath>

#include "core/failure.h"
#include "formats/files.h"
#include "formats/json_text.h"
#include "formats/level_readers.h"
#include "formats/level_words.h"
#include "formats/text.h"

// What has its default value is left out, and each item of a list gets a line, so that the file is easy to edit.
namespace skulk {
namespace {

JsonText value_text(double value) { return JsonText::number(value); }
JsonText value_text(bool value) { return JsonText::flag(value); }
JsonText value_text(const std::string& value) { return JsonText::string(value); }
JsonText value_text(Footing value) { return JsonText::string(footing_names.at(static_cast<std::size_t>(value))); }
JsonText value_text(LinkKind value) { return JsonText::string(link_kind_names.at(static_cast<std::size_t>(value))); }
JsonText value_text(Vec2 value) { return JsonText::list().add(value_text(value.x)).add(value_text(value.y)); }
JsonText value_text(Vec3 value) { return value_text(Vec2{value.x, value.y}).add(value_text(value.z)); }
JsonText value_text(const std::array<std::uint32_t, 3>& triangle) {
  return JsonText::list_of(triangle, JsonText::number);
}

template <typename Item>
JsonText value_text(const std::vector<Item>& items) {
  return JsonText::list_of(items, [](const Item& item) { return value_text(item); });
}

template <typename Value>
JsonText value_text(const std::optional<Value>& value) {
  return value_text(value.value_or(Value{}));
}

/// Adds a field to an object, unless it has its default value.
template <typename Item, typename Value>
void add(JsonText& object, std::string_view key, const Item& item, Value Item::*field) {
  if (item.*field != Item{}.*field) object.set(key, value_text(item.*field));
}

JsonText named(const std::string& name) {
  return name.empty() ? JsonText::object() : JsonText::object().set("name", JsonText::string(name));
}

JsonText with_outline(JsonText object, const Outline& outline) {
  add(object, "elevation", outline, &Outline::elevation);
  return object.set("points", value_text(outline.points));
}

struct Writer {
  bool may_omit_z;

  template <typename Item>
  JsonText lines(const std::vector<Item>& items, std::string_view indent) const {
    JsonText list = JsonText::list();
    for (const Item& item : items) list.add(write(item), indent);
    return list;
  }

  JsonText position(Vec3 point) const {
    return may_omit_z && point.z == 0 ? value_text(Vec2{point.x, point.y}) : value_text(point);
  }

  static JsonText write(const Outline& floor) {
    return floor.elevation == 0 ? value_text(floor.points) : with_outline(JsonText::object(), floor);
  }

  static JsonText write(const Wall& wall) {
    if (wall.blocks_movement && wall.blocks_sight && !wall.blocks_sound.has_value()) return write(wall.outline);
    JsonText text = JsonText::object();
    add(text, "blocks_movement", wall, &Wall::blocks_movement);
    add(text, "blocks_sight", wall, &Wall::blocks_sight);
    add(text, "blocks_sound", wall, &Wall::blocks_sound);
    return with_outline(text, wall.outline);
  }

  static JsonText write(const Shape& shape) {
    JsonText text = named(shape.name);
    add(text, "material", shape.surface, &Surface::name);
    add(text, "footing", shape.surface, &Surface::footing);
    add(text, "cost", shape.surface, &Surface::cost);
    add(text, "ability", shape.surface, &Surface::ability);
    add(text, "blocks_movement", shape.surface, &Surface::blocks_movement);
    add(text, "blocks_sight", shape.surface, &Surface::blocks_sight);
    add(text, "blocks_sound", shape.surface, &Surface::blocks_sound);
    text.set("vertices", value_text(shape.vertices), "\n      ");
    return text.set("triangles", value_text(shape.triangles), "\n      ");
  }

  static JsonText write(const std::vector<Vec3>& polygon) { return value_text(polygon); }

  static JsonText write(const Region& region) {
    JsonText text = named(region.name);
    add(text, "importance", region, &Region::importance);
    add(text, "off_limits", region, &Region::off_limits);
    add(text, "cost", region, &Region::cost);
    add(text, "height", region, &Region::height);
    add(text, "concealment", region, &Region::concealment);
    return with_outline(text, region.outline);
  }

  JsonText write(const Link& link) const {
    JsonText text = named(link.name).set("from", position(link.from)).set("to", position(link.to));
    add(text, "one_way", link, &Link::one_way);
    add(text, "kind", link, &Link::kind);
    add(text, "seconds", link, &Link::seconds);
    add(text, "ability", link, &Link::ability);
    return text;
  }

  JsonText write(const Obstacle& obstacle) const {
    JsonText text = named(obstacle.name).set("position", position(obstacle.position));
    add(text, "size", obstacle, &Obstacle::size);
    add(text, "heading", obstacle, &Obstacle::heading);
    add(text, "pushable", obstacle, &Obstacle::pushable);
    return text;
  }

  JsonText write(const Door& door) const {
    JsonText text = named(door.name).set("from", position(door.from)).set("to", position(door.to));
    add(text, "height", door, &Door::height);
    add(text, "seconds", door, &Door::seconds);
    add(text, "locked", door, &Door::locked);
    add(text, "key", door, &Door::key);
    add(text, "open", door, &Door::open);
    add(text, "blocks_sight", door, &Door::blocks_sight);
    add(text, "muffling", door, &Door::muffling);
    return text;
  }

  JsonText write(const Light& light) const {
    JsonText text = named(light.name).set("position", position(light.position));
    add(text, "range", light, &Light::range);
    add(text, "brightness", light, &Light::brightness);
    add(text, "on", light, &Light::on);
    return text;
  }

  JsonText write(const Marker& marker) const {
    JsonText text = named(marker.name);
    add(text, "kind", marker, &Marker::kind);
    text.set("position", position(marker.position));
    add(text, "heading", marker, &Marker::heading);
    return text;
  }

  JsonText write(const Stop& stop) const {
    if (stop.wait == 0 && !stop.heading) return position(stop.position);
    JsonText text = JsonText::object().set("position", position(stop.position));
    add(text, "wait", stop, &Stop::wait);
    return stop.heading ? text.set("heading", value_text(*stop.heading)) : text;
  }

  JsonText write(const Orders& orders) const {
    JsonText text = JsonText::object();
    add(text, "zone", orders, &Orders::zone);
    if (orders.post) text.set("post", write(*orders.post));
    if (!orders.route.empty()) text.set("route", lines(orders.route, "\n      "));
    return text;
  }
};

/// Whether a value is null, which is how a number that is not finite comes out.
bool has_null(std::string_view json) {
  bool quoted = false;
  for (std::size_t index = 0; index < json.size(); index += json[index] == '\\' ? 2 : 1) {
    if (json[index] == '"') quoted = !quoted;
    if (!quoted && json[index] == 'n') return true;
  }
  return false;
}

}  // namespace

JsonText body_text(const Body& body) {
  JsonText text = JsonText::object().set("radius", value_text(body.radius));  // Its default depends on the level.
  for (const auto& [key, field] : body_numbers)
    if (field != &Body::radius) add(text, key, body, field);
  std::vector<std::string> can;
  for (std::size_t ability = 1; ability < ability_names.size(); ++ability)
    if (body.can.*ability_flags[ability]) can.emplace_back(ability_names[ability]);
  if (!can.empty()) text.set("can", value_text(can));
  add(text, "abilities", body.can, &Abilities::named);
  return text;
}

Result<std::string> level_text(const Level& level) {
  const Writer writer{level.flat() && level.up == Up::z};
  JsonText root = JsonText::object().set("skulk_level", JsonText::number(level_format_version), "\n  ");
  std::string_view not_finite;
  const auto add_value = [&](std::string_view key, const JsonText& value) {
    if (has_null(value.text())) not_finite = key;
    root.set(key, value, "\n  ");
  };
  const auto add_list = [&](std::string_view key, const auto& items) {
    if (!items.empty()) add_value(key, writer.lines(items, "\n    ").close("\n  "));
  };
  if (!level.name.empty()) add_value("name", JsonText::string(level.name));
  if (level.up != Up::z) add_value("up", JsonText::string("y"));
  if (level.y_down) add_value("y_down", JsonText::flag(true));
  if (level.body) add_value("body", body_text(*level.body));
  if (level.ambient_light) add_value("ambient_light", value_text(level.ambient_light));
  add_list("floors", level.floors);
  add_list("walls", level.walls);
  add_list("regions", level.regions);
  add_list("links", level.links);
  add_list("obstacles", level.obstacles);
  add_list("doors", level.doors);
  add_list("lights", level.lights);
  add_list("markers", level.markers);
  add_list("guards", level.guards);
  add_list("polygons", level.polygons);
  add_list("shapes", level.shapes);
  if (!not_finite.empty()) return failure("a number in " + in_quotes(not_finite) + " is not finite");
  return root.close("\n").text() + "\n";
}

Result<void> save_level(const std::string& path, const Level& level) {
  const auto text = level_text(level);
  if (!text) return failure(path + ": " + text.error().message);
  if (const auto again = parse_level(*text); !again)
    return failure(path + ": the level could not be read again: " + again.error().message);
  return write_file(path, *text);
}

}  // namespace skulk
