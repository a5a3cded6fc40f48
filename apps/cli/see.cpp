#include <fmt/core.h>

#include "commands.h"
#include "inputs.h"
#include "points.h"

namespace skulk::cli {
namespace {

struct SeeOptions {
  LevelOptions level;
  BodyChanges body;
  std::string from;
  std::optional<std::string> to;
  View view;
};

void add_see_flags(Flags& flags, SeeOptions& options) {
  define_level(flags, options.level);
  flags.word("--from", "X,Y[,Z]", options.from, "The eye, in metres").required = true;
  flags.word("--to", "X,Y[,Z]", options.to, "Say whether this point is visible, instead of what area is");
  flags.number("--heading", options.view.heading, "Degrees from +x towards +y, or +z when y is up").excludes = {"--to"};
  flags.number("--angle", options.view.angle, "Degrees across the view cone").excludes = {"--to"};
  Flag& range = flags.number("--range", options.view.range, "Metres");
  range.shown_default = "any";
  range.excludes = {"--to"};
  define_body(flags, options.body);
}

Result<Answer> answer_visible(const World& world, const Body& body, Vec3 eye, Vec3 given) {
  const auto target = as_eye(world, body, given);
  if (!target) return failure(target);
  const auto visible = world.sees(eye, *target);
  if (!visible) return failure(visible);
  return Answer{fmt::format("{} is {} from {}\n", shown(*target, world.level()), *visible ? "visible" : "hidden",
                            shown(eye, world.level())),
                JsonText::object().set("visible", JsonText::flag(*visible))};
}

Result<Answer> answer_area(const World& world, Vec3 eye, View view) {
  view.eye = eye;
  SeenArea seen;
  if (const auto found = world.seen_area(view, seen); !found) return failure(found);
  const bool exact = world.level().flat();
  Answer answer{
      exact ? fmt::format("{:.3f} m² can be seen from {}\n", seen.area, shown(eye, world.level()))
            : fmt::format("About {:.1f} m² of floor can be seen from {}\n", seen.area, shown(eye, world.level()))};
  answer.json.set("area", JsonText::rounded(seen.area));
  if (exact) answer.json.set("outline", JsonText::list_of(seen.outline, JsonText::point));
  return answer;
}

Result<Answer> run_see(const SeeOptions& options) {
  const Vec3 from = read_point("--from", options.from);
  const Vec3 to = options.to ? read_point("--to", *options.to) : Vec3{};
  const auto input = LevelInput::open(options.level);
  if (!input) return failure(input);
  input->show_warnings();
  const Body body = options.body.applied_to(input->body());
  const auto world = input->world(body, false);
  if (!world) return failure(world);
  auto answer = as_eye(*world, body, from).and_then([&](Vec3 eye) {
    return options.to ? answer_visible(*world, body, eye, to) : answer_area(*world, eye, options.view);
  });
  if (!answer) return input->blamed(answer.error());
  return answer;
}

}  // namespace

Command define_see(Flags& flags) { return command_of(flags, add_see_flags, run_see); }

}  // namespace skulk::cli
