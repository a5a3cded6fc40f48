#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "analysis/report.h"
#include "analysis/routes.h"
#include "commands.h"
#include "formats/files.h"
#include "formats/trace_writer.h"
#include "games/patrol_round.h"
#include "inputs.h"
#include "progress.h"

namespace skulk::cli {
namespace {

constexpr int most_guards = 10'000;

struct PatrolOptions {
  LevelOptions level;
  BodyChanges body;
  RoundDef round;  ///< All but the body, the count of guards and their orders.

  std::optional<int> guards;
  std::optional<double> range;
  int rounds = 1;
  std::optional<std::string> trace;
  std::optional<std::string> report;
  std::optional<std::string> routes;
};

void define_weights(Flags& flags, PatrolDef& def) {
  const char* const stale = "Weight: prefer what is stale";
  const char* const near = "Weight: prefer what is near";
  const char* const apart = "Weight: prefer what is far from other guards";
  flags.group("Methods (weights run from 0 to 1)");
  flags.number("--surprise", def.lookahead.surprise, "lookahead: 0 is steady, 1 is hard to predict");
  flags.number("--grid-cell-size", def.grid.cell_size, "Metres");
  flags.number("--grid-staleness", def.grid.staleness, stale);
  flags.number("--grid-distance", def.grid.distance, near);
  flags.number("--grid-separation", def.grid.separation, apart);
  flags.choice("--roadmap-choice", def.roadmap.choice, {"best_route", "best_segment"},
               "Plan a route, or only a destination");
  flags.number("--roadmap-segment-length", def.roadmap.segment_length, "Metres at most");
  flags.number("--roadmap-staleness", def.roadmap.staleness, stale);
  flags.number("--roadmap-distance", def.roadmap.distance, near);
  flags.number("--roadmap-separation", def.roadmap.separation, apart);
  flags.number("--roadmap-guard-portion", def.roadmap.guard_portion,
               "Weight: prefer segments that nobody plans to pass");
  flags.number("--roadmap-connectivity", def.roadmap.connectivity, "Weight: prefer junctions");
  flags.number("--roadmap-max-route", def.roadmap.max_route, "The longest route, as a share of the level's diameter");
  flags.choice("--roadmap-passing-guards", def.roadmap.passing_guards, {"actual", "max"},
               "Count those who plan to pass by their share, or in full");
  flags.number("--vismesh-staleness", def.vismesh.staleness, stale);
  flags.number("--vismesh-area", def.vismesh.area, "Weight: prefer large pieces");
  flags.number("--vismesh-distance", def.vismesh.distance, near);
  flags.number("--vismesh-separation", def.vismesh.separation, apart);
  flags.number("--vismesh-coverage-threshold", def.vismesh.coverage_threshold,
               "The share of the floor seen at which it starts afresh");
  flags.number("--vismesh-update-interval", def.vismesh.update_interval, "Seconds");
  flags.choice("--vismesh-inheritance", def.vismesh.inheritance, {"largest_overlap", "stalest", "average"},
               "Which old piece gives a new one its staleness");
  flags.toggle("--vismesh-keep-staleness", def.vismesh.keep_staleness,
               "Remember across a fresh start when each part was seen");
}

void add_patrol_flags(Flags& flags, PatrolOptions& options) {
  DirectorDef& def = options.round.director;
  define_level(flags, options.level);
  flags.choice("--method", def.patrol.method, {method_names.begin(), method_names.end()},
               "How the guards choose where to go");
  flags.number("--guards", options.guards, "How many; by default as many as the level has orders for, or else 4");
  flags.number("--range", options.range, "Of sight, in metres; by default a tenth of the level's longer side");
  flags.number("--seconds", options.round.seconds, "The length of a round");
  flags.number("--rounds", options.rounds, "How many to play and average");
  flags.number("--seed", def.seed, "The same seed gives the same rounds");
  flags.word("--report", "FILE", options.report, "Write an HTML report with a heat map and a replay");
  flags.word("--trace", "FILE", options.trace, "Write every pose as CSV, and the events beside it");
  flags.word("--export-routes", "FILE", options.routes,
             "Write the level with the first round's patrol as repeating routes");
  flags.toggle("--no-avoidance", def.avoidance, "Let guards walk through each other", false);
  define_body(flags, options.body, true);
  define_weights(flags, def.patrol);
}

std::vector<Output> outputs_of(const PatrolOptions& options) {
  std::vector<Output> files;
  if (options.trace) files = {{"--trace", *options.trace}, {"the trace's events", events_path(*options.trace)}};
  if (options.report) files.push_back({"--report", *options.report});
  if (options.routes) files.push_back({"--export-routes", *options.routes});
  return files;
}

Result<void> export_routes(const std::string& path, const World& world, const RoundDef& def,
                           const PatrolRecord& record) {
  Level level = world.level();
  level.guards.resize(record.tracks.size());
  for (std::size_t guard = 0; guard < level.guards.size(); ++guard) {
    if (level.guards[guard].post || !level.guards[guard].route.empty()) continue;
    auto orders = route_from_track(world, def.director.body, record.tracks[guard]);
    if (!orders) return failure(orders);
    level.guards[guard] = std::move(*orders);
  }
  return save_level(path, level);
}

Answer describe(const PatrolOptions& options, const RoundDef& def, const PatrolRecord& record) {
  const PatrolMeasures& mean = record.mean;
  Answer answer{fmt::format("{}: {} {} by {}, seeing {:.1f} m, for {} {} of {:g} s ({} code)\n", options.level.path,
                            def.guards, def.guards == 1 ? "guard" : "guards", name_of(def.director.patrol.method),
                            def.director.body.view_range, options.rounds, options.rounds == 1 ? "round" : "rounds",
                            mean.seconds, vector_path()),
                with_measures(JsonText::object(), mean)};
  answer.summary += fmt::format(
      "  mean idleness   {:.1f} s\n  worst idleness  {:.1f} s\n  floor seen      {:.1f}%\n  coverage        {:.3f}\n"
      "  crowding        {:.1f}%\n  mean turn rate  {:.0f}°/s\n  blind spots     {}\n",
      mean.mean_idleness, mean.worst_idleness, 100 * mean.seen_share, mean.coverage, 100 * mean.crowding,
      mean.mean_turn_rate, record.blind_spots.size());
  if (mean.floor_share < 0.9995)
    answer.summary += fmt::format("  largest floor   {:.1f}% of the whole\n", 100 * mean.floor_share);
  answer.json.set("rounds", JsonText::number(options.rounds))
      .set("method", JsonText::string(name_of(def.director.patrol.method)))
      .set("guards", JsonText::number(def.guards))
      .set("range", JsonText::rounded(def.director.body.view_range))
      .set("vector_path", JsonText::string(vector_path()))
      .set("blind_spots", blind_spots_text(record));
  if (options.trace) answer.summary += "Trace: " + *options.trace + "\n";
  if (options.routes) answer.summary += "Routes: " + *options.routes + "\n";
  if (options.report) answer.summary += "Report: " + *options.report + "\n";
  return answer;
}

Result<PatrolRecord> play(const PatrolOptions& options, const World& world, const RoundDef& def) {
  std::optional<TraceWriter> trace;
  if (options.trace) {
    auto opened = TraceWriter::open(*options.trace);
    if (!opened) return failure(opened);
    trace.emplace(std::move(*opened));
  }
  Progress progress("Patrolling", options.rounds * (def.seconds / standard_tick + 1));
  auto record = record_patrol(world, def, options.rounds, [&](int round, const Moment& moment) {
    if (trace) trace->add(round, moment.time(), moment.guards, moment.events);
    progress.advance();
  });
  if (!record) return failure(options.level.path + ": " + record.error().message);
  if (const auto written = trace ? trace->commit() : Result<void>(); !written) return failure(written);
  return record;
}

Result<Answer> run_patrol(const PatrolOptions& options) {
  RoundDef def = options.round;
  auto done = check_limits({{"--guards", static_cast<double>(options.guards.value_or(1)), 1, most_guards},
                            {"--rounds", static_cast<double>(options.rounds), 1, 1e6},
                            {"--seconds", def.seconds, standard_tick, 1e6},
                            {"--range", options.range.value_or(1), 0.1, 10'000}});
  if (!done) return failure(done);
  const auto input = LevelInput::open(options.level);
  if (!input) return failure(input);
  if (done = input->check_outputs(outputs_of(options)); !done) return failure(done);
  input->show_warnings();
  const Level& level = input->level();
  Body& body = def.director.body;
  body = options.body.applied_to(input->body());
  const auto world = input->world(body, true);
  if (!world) return failure(world);
  def.orders = level.guards;
  if (def.orders.size() > most_guards)
    return input->blamed({fmt::format("the level has orders for more than {} guards", most_guards)});
  def.guards = options.guards.value_or(def.orders.empty() ? def.guards : static_cast<int>(def.orders.size()));
  // A range in the level's own body counts, unless it is only the default.
  if (body.view_range == Body{}.view_range) body.view_range = std::clamp(standard_range(*world), 0.1, 10'000.0);
  body.view_range = options.range.value_or(body.view_range);

  const auto record = play(options, *world, def);
  if (!record) return failure(record);
  if (options.routes) done = export_routes(*options.routes, *world, def, *record);
  if (done && options.report) done = write_file(*options.report, patrol_report(level, *world, def, *record));
  if (!done) return failure(done);
  if (record->cells.centres.empty())
    warn("no centre of a measuring cell is clear of the walls, so nothing was measured; check the level's scale");
  return describe(options, def, *record);
}

}  // namespace

Command define_patrol(Flags& flags) { return command_of(flags, add_patrol_flags, run_patrol); }

}  // namespace skulk::cli
