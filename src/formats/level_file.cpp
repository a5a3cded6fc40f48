#include <utility>

#include "core/failure.h"
#include "formats/files.h"
#include "formats/level_readers.h"
#include "formats/text.h"
#include "skulk/formats.h"

namespace skulk {
namespace {

Result<LevelFile> parse_json_level(std::string_view text, double scale) {
  JsonProblems problems;
  const auto root = JsonNode::parse(text, problems);
  if (!root) return failure(root);
  Level level;
  if (root->has("skulk_level")) {
    level = read_skulk_level(*root, scale);
  } else if (root->has("walls") && !root->has("floors")) {
    level = read_thesis_level(*root, scale);
  } else {
    return failure(R"(this JSON is not a level: Skulk's own has "skulk_level": 1 and "floors")");
  }
  if (problems.error) return failure(problems.error->message);
  return LevelFile{std::move(level), std::move(problems.warnings)};
}

}  // namespace

Result<LevelFile> parse_level(std::string_view contents, double scale) {
  if (const auto checked = check_limits({{"the scale", scale, 1e-9, 1e9}}); !checked) return failure(checked);
  const std::string text = decode_text(contents);
  const std::string start = lower_case(trimmed(text).substr(0, 200));
  if (start.empty()) return failure("the file is empty");
  if (start.find_first_of("{[/") == 0) return parse_json_level(text, scale);
  if (start.find("height") == std::string::npos || start.find("width") == std::string::npos || start.front() == '<')
    return failure(
        "this is not a level that Skulk reads: Skulk's JSON, the thesis simulator's JSON or a Moving AI map");
  return read_moving_ai_map(text, scale).map([](Level level) { return LevelFile{std::move(level), {}}; });
}

Result<LevelFile> load_level(const std::string& path, double scale) {
  const auto contents = read_file(path);
  if (!contents) return failure(contents);
  auto file = parse_level(*contents, scale);
  if (!file) return failure(path + ": " + file.error().message);
  return file;
}

}  // namespace skulk
