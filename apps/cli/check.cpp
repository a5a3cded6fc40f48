#include <fmt/core.h>

#include <map>

#include "analysis/doctor/diagnosis_text.h"
#include "analysis/doctor/likely_scale.h"
#include "commands.h"
#include "formats/files.h"
#include "inputs.h"
#include "points.h"

namespace skulk::cli {
namespace {

constexpr std::size_t most_named = 10;  // Surfaces in the summary.

struct CheckOptions {
  LevelOptions level;
  BodyChanges body;
  std::optional<std::string> report;
};

void add_check_flags(Flags& flags, CheckOptions& options) {
  define_level(flags, options.level);
  flags.word("--report", "FILE", options.report, "Write one HTML page with the level and each finding on it");
  define_body(flags, options.body);
}

/// Lists the shapes that are not plain floor, so that a name that was given a meaning by mistake is noticed.
void describe_surfaces(const Level& level, Answer& answer) {
  std::map<std::pair<std::string, std::string>, std::size_t> triangles;  // By meaning and name.
  for (const auto& [name, vertices, faces, surface] : level.shapes) {
    std::vector<std::string_view> words;
    const std::string cost = "cost " + text(surface.cost);
    const std::string ability = "needs " + surface.ability;
    if (surface.footing != Footing::floor)
      words.emplace_back(surface.footing == Footing::none ? "not floor" : "hazard");
    if (surface.cost != 1) words.push_back(cost);
    if (!surface.ability.empty()) words.push_back(ability);
    if (!surface.blocks_movement) words.emplace_back("passed through");
    if (!surface.blocks_sight) words.emplace_back("seen through");
    if (const bool blocks = surface.blocks_sound.value_or(surface.blocks_movement); blocks != surface.blocks_movement)
      words.emplace_back(blocks ? "soundproof" : "heard through");
    const char* between = name.empty() || surface.name.empty() ? "" : "/";
    if (!words.empty()) triangles[{joined(words, ", "), name + between + surface.name}] += faces.size();
  }
  JsonText list = JsonText::list();
  std::size_t count = 0;
  for (const auto& [key, faces] : triangles) {
    if (++count <= most_named)
      answer.summary += fmt::format("Surface {}: {} ({} triangles)\n", in_quotes(key.second), key.first, faces);
    list.add(JsonText::object()
                 .set("name", JsonText::string(key.second))
                 .set("meaning", JsonText::string(key.first))
                 .set("triangles", JsonText::number(static_cast<double>(faces))));
  }
  if (count > most_named) answer.summary += fmt::format("{} more surfaces have a meaning\n", count - most_named);
  answer.json.set("surfaces", list);
}

Result<Answer> run_check(const CheckOptions& options) {
  const auto input = LevelInput::open(options.level);
  if (!input) return failure(input);
  if (options.report)
    if (const auto checked = input->check_outputs({{"--report", *options.report}}); !checked) return failure(checked);
  const Body body = options.body.applied_to(input->body());
  const auto world = input->world(body, false);
  if (!world) {
    input->show_warnings();
    if (const auto scale = scale_finding(input->level(), body, options.level.scale, nullptr))
      warn(options.level.path + ": " + scale->message);
    return failure(world);
  }
  const LevelFigures figures = world->figures();
  const Diagnosis diagnosis = diagnose(input->file(), *world, body, options.level.scale);
  const std::vector<std::string> warnings = warnings_of(diagnosis);

  const auto [low, high] = world->bounds();
  Answer answer{fmt::format(
      "{}: {:.1f} m² of floor in {} {}, from {} to {}\nSkeleton: edges {}, radius {:.1f} m, diameter {:.1f} m\n",
      options.level.path, figures.area, figures.islands, figures.islands == 1 ? "island" : "islands",
      shown(low, world->level()), shown(high, world->level()), figures.skeleton_edges, figures.radius,
      figures.diameter)};
  answer.json.set("area", JsonText::rounded(figures.area)).set("islands", JsonText::number(figures.islands));
  for (const std::string& choice : input->file().choices) answer.summary += "Chosen: " + choice + "\n";
  describe_surfaces(world->level(), answer);
  for (const std::string& warning : warnings) answer.summary += "Warning: " + warning + "\n";
  if (warnings.empty()) answer.summary += "No warnings.\n";
  if (options.report) {
    const auto written = write_file(*options.report, check_report(input->file(), *world, body, diagnosis));
    if (!written) return failure(written);
    answer.summary += "Wrote " + *options.report + "\n";
  }
  const auto gap_text = [](const Gap& gap) {
    return JsonText::object().set("position", JsonText::point(gap.position)).set("width", JsonText::rounded(gap.width));
  };
  answer.json.set("skeleton_edges", JsonText::number(figures.skeleton_edges))
      .set("radius", JsonText::rounded(figures.radius))
      .set("diameter", JsonText::rounded(figures.diameter))
      .set("low", JsonText::point(low))
      .set("high", JsonText::point(high))
      .set("gaps", JsonText::list_of(diagnosis.gaps, gap_text))
      .set("choices", JsonText::list_of(input->file().choices, JsonText::string))
      .set("warnings", JsonText::list_of(warnings, JsonText::string))
      .set("findings", JsonText::list_of(diagnosis.findings, finding_text))
      .set("counts", finding_counts_text(diagnosis));
  return answer;
}

}  // namespace

Command define_check(Flags& flags) { return command_of(flags, add_check_flags, run_check); }

}  // namespace skulk::cli
