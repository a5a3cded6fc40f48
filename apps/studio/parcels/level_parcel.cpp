#include "parcels/level_parcel.h"

#include <algorithm>
#include <utility>

#include "bake/tiles/tiling.h"
#include "core/failure.h"
#include "formats/file_scope.h"
#include "formats/files.h"
#include "formats/json_survey.h"
#include "formats/level_readers.h"
#include "formats/level_words.h"
#include "formats/level_writer.h"
#include "formats/text.h"
#include "games/arena/arena.h"
#include "world/world_data.h"

namespace skulk::studio {
namespace {

std::optional<std::string> text_if_own(const std::string& path) {
  const auto bytes = read_file(path);
  if (!bytes || is_png(*bytes)) return std::nullopt;
  std::string contents = decode_text(*bytes);
  const auto survey = survey_json(contents);
  if (!survey || !survey->has("skulk_level")) return std::nullopt;
  return contents;
}

/// Of several files, the level is the one with the lowest. Each kind may name or come with those after it.
int rank_as_level(const PacketShelf::File& file) {
  const std::string name = lower_case(file.first);
  const auto ends_as = [&](std::initializer_list<std::string_view> endings) {
    return std::any_of(endings.begin(), endings.end(), [&](std::string_view ending) { return name.ends_with(ending); });
  };
  if (ends_as({".json"}) && !ends_as({".entities.json"})) {
    const std::string contents = decode_text(file.second);
    const auto survey = survey_json(contents);
    if (!survey || survey->has("skulk_level")) return 0;
    return survey->has("layers") || survey->has("walls") || survey->has("asset") ? 1 : 3;
  }
  if (ends_as({".skw", ".tmx", ".tmj", ".gltf", ".glb", ".obj", ".map"})) return 1;
  return ends_as({".png"}) ? 2 : 3;
}

Result<LoadDef> load_def_in(const std::string& about) {
  JsonProblems problems;
  const auto root = JsonNode::parse(about, problems);
  if (!root) return failure(root);
  LoadDef def;
  if (root->has("scale")) def.scale = (*root)["scale"].number();
  if (root->has("up")) def.up = static_cast<Up>((*root)["up"].choice(up_names));
  if (root->has("simplify")) def.simplify = (*root)["simplify"].flag();
  for (const JsonNode& name : root->items("walls")) def.walls.push_back(name.string());
  for (const JsonNode& name : root->items("floors")) def.floors.push_back(name.string());
  if (problems.error) return failure(problems.error->message);
  return def;
}

PacketShelf::File world_part(const World& world) {
  const std::vector<std::byte> bytes = save_world(world);
  return {"world", {reinterpret_cast<const char*>(bytes.data()), bytes.size()}};
}

Result<World> bake_as_asked(const JsonNode& about, const World& old, const TaskHook& tasks) {
  BakeDef def{.cell = old.data()->tiling ? old.data()->tiling->cell : 0, .tasks = tasks};
  if (about.has("arena") && about["arena"].flag()) return bake_arena(old.level(), standard_rules());
  Body plain = old.level().standard_body();
  plain.can = {};
  for (const JsonNode& body : about.items("bodies")) def.bodies.push_back(body_in(body, plain));
  if (about.failed()) return failure("");
  return bake(old.level(), def);
}

}  // namespace

Result<OpenedLevel> open_level(const std::string& path, const Reading& reading) {
  auto file = load_level(path, reading.load);
  if (!file) return failure(file);
  OpenedLevel opened{path.substr(path.rfind('/') + 1), std::move(*file)};
  if (opened.file.world) return opened;
  const Level& level = opened.file.level;
  // The page bakes a flat level for itself, so here that is only a check.
  auto world = bake(level, level.flat() ? BakeDef{.index = false} : reading.bake);
  if (!world) return failure(path + ": " + world.error().message);
  if (level.flat() && reading.load.scale == 1) opened.own_text = text_if_own(path);
  if (!level.flat()) opened.file.world = std::move(*world);
  return opened;
}

Result<Parcel> level_parcel(const OpenedLevel& opened) {
  const LevelFile& file = opened.file;
  Level bare = file.level;
  if (!bare.flat()) bare.body = bare.standard_body();  // Without its triangles it would get a flat level's.
  bare.shapes.clear();
  bare.polygons.clear();
  auto written = level_text(bare);
  if (!written) return failure(opened.name + ": " + written.error().message);

  Parcel parcel;
  parcel.about.set("name", JsonText::string(opened.name))
      .set("warnings", JsonText::list_of(file.warnings, JsonText::string))
      .set("choices", JsonText::list_of(file.choices, JsonText::string));
  parcel.parts.files.emplace_back("level", std::move(*written));
  if (opened.own_text) parcel.parts.files.emplace_back("source", *opened.own_text);
  if (!file.level.flat()) parcel.parts.files.push_back(world_part(*file.world));
  return parcel;
}

Result<Parcel> open_picked(std::string_view parcel, const TaskHook& tasks) {
  const auto picked = unpacked(parcel);
  if (!picked) return failure(picked);
  const auto load = load_def_in(picked->about);
  if (!load) return failure(load);
  const std::vector<PacketShelf::File>& files = picked->parts.files;
  if (files.empty()) return failure("no file was picked");
  std::vector<int> ranks(files.size());
  if (files.size() > 1) std::transform(files.begin(), files.end(), ranks.begin(), rank_as_level);
  const auto chosen = static_cast<std::size_t>(std::min_element(ranks.begin(), ranks.end()) - ranks.begin());
  const FileScope only_those(&picked->parts);
  return open_level(files[chosen].first, {*load, {.tasks = tasks}}).and_then(level_parcel);
}

Result<Parcel> bake_again(std::string_view parcel, const TaskHook& tasks) {
  return with_one_part(parcel, [&](const JsonNode& about, const std::string& saved) {
    return restore_world(std::as_bytes(std::span(saved.data(), saved.size())))
        .and_then([&](const World& old) { return bake_as_asked(about, old, tasks); })
        .map([](const World& world) { return Parcel{.parts = {{world_part(world)}}}; });
  });
}

}  // namespace skulk::studio
