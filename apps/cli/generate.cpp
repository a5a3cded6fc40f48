#include <fmt/core.h>

#include "commands.h"
#include "core/failure.h"

namespace skulk::cli {

Result<Answer> run(const GenerateOptions& options) {
  const auto level = generate_level(options.def);
  if (!level) return failure(level);
  if (const auto saved = save_level(options.output, *level); !saved) return failure(saved);
  Answer answer{fmt::format("Wrote {} rooms to {}\n", level->regions.size(), options.output)};
  answer.json.set("rooms", JsonText::number(static_cast<double>(level->regions.size())))
      .set("file", JsonText::string(options.output));
  return answer;
}

}  // namespace skulk::cli
