// What a level node asks: baking, files, doors and lights, paths and sight.
#include <algorithm>
#include <array>

#include "core.h"
#include "skulk/bake.h"
#include "skulk/formats.h"
#include "words.h"

namespace skulk::godot {
namespace {

/// (scene, body, pixels per metre, whether to rebuild only what changed)
Value bake_scene(Core& core, std::span<const Value> in) {
  const double pixels = in[2].number();
  Level level = read_level(in[0], {pixels, pixels > 0 ? Up::z : Up::y, pixels > 0});
  const Body body = read_body(in[1]);
  level.body = body;
  const bool patch = in[3].truth() && core.baked && core.baked->world.body() == body;
  // With an index, as a fresh bake has: a snapshot fits only a world that is alike in that.
  core.set_world(must(patch ? rebake(core.baked->world, std::move(level), {.index = true}) : bake(level)), pixels);
  return true;
}

/// (the path on disk or "", contents, scale, body, pixels per metre). Returns the file's warnings.
Value load_file(Core& core, std::span<const Value> in) {
  const std::vector<std::byte> bytes = in[1].bytes();
  const std::string_view contents(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  std::vector<Value> warnings;
  if (contents.starts_with("SKULKWLD")) {
    core.set_world(must(restore_world(bytes)), in[4].number());
    return Value::of_list(warnings);
  }
#ifdef SKULK_GODOT_FORMATS
  // Only a file on disk can name others. One inside an exported pack has just its contents.
  const LoadDef def{.scale = in[2].number()};
  LevelFile file = must(in[0].text().empty() ? parse_level(contents, def) : load_level(in[0].text(), def));
  if (!file.level.body) file.level.body = read_body(in[3]);
  core.set_world(must(bake(file.level)), in[4].number());
  warnings = std::vector<Value>(file.warnings.begin(), file.warnings.end());
  return Value::of_list(warnings);
#else
  throw std::runtime_error("this is no baked world, and the add-on was built without SKULK_FORMATS");
#endif
}

/// Sets the state of each of `items` that has the name.
template <typename Item, typename State>
void set_named(const std::vector<Item>& items, std::vector<State>& states, const std::string& name, State state,
               const std::string& kind) {
  if (std::none_of(items.begin(), items.end(), [&](const Item& item) { return item.name == name; }))
    throw std::runtime_error("the level has no " + kind + " named \"" + name + '"');
  for (std::size_t index = 0; index < items.size(); ++index)
    if (items[index].name == name) states[index] = state;
}

Value set_door(Core& core, std::span<const Value> in) {
  Stage& stage = core.stage();
  const std::string name = in[0].text();
  const auto state = meaning<DoorState>(in[1]);
  set_named(stage.world.level().doors, stage.doors, name, state, "door");
  must(stage.pathfinder.set_door(name, state));
  return !core.running || done(core.running->set_door(name, state)).truth();
}

Value set_light(Core& core, std::span<const Value> in) {
  Stage& stage = core.stage();
  set_named(stage.world.level().lights, stage.lights, in[0].text(), in[1].truth(), "light");
  return !core.running || done(core.running->set_light(in[0].text(), in[1].truth())).truth();
}

Value door_and_light_states(Core& core, std::span<const Value> /*in*/) {
  const Stage& stage = core.stage();
  const Level& level = stage.world.level();
  std::vector<std::pair<std::string_view, Value>> doors;
  std::vector<std::pair<std::string_view, Value>> lights;
  doors.reserve(level.doors.size());
  lights.reserve(level.lights.size());
  for (std::size_t door = 0; door < level.doors.size(); ++door)
    doors.emplace_back(level.doors[door].name, word(stage.doors[door]));
  for (std::size_t light = 0; light < level.lights.size(); ++light)
    lights.emplace_back(level.lights[light].name, stage.lights[light]);
  return Value::of_fields({{"doors", Value::of_fields(doors)}, {"lights", Value::of_fields(lights)}});
}

Value level_markers(Core& core, std::span<const Value> /*in*/) {
  const Axes& axes = core.axes();
  std::vector<Value> markers;
  for (const Marker& marker : core.stage().world.level().markers)
    markers.push_back(Value::of_fields({{"name", marker.name},
                                        {"kind", marker.kind},
                                        {"position", axes.scene(marker.position)},
                                        {"facing", axes.facing(marker.heading)}}));
  return Value::of_list(markers);
}

/// (from, to, keys)
Value find_path(Core& core, std::span<const Value> in) {
  const Axes& axes = core.axes();
  Path path;
  must(core.stage().pathfinder.find(axes.point(in[0]), Goal::point(axes.point(in[1])), {.keys = in[2].texts()}, path));
  std::vector<Value> points;
  std::vector<Value> steps;
  points.reserve(path.points.size());
  steps.reserve(path.steps.size());
  for (const Vec3 point : path.points) points.push_back(axes.scene(point));
  for (const PathStep& step : path.steps)
    steps.push_back(Value::of_fields({{"ability", word(step.ability)},
                                      {"first", static_cast<std::int64_t>(step.first)},
                                      {"last", static_cast<std::int64_t>(step.last)},
                                      {"name", step.name}}));
  return Value::of_fields({{"status", word(path.status)},
                           {"metres", path.length},
                           {"points", Value::of_list(points)},
                           {"steps", Value::of_list(steps)}});
}

bool leaf_hides(const Door& door, Vec3 eye, Vec3 target, const Axes& axes) {
  const auto cross = [](Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; };
  const Vec2 line = axes.plan(target - eye);
  const Vec2 leaf = axes.plan(door.to - door.from);
  const Vec2 to_post = axes.plan(door.from - eye);
  if (cross(line, leaf) == 0) return false;
  const double along_line = cross(to_post, leaf) / cross(line, leaf);
  const double along_leaf = cross(to_post, line) / cross(line, leaf);
  const double above_foot = axes.height(eye + (target - eye) * along_line - door.from);
  // Metres. A post's foot may be this far above the floor.
  constexpr double foot_slack = 0.25;
  return along_line > 0 && along_line < 1 && along_leaf >= 0 && along_leaf <= 1 && above_foot >= -foot_slack &&
         above_foot <= door.height;
}

/// A World knows nothing of doors, so shut ones are added here.
Value line_is_clear(Core& core, std::span<const Value> in) {
  const Stage& stage = core.stage();
  const Vec3 eye = stage.axes.point(in[0]);
  const Vec3 target = stage.axes.point(in[1]);
  if (!must(stage.world.sees(eye, target))) return false;
  const std::vector<Door>& doors = stage.world.level().doors;
  for (std::size_t door = 0; door < doors.size(); ++door)
    if (stage.doors[door] != DoorState::open && doors[door].blocks_sight &&
        leaf_hides(doors[door], eye, target, stage.axes))
      return false;
  return true;
}

/// False if there is none.
Value nearest_floor(Core& core, std::span<const Value> in) {
  const std::optional<Vec3> point = core.stage().world.nearest_floor(core.axes().point(in[0]));
  return point ? core.axes().scene(*point) : false;
}

Value room_name(Core& core, std::span<const Value> in) {
  const Room* room = room_at(core.stage().world, core.axes().point(in[0]));
  return room ? room->name : std::string();
}

}  // namespace

std::span<const Call> level_calls() {
  using In = std::span<const Value>;
  static constexpr std::array calls{
      Call{"bake", 4, bake_scene},
      Call{"load_file", 5, load_file},
      Call{"save_world", 0, [](Core& core, In) { return Value::of_bytes(save_world(core.stage().world)); }},
      Call{"set_door", 2, set_door},
      Call{"set_light", 2, set_light},
      Call{"states", 0, door_and_light_states},
      Call{"markers", 0, level_markers},
      Call{"area", 0, [](Core& core, In) { return Value(core.stage().world.figures().area); }},
      Call{"find_path", 3, find_path},
      Call{"sees", 2, line_is_clear},
      Call{"nearest_floor", 1, nearest_floor},
      Call{"room_at", 1, room_name},
  };
  return calls;
}

}  // namespace skulk::godot
