#include <fmt/core.h>

#include "commands.h"
#include "core/failure.h"

namespace skulk::cli {

Result<Answer> run(const SeeOptions& options) {
  const auto eye = parse_point("--from", options.from);
  if (!eye) return failure(eye);
  const auto target = options.to ? parse_point("--to", *options.to) : Vec3{};
  if (!target) return failure(target);
  const auto level = open_level(options.level, {.index = false});
  if (!level) return failure(level);
  Answer answer{.summary = "", .warnings = level->file.warnings};
  if (options.to) {
    const auto visible = level->world.sees(*eye, *target);
    if (!visible) return failure(options.level.path + ": " + visible.error().message);
    answer.summary = fmt::format("{} is {} from {}\n", shown(*target), *visible ? "visible" : "hidden", shown(*eye));
    answer.json.set("visible", JsonText::flag(*visible));
    return answer;
  }
  View view = options.view;
  view.eye = *eye;
  SeenArea seen;
  if (const auto found = level->world.seen_area(view, seen); !found)
    return failure(options.level.path + ": " + found.error().message);
  answer.summary = fmt::format("{:.3f} m² can be seen from {}\n", seen.area, shown(*eye));
  answer.json.set("area", JsonText::rounded(seen.area))
      .set("outline", JsonText::list_of(seen.outline, JsonText::point));
  return answer;
}

}  // namespace skulk::cli
