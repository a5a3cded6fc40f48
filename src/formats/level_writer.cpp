#include "formats/files.h"
#include "formats/json_text.h"
#include "formats/level_readers.h"
#include "skulk/formats.h"

// What has its default value is left out, and each outline or stop gets a line, so that the file is easy to edit.
namespace skulk {
namespace {

JsonText position_text(Vec3 position) {
  JsonText text = JsonText::list().add(JsonText::number(position.x)).add(JsonText::number(position.y));
  return position.z == 0 ? text : text.add(JsonText::number(position.z));
}

JsonText points_text(const Outline& outline) {
  return JsonText::list_of(outline.points, [](Vec2 point) { return position_text({point.x, point.y, 0}); });
}

JsonText with_outline(JsonText object, const Outline& outline) {
  if (outline.elevation != 0) object.set("elevation", JsonText::number(outline.elevation));
  return object.set("points", points_text(outline));
}

JsonText floor_text(const Outline& floor) {
  return floor.elevation == 0 ? points_text(floor) : with_outline(JsonText::object(), floor);
}

JsonText wall_text(const Wall& wall) {
  if (wall.blocks_movement && wall.blocks_sight) return floor_text(wall.outline);
  JsonText text = JsonText::object();
  if (!wall.blocks_movement) text.set("blocks_movement", JsonText::flag(false));
  if (!wall.blocks_sight) text.set("blocks_sight", JsonText::flag(false));
  return with_outline(text, wall.outline);
}

JsonText named(const std::string& name) {
  return name.empty() ? JsonText::object() : JsonText::object().set("name", JsonText::string(name));
}

JsonText region_text(const Region& region) {
  JsonText text = named(region.name);
  if (region.importance != 1) text.set("importance", JsonText::number(region.importance));
  if (region.off_limits) text.set("off_limits", JsonText::flag(true));
  return with_outline(text, region.outline);
}

JsonText link_text(const Link& link) {
  JsonText text = named(link.name).set("from", position_text(link.from)).set("to", position_text(link.to));
  return link.one_way ? text.set("one_way", JsonText::flag(true)) : text;
}

JsonText stop_text(const Stop& stop) {
  if (stop.wait == 0 && !stop.heading) return position_text(stop.position);
  JsonText text = JsonText::object().set("position", position_text(stop.position));
  if (stop.wait != 0) text.set("wait", JsonText::number(stop.wait));
  return stop.heading ? text.set("heading", JsonText::number(*stop.heading)) : text;
}

template <typename Items, typename Convert>
JsonText lines_of(const Items& items, const Convert& convert, std::string_view indent) {
  JsonText list = JsonText::list();
  for (const auto& item : items) list.add(convert(item), indent);
  return list;
}

JsonText orders_text(const Orders& orders) {
  JsonText text = JsonText::object();
  if (!orders.zone.empty()) text.set("zone", JsonText::list_of(orders.zone, JsonText::string));
  if (orders.post) text.set("post", stop_text(*orders.post));
  if (!orders.route.empty()) text.set("route", lines_of(orders.route, stop_text, "\n      "));
  return text;
}

}  // namespace

Result<void> save_level(const std::string& path, const Level& level) {
  JsonText root = JsonText::object().set("skulk_level", JsonText::number(level_format_version), "\n  ");
  if (!level.name.empty()) root.set("name", JsonText::string(level.name), "\n  ");
  const auto add_list = [&](std::string_view key, const auto& items, const auto& convert) {
    if (!items.empty()) root.set(key, lines_of(items, convert, "\n    ").close("\n  "), "\n  ");
  };
  add_list("floors", level.floors, floor_text);
  add_list("walls", level.walls, wall_text);
  add_list("regions", level.regions, region_text);
  add_list("links", level.links, link_text);
  add_list("guards", level.guards, orders_text);
  return write_file(path, root.close("\n").text() + "\n");
}

}  // namespace skulk
