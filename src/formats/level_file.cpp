#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "formats/files.h"
#include "formats/json_survey.h"
#include "formats/level_readers.h"
#include "formats/mesh_readers.h"
#include "formats/orientation.h"
#include "formats/text.h"
#include "formats/text_file.h"
#include "skulk/formats.h"

namespace skulk {
namespace {

/// Says what JSON that lacks the key of every format was probably meant to be.
Result<void> check_format_keys(const JsonSurvey& survey) {
  const auto given_as = [&](std::string_view meant) {
    const auto found = std::find_if(survey.keys.begin(), survey.keys.end(),
                                    [&](std::string_view key) { return is_slip_for(key, meant); });
    return found == survey.keys.end() ? std::string_view() : *found;
  };
  const auto slip = [&](std::string_view meant) {
    return "the file has the unknown key " + in_quotes(given_as(meant)) + "; did you mean " + in_quotes(meant) + "?";
  };
  const auto slipped = [&](std::string_view meant) { return !given_as(meant).empty() && !survey.has(meant); };
  if (slipped("skulk_level")) return failure(slip("skulk_level"));
  if (!given_as("skulk_barks").empty()) return failure("this is a file of barks, not a level");
  for (const std::string_view meant : {"floors", "mesh", "shapes", "polygons"}) {
    if (survey.has(meant)) return failure("it has " + in_quotes(meant) + R"(, but lacks "skulk_level": 1)");
    if (slipped(meant)) return failure(slip(meant) + R"( It also lacks "skulk_level": 1)");
  }
  if (survey.has("walls")) return {};
  if (survey.has("__header__") || survey.has("jsonVersion"))
    return failure("this is an LDtk project; turn on its export of Tiled maps, and name one of those");
  for (const std::string_view meant : {"walls", "asset", "layers"})
    if (slipped(meant)) return failure(slip(meant));
  if (survey.has("entities")) return failure("these are the entities of a mesh; name the mesh, and they are read too");
  return {};
}

Result<LevelFile> read_json_level(std::string_view text, const Origin& path, const LoadDef& def, const MeshDef& mesh) {
  const auto survey = survey_json(text);
  if (!survey) return failure(survey);
  if (survey->has("asset") && !survey->has("skulk_level"))
    return with_entities(read_gltf(text, path, mesh), path, mesh);
  JsonProblems problems;
  const auto root = JsonNode::parse(text, problems);
  if (!root) return failure(root);
  LevelFile file;
  if (root->has("skulk_level")) {
    file = read_skulk_level(*root, path, def);
  } else if (is_tiled_json(*root)) {
    return read_tiled_json(*root, problems, path, def);
  } else if (const auto checked = check_format_keys(*survey); !checked) {
    return failure(checked);
  } else if (root->has("walls")) {
    file = read_thesis_level(*root, def.scale);
  } else {
    return failure(R"(this JSON is not a level: Skulk's own has "skulk_level": 1 and "floors" or "mesh")");
  }
  if (problems.error) return failure(problems.error->message);
  file.warnings = std::move(problems.warnings);
  return file;
}

Result<LevelFile> read_any(std::string_view contents, const Origin& path, const LoadDef& def) {
  if (const auto checked = check_limits({{"the scale", def.scale, 1e-9, 1e9}}); !checked) return failure(checked);
  if (def.up != Up::y && def.up != Up::z) return failure("up is neither y nor z");
  if (is_world(contents)) return read_world(contents, def);
  if (const auto checked = check_file_size(contents); !checked) return failure(checked);
  const MeshDef mesh{def.scale, def.up, def.up};
  if (is_glb(contents)) return read_mesh(contents, path, mesh);
  if (is_png(contents)) return read_plan(contents, def);
  std::string storage;
  const auto text = text_of_file(contents, storage);
  if (!text) return failure(text);
  const std::string start = lower_case(trimmed(*text).substr(0, 200));
  if (start.starts_with('<')) return read_tiled_xml(*text, path, def);
  if (start.find_first_of("{[/") == 0) return read_json_level(*text, path, def, mesh);
  if (is_obj(*text)) return with_entities(read_obj(*text, mesh), path, mesh);
  if (start.find("height") == std::string::npos || start.find("width") == std::string::npos)
    return failure(
        "this is not a level that Skulk reads: Skulk's JSON or .skw, a Tiled map, a PNG plan, OBJ, glTF, GLB, "
        "the thesis simulator's JSON or a Moving AI map");
  return read_moving_ai_map(*text, def);
}

/// A reader that takes `walls` says what it chose.
LevelFile inspected(LevelFile file, const LoadDef& def) {
  if (file.choices.empty() && !(def.walls.empty() && def.floors.empty()))
    file.warnings.emplace_back("--walls and --floors are ignored, as this is neither a Tiled map nor a plan");
  if (def.simplify && (file.world || !file.level.y_down))
    file.warnings.emplace_back("--simplify is ignored, as this level is not made of tiles or pixels");
  if (auto warning = orientation_warning(file.level)) file.warnings.insert(file.warnings.begin(), std::move(*warning));
  return file;
}

}  // namespace

Result<LevelFile> parse_level(std::string_view contents, const LoadDef& def) {
  return read_any(contents, std::nullopt, def).map([&](LevelFile read) { return inspected(std::move(read), def); });
}

Result<LevelFile> load_level(const std::string& path, const LoadDef& def) {
  const auto contents = read_file(path);
  if (!contents) return failure(contents);
  auto file = read_any(*contents, path, def).map([&](LevelFile read) { return inspected(std::move(read), def); });
  if (!file) return failure(path + ": " + file.error().message);
  return file;
}

}  // namespace skulk
