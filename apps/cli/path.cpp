#include <fmt/core.h>

#include "formats/queries.h"
#include "inputs.h"
#include "path_answer.h"
#include "points.h"
#include "progress.h"

namespace skulk::cli {
namespace {

/// With fewer queries than this, searching for each is quicker than baking an index.
constexpr std::size_t queries_worth_an_index = 500;

struct Request {
  LevelOptions level;
  BodyChanges body;
  std::optional<Vec3> from;
  std::optional<Vec3> to;
  std::optional<std::string> queries;
};

void define(Flags& flags, Request& request) {
  define_level(flags, request.level);
  flags.group("Where");
  flags.add({"--from", "X,Y[,Z]", "The feet at the start, in metres",
             [&request](const std::string& word) { request.from = read_point("--from", word); }});
  flags.add({"--to", "X,Y[,Z]", "The goal",
             [&request](const std::string& word) { request.to = read_point("--to", word); }});
  flags
      .word("--queries", "FILE", request.queries,
            "A CSV file with the columns from_x, from_y, to_x, to_y, and perhaps from_z, to_z")
      .excludes = {"--from", "--to"};
  define_body(flags, request.body);
}

Result<void> ask(const World& world, Pathfinder& finder, const Segment& query, bool in_a_row, Path& path) {
  const auto from = as_feet(world, query.from);
  const auto to = as_feet(world, query.to);
  if (!from || !to) return failure(from ? to : from);
  auto found = finder.find(*from, *to, path);
  if (found || !in_a_row || (world.nearest_floor(*from) && world.nearest_floor(*to))) return found;
  path = {};
  return {};
}

Result<Answer> run(const Request& request) {
  if (!request.queries && (!request.from || !request.to)) return failure("path needs --from and --to, or --queries");
  const auto queries = request.queries ? load_queries(*request.queries, no_height) : std::vector<Segment>{};
  if (!queries) return failure(queries);
  const auto input = LevelInput::open(request.level);
  if (!input) return failure(input);
  input->show_warnings();
  Body body = input->body();
  if (input->level().flat()) body.radius = 0;
  body = request.body.applied_to(body);
  const auto world = input->world({body}, queries->size() >= queries_worth_an_index);
  if (!world) return failure(world);
  auto finder = Pathfinder::create(*world, {body});
  if (!finder) return input->blamed(finder.error());
  Path path;
  if (!request.queries) {
    if (const auto found = ask(*world, *finder, {*request.from, *request.to}, false, path); !found)
      return input->blamed(found.error());
    return describe(path, world->level(), body, {});
  }
  Answer answer{"status,length,seconds\n"};
  JsonText paths = JsonText::list();
  Progress progress("Finding paths", static_cast<double>(queries->size()));
  for (const Segment& query : *queries) {
    if (const auto found = ask(*world, *finder, query, true, path); !found) return input->blamed(found.error());
    answer.summary += fmt::format("{},{:.6f},{:.6f}\n", name_of(path.status), path.length, path.seconds);
    paths.add(outcome_text(path));
    progress.advance();
  }
  answer.json.set("paths", paths);
  return answer;
}

}  // namespace

Command define_path(Flags& flags) { return command_of(flags, define, run); }

}  // namespace skulk::cli
