#include <fmt/core.h>

#include "commands.h"
#include "skulk/formats.h"
#include "skulk/generator.h"

namespace skulk::cli {
namespace {

struct GenerateOptions {
  GeneratorDef def;
  std::string output;
};

void add_generate_flags(Flags& flags, GenerateOptions& options) {
  flags.word("-o,--output", "FILE", options.output, "The level to write").required = true;
  flags.number("--seed", options.def.seed, "The same seed gives the same level");
  flags.number("--columns", options.def.columns, "Of rooms, each on a plot of 10 by 10 m");
  flags.number("--rows", options.def.rows, "Of rooms");
}

Result<Answer> run_generate(const GenerateOptions& options) {
  const auto level = generate_level(options.def);
  if (!level) return failure(level);
  if (const auto saved = save_level(options.output, *level); !saved) return failure(saved);
  Answer answer{fmt::format("Wrote {} rooms to {}\n", level->regions.size(), options.output)};
  answer.json.set("rooms", JsonText::number(static_cast<double>(level->regions.size())))
      .set("file", JsonText::string(options.output));
  return answer;
}

}  // namespace

Command define_generate(Flags& flags) { return command_of(flags, add_generate_flags, run_generate); }

}  // namespace skulk::cli
