#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "analysis/report.h"
#include "analysis/routes.h"
#include "commands.h"
#include "core/failure.h"
#include "formats/files.h"
#include "formats/trace_writer.h"
#include "progress.h"

namespace skulk::cli {
namespace {

constexpr int most_guards = 10'000;

/// Refuses outputs that would overwrite the level or each other, or that cannot be written, before any long work.
Result<void> check_outputs(const PatrolOptions& options) {
  std::vector<std::pair<std::string, std::string>> files{{"the level", options.level.path}};
  if (options.trace)
    files.insert(files.end(), {{"--trace", *options.trace}, {"the trace's events", events_path(*options.trace)}});
  if (options.report) files.emplace_back("--report", *options.report);
  if (options.routes) files.emplace_back("--export-routes", *options.routes);
  for (std::size_t file = 1; file < files.size(); ++file) {
    const auto& [role, path] = files[file];
    if (path.empty()) return failure(role + " needs the name of a file");
    for (std::size_t other = 0; other < file; ++other)
      if (same_file(path, files[other].second))
        return failure(fmt::format("{}: {} would overwrite {}", path, role, files[other].first));
    if (auto checked = role.starts_with("--") ? check_writable(path) : Result<void>(); !checked) return checked;
  }
  return {};
}

Result<void> export_routes(const std::string& path, const OpenLevel& opened, const RoundDef& def,
                           const PatrolRecord& record) {
  Level level = opened.file.level;
  level.guards.resize(record.tracks.size());
  for (std::size_t guard = 0; guard < level.guards.size(); ++guard) {
    if (level.guards[guard].post || !level.guards[guard].route.empty()) continue;
    auto orders = route_from_track(opened.world, def.director.body, record.tracks[guard]);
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

}  // namespace

Result<Answer> run(const PatrolOptions& options) {
  RoundDef def = options.round;
  auto done = check_limits({{"--guards", static_cast<double>(options.guards.value_or(1)), 1, most_guards},
                            {"--rounds", static_cast<double>(options.rounds), 1, 1e6},
                            {"--seconds", def.seconds, standard_tick, 1e6},
                            {"--range", options.range.value_or(1), 0.1, 10'000},
                            {"--radius", def.director.body.radius, 0, 100},
                            {"--speed", def.director.body.speed, 0.01, 1000},
                            {"--turn-rate", def.director.body.turn_rate, 1, 100'000},
                            {"--angle", def.director.body.view_angle, 10, 360}})
                  .and_then([&] { return check_outputs(options); });
  if (!done) return failure(done);
  const auto level = open_level(options.level, {{def.director.body}});
  if (!level) return failure(level);
  def.orders = level->file.level.guards;
  if (def.orders.size() > most_guards)
    return failure(fmt::format("{}: the level has orders for more than {} guards", options.level.path, most_guards));
  def.guards = options.guards.value_or(def.orders.empty() ? def.guards : static_cast<int>(def.orders.size()));
  def.director.body.view_range = options.range.value_or(std::max(standard_range(level->world), 0.1));

  const auto record = play(options, level->world, def);
  if (!record) return failure(record);
  if (options.routes) done = export_routes(*options.routes, *level, def, *record);
  if (done && options.report)
    done = write_file(*options.report, patrol_report(level->file.level, level->world, def, *record));
  if (!done) return failure(done);
  Answer answer = describe(options, def, *record);
  answer.warnings = level->file.warnings;
  if (record->cells.centres.empty())
    answer.warnings.emplace_back(
        "no centre of a measuring cell is 0.5 m from every wall, so nothing was measured; check the level's scale");
  return answer;
}

}  // namespace skulk::cli
