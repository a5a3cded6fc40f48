#include <fmt/core.h>

#include <algorithm>

#include "commands.h"
#include "inputs.h"

namespace skulk::cli {
namespace {

struct BakeOptions {
  LevelOptions level;
  BodyChanges body;
  std::vector<BodyChanges> others;
  std::string output;
  bool index = true;
};

void add_bake_flags(Flags& flags, BakeOptions& options) {
  define_level(flags, options.level);
  flags.word("-o,--output", "FILE", options.output, "The .skw file to write").required = true;
  flags.toggle("--no-index", options.index, "Bake sooner, for slower paths", false);
  const auto add_body = [&options](const std::string& list) { options.others.push_back(read_body("--body", list)); };
  flags.add({"--body", "LIST", "Another body, by how it differs from the first: radius=0.6,height=2.5,jump", add_body})
      .repeats = true;
  define_body(flags, options.body);
}

/// Those that were asked for, and those that the other commands will take from the file if they are given no flags.
std::vector<Body> bodies_of(const BakeOptions& options, const LevelInput& input) {
  const Body first = options.body.applied_to(input.body());
  std::vector<Body> bodies{first};
  const auto add = [&](const Body& body) {
    if (std::find(bodies.begin(), bodies.end(), body) == bodies.end()) bodies.push_back(body);
  };
  for (const BodyChanges& other : options.others) add(other.applied_to(first));
  Body plain = first;
  plain.can = input.body().can;
  add(plain);
  plain.radius = 0;
  if (input.level().flat()) add(plain);
  return bodies;
}

Result<Answer> run_bake(const BakeOptions& options) {
  const auto input = LevelInput::open(options.level);
  if (!input) return failure(input);
  if (const auto checked = input->check_outputs({{"--output", options.output}}); !checked) return failure(checked);
  input->show_warnings();
  const std::vector<Body> bodies = bodies_of(options, *input);
  const auto world = input->bake_for(bodies, options.index);
  if (!world) return failure(world);
  if (const auto saved = save_world(options.output, *world); !saved) return failure(saved);

  const LevelFigures figures = world->figures();
  Answer answer{fmt::format("Wrote {}: {:.1f} m² of floor in {} {}\n", options.output, figures.area, figures.islands,
                            figures.islands == 1 ? "island" : "islands")};
  for (const Body& body : bodies) answer.summary += "  for " + shown(body) + "\n";
  answer.json.set("file", JsonText::string(options.output))
      .set("area", JsonText::rounded(figures.area))
      .set("islands", JsonText::number(figures.islands))
      .set("bodies", JsonText::list_of(bodies, [](const Body& body) { return JsonText::string(shown(body)); }))
      .set("warnings", JsonText::list_of(input->warnings(), JsonText::string));
  return answer;
}

}  // namespace

Command define_bake(Flags& flags) { return command_of(flags, add_bake_flags, run_bake); }

}  // namespace skulk::cli
