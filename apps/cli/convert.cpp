#include <fmt/core.h>

#include <filesystem>

#include "commands.h"
#include "inputs.h"

namespace skulk::cli {
namespace {

struct ConvertOptions {
  LevelOptions level;
  std::string output;
};

void add_convert_flags(Flags& flags, ConvertOptions& options) {
  define_level(flags, options.level);
  flags.word("-o,--output", "FILE", options.output, "The JSON file to write").required = true;
}

Result<Answer> run_convert(const ConvertOptions& options) {
  const auto input = LevelInput::open(options.level);
  if (!input) return failure(input);
  const Level& level = input->level();
  if (!level.flat())
    return input->blamed(
        {R"(this is a 3D level, and only flat ones are converted. Every command reads it as it is. To )"
         R"(add doors or markers to a mesh, write {"skulk_level": 1, "mesh": "FILE"} beside it; to )"
         R"(have it all in one file, use skulk bake)"});
  if (const auto checked = input->check_outputs({{"--output", options.output}}); !checked) return failure(checked);
  if (lower_case(std::filesystem::path(options.output).extension().string()) == ".skw")
    return failure(options.output + ": convert writes JSON; for a .skw file, use skulk bake");
  input->show_warnings();
  const auto world = input->world(input->body(), false);
  if (!world) return failure(world);
  if (const auto saved = save_level(options.output, level); !saved) return failure(saved);

  const LevelFigures figures = world->figures();
  Answer answer;
  answer.json.set("file", JsonText::string(options.output))
      .set("area", JsonText::rounded(figures.area))
      .set("islands", JsonText::number(figures.islands));
  answer.summary = fmt::format("Wrote {}: {:.1f} m² of floor", options.output, figures.area);
  const auto tell = [&](const std::string& noun, const auto& items) {
    answer.json.set(noun + "s", JsonText::number(static_cast<double>(items.size())));
    if (!items.empty()) answer.summary += fmt::format(", {} {}{}", items.size(), noun, items.size() == 1 ? "" : "s");
  };
  tell("wall", level.walls);
  tell("region", level.regions);
  tell("door", level.doors);
  tell("light", level.lights);
  tell("marker", level.markers);
  answer.summary += "\n";
  answer.json.set("choices", JsonText::list_of(input->file().choices, JsonText::string))
      .set("warnings", JsonText::list_of(input->warnings(), JsonText::string));
  return answer;
}

}  // namespace

Command define_convert(Flags& flags) { return command_of(flags, add_convert_flags, run_convert); }

}  // namespace skulk::cli
