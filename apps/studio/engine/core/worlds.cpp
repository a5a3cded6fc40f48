#include "engine/core/worlds.h"

#include "engine/core/bytes.h"
#include "engine/core/held.h"
#include "engine/core/json.h"
#include "formats/level_words.h"
#include "skulk/bake.h"

namespace skulk::studio {
namespace {

Held<World> held_worlds("world");

Result<Reply> level_reply(const Level& level) {
  return level_text(level).map([](const std::string& written) { return Reply{.bytes = text_bytes(written)}; });
}

Result<Reply> open_world(const Request& request) {
  const auto file = level_of(request);
  if (!file) return failure(file);
  BakeDef def;
  read_if(request.json, "index", def.index);
  for (const JsonNode& body : request.json.items("bodies"))
    def.bodies.push_back(read_body(body, file->level.standard_body()));
  if (request.json.failed()) return Reply{};
  const Result<World> world = file->world ? *file->world : bake(file->level, def);
  if (!world) return failure(world);
  return Reply{hold_world(*world, file->warnings)};
}

Result<Reply> drop_world(const Request& request) {
  held_worlds.drop(request.json["world"]);
  return Reply{};
}

Result<Reply> world_level(const Request& request) {
  const auto world = world_of(request);
  if (!world) return failure(world);
  if (!request.json.has("shapes") || request.json["shapes"].flag()) return level_reply(world->level());
  Level level = world->level();
  level.body = level.standard_body();  // Without its triangles it would pass for flat, and get another.
  level.shapes.clear();
  level.polygons.clear();
  return level_reply(level);
}

Result<Reply> world_figures(const Request& request) {
  return world_of(request).map([](const World& world) {
    const LevelFigures figures = world.figures();
    return Reply{JsonText::object()
                     .set("area", JsonText::rounded(figures.area))
                     .set("islands", JsonText::number(figures.islands))
                     .set("skeleton_edges", JsonText::number(figures.skeleton_edges))
                     .set("radius", JsonText::rounded(figures.radius))
                     .set("diameter", JsonText::rounded(figures.diameter))};
  });
}

Result<Reply> sketch_world(const Request& request) {
  const auto world = world_of(request);
  if (!world) return failure(world);
  Sketch sketch;
  if (const auto drawn = draw(*world, read_sketch_def(request.json), sketch); !drawn) return failure(drawn);
  return Reply{.bytes = sketch_bytes(sketch)};
}

Result<Reply> format_level(const Request& request) {
  return level_of(request).and_then([](const LevelFile& file) { return level_reply(file.level); });
}

constexpr auto world_calls = std::to_array<Call>({{"open", open_world},
                                                  {"drop", drop_world},
                                                  {"level", world_level},
                                                  {"figures", world_figures},
                                                  {"sketch", sketch_world}});
const Area world_area("world", world_calls);
constexpr auto level_calls = std::to_array<Call>({{"format", format_level}});
const Area level_area("level", level_calls);

}  // namespace

Result<World> world_of(const Request& request) {
  return held_worlds.find(request.json["world"]).map([](const World* world) { return *world; });
}

Result<LevelFile> level_of(const Request& request) { return parse_level(request.text()); }

JsonText hold_world(const World& world, const std::vector<std::string>& warnings) {
  const Level& level = world.level();
  return JsonText::object()
      .set("world", JsonText::number(held_worlds.add(world)))
      .set("name", JsonText::string(level.name))
      .set("flat", JsonText::flag(level.flat()))
      .set("up", choice_text(level.up, up_names))
      .set("y_down", JsonText::flag(level.y_down))
      .set("bounds", bounds_text(world.bounds()))
      .set("body", body_text(world.body()))
      .set("warnings", JsonText::list_of(warnings, JsonText::string));
}

}  // namespace skulk::studio
