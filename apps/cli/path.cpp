#include <fmt/core.h>

#include <array>

#include "commands.h"
#include "core/failure.h"
#include "formats/queries.h"
#include "progress.h"
#include "world/world_data.h"

namespace skulk::cli {
namespace {

/// With fewer queries than this, searching for each is quicker than baking an index.
constexpr std::size_t queries_worth_an_index = 500;

const char* name_of(PathStatus status) {
  constexpr std::array<const char*, 3> names = {"complete", "partial", "none"};
  return names[static_cast<std::size_t>(status)];
}

JsonText outcome_text(const Path& path) {
  return JsonText::object()
      .set("status", JsonText::string(name_of(path.status)))
      .set("length", JsonText::rounded(path.length));
}

Answer describe(const Path& path, double radius) {
  Answer answer{fmt::format("{}: {:.3f} m\n", name_of(path.status), path.length), outcome_text(path)};
  if (path.status == PathStatus::partial)
    answer.summary += "The goal is out of reach; this ends as near to it as the body can get.\n";
  if (path.status == PathStatus::none)
    answer.summary = fmt::format("none: a body of radius {} m cannot stand at the start\n", radius);
  constexpr std::size_t most_shown = 24;
  for (std::size_t index = 0; index < path.points.size(); ++index) {
    if (index + 1 < most_shown || index + 1 == path.points.size()) {
      answer.summary += "  " + shown(path.points[index]) + "\n";
    } else if (index + 1 == most_shown) {
      answer.summary += fmt::format("  ... {} more; --json gives them all\n", path.points.size() - most_shown);
    }
  }
  const auto step_text = [&](const PathStep& step) {
    return JsonText::object()
        .set("ability", JsonText::string(step.ability == Ability::walk ? "walk" : "link"))
        .set("from", JsonText::point(path.points[step.first]))
        .set("to", JsonText::point(path.points[step.last]));
  };
  answer.json.set("points", JsonText::list_of(path.points, JsonText::point))
      .set("steps", JsonText::list_of(path.steps, step_text));
  return answer;
}

Answer answer_all(Pathfinder& finder, const std::vector<Segment>& queries) {
  Answer answer{"status,length\n"};
  JsonText paths = JsonText::list();
  Progress progress("Finding paths", static_cast<double>(queries.size()));
  Path path;
  for (const auto& [from, to] : queries) {
    if (!finder.find(from, to, path)) path = {};  // An end that is off the floor.
    answer.summary += fmt::format("{},{:.6f}\n", name_of(path.status), path.length);
    paths.add(outcome_text(path));
    progress.advance();
  }
  answer.json.set("paths", paths);
  return answer;
}

Result<std::vector<Segment>> gather_queries(const PathOptions& options) {
  if (options.queries) return load_queries(*options.queries);
  if (!options.from || !options.to) return failure("path needs --from and --to, or --queries");
  const auto from = parse_point("--from", *options.from);
  if (!from) return failure(from);
  return parse_point("--to", *options.to).map([&](Vec3 to) { return std::vector<Segment>{{*from, to}}; });
}

}  // namespace

Result<Answer> run(const PathOptions& options) {
  if (const auto checked = check_limits({{"--radius", options.radius, 0, largest_radius}}); !checked)
    return failure(checked);
  const auto queries = gather_queries(options);
  if (!queries) return failure(queries);
  const auto level = open_level(options.level, {{Body{options.radius}}, queries->size() >= queries_worth_an_index});
  if (!level) return failure(level);
  auto finder = Pathfinder::create(level->world, {Body{options.radius}});
  if (!finder) return failure(finder);
  Path path;
  if (!options.queries) {
    const auto found = finder->find(queries->front().from, queries->front().to, path);
    if (!found) return failure(options.level.path + ": " + found.error().message);
  }
  Answer answer = options.queries ? answer_all(*finder, *queries) : describe(path, options.radius);
  answer.warnings = level->file.warnings;
  return answer;
}

}  // namespace skulk::cli
