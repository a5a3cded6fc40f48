#include "analysis/compare/comparison_text.h"
#include "commands.h"
#include "formats/files.h"
#include "formats/trace_reader.h"
#include "inputs.h"
#include "progress.h"

namespace skulk::cli {
namespace {

struct CompareOptions {
  std::vector<std::string> traces;
  ComparisonDef def;
  std::optional<std::string> level_path;
  LevelOptions level;
  std::optional<std::string> report;
};

void add_compare_flags(Flags& flags, CompareOptions& options) {
  flags.words("TRACE", "FILE", options.traces, "The traces of sides A and B; or one, for its humans and its bots");
  flags.number("--cell", options.def.cell, "Metres along the squares of floor in which time is counted");
  flags.number("--full-health", options.def.full_health, "By default, what most lives in a trace start with");
  flags.word("--report", "FILE", options.report, "Write one HTML page with the maps and tables");
  for (std::size_t number = 0; number < 2; ++number) {
    SideDef& side = options.def.sides[number];
    const std::string flag = number == 0 ? "--a" : "--b";
    flags.group(number == 0 ? "Side A" : "Side B");
    flags.words(flag + "-trace", "FILE", side.paths, "Another trace for this side; may be repeated");
    flags.words(flag + "-role", "ROLE", side.roles, "Count only this role; may be repeated");
    flags.words(flag + "-agent", "NAME", side.agents, "Count only this agent; may be repeated");
    flags.number(flag + "-from", side.from, "Count from so many seconds into each round");
    flags.number(flag + "-to", side.to, "Count until just before so many seconds");
  }
  flags.group("Level");
  flags.word("--level", "FILE", options.level_path,
             "The level to draw under the maps, which also says which way is up");
  define_level_reading(flags, options.level);
  define_up(flags, options.level, "Which way is up in the traces, and in a level that is a mesh", "");
}

Result<ComparisonDef> chosen_sides(const CompareOptions& options) {
  ComparisonDef def = options.def;
  auto& [first, second] = def.sides;
  if (options.traces.size() > 2) return failure("give one or two traces; add more with --a-trace and --b-trace");
  for (std::size_t side = 0; side < options.traces.size(); ++side)
    def.sides[side].paths.insert(def.sides[side].paths.begin(), options.traces[side]);
  if (first.paths.empty()) return failure("give two traces, or one that has humans and bots");
  if (second.paths.empty()) {
    second.paths = first.paths;
    if (!first.filtered() && !second.filtered()) {
      first.roles = {"human"};
      second.roles = {"bot"};
    }
  }
  for (SideDef& side : def.sides)
    for (std::string& role : side.roles) role = lower_case(role);
  if (options.level.up) def.up = {*options.level.up, "--up says"};
  return def;
}

Result<void> check_comparison_report(const std::string& report, const ComparisonDef& def,
                                     const std::optional<LevelInput>& level) {
  std::vector<Output> taken;
  for (const SideDef& side : def.sides) {
    for (const std::string& path : side.paths) {
      taken.push_back({"a trace", path});
      if (const auto events = find_events(path).value_or(std::nullopt)) taken.push_back({"a trace's events", *events});
    }
  }
  const std::vector<Output> outputs{{"--report", report}};
  return level ? level->check_outputs(outputs, taken) : check_outputs(outputs, taken);
}

Result<Comparison> compare_with_progress(const ComparisonDef& def) {
  Progress progress("Reading", 1);
  return compare_traces(def, [&](double share) { progress.reach(share); });
}

/// Whether most of a side's places are beyond the level, as when it is another or has another scale.
bool is_off_level(const PlaySide& side, const World& world) {
  constexpr double margin = 3;  // Metres. One may jump above the highest floor.
  const auto [low, high] = world.bounds();
  std::size_t outside = 0;
  for (const Vec3 at : side.places) {
    const bool above_low = at.x > low.x - margin && at.y > low.y - margin && at.z > low.z - margin;
    outside += above_low && at.x < high.x + margin && at.y < high.y + margin && at.z < high.z + margin ? 0 : 1;
  }
  return 2 * outside > side.places.size();
}

Result<Answer> run_compare(const CompareOptions& options) {
  auto def = chosen_sides(options);
  if (!def) return failure(def);
  std::optional<LevelInput> input;
  if (options.level_path) {
    LevelOptions reading = options.level;
    reading.path = *options.level_path;
    auto opened = LevelInput::open(reading);
    if (!opened) return failure(opened);
    opened->show_warnings();
    def->up = {opened->level().up, "it is in the level"};
    input = std::move(*opened);
  } else if (options.level.scale != 1) {
    warn("--scale is ignored: it is for --level, and traces are in metres");
  }
  if (options.report)
    if (const auto checked = check_comparison_report(*options.report, *def, input); !checked) return failure(checked);
  std::optional<World> world;
  if (input && options.report) {
    auto baked = input->world(input->path_body(), false);
    if (!baked) return failure(baked);
    world = std::move(*baked);
  }
  auto comparison = compare_with_progress(*def);
  if (!comparison) return failure(comparison);
  if (world && (is_off_level(comparison->sides[0], *world) || is_off_level(comparison->sides[1], *world)))
    comparison->warnings.emplace_back("most of a side lies outside the level; are --level, --scale and --up right?");
  for (const std::string& warning : comparison->warnings) warn(warning);
  Answer answer{comparison_summary(*comparison), comparison_text(*comparison)};
  if (!options.report) return answer;
  const auto page = comparison_report(*comparison, input ? &input->level() : nullptr, world ? &*world : nullptr);
  if (const auto written = write_file(*options.report, page); !written) return failure(written);
  answer.summary += "Wrote " + *options.report + "\n";
  return answer;
}

}  // namespace

Command define_compare(Flags& flags) { return command_of(flags, add_compare_flags, run_compare); }

}  // namespace skulk::cli
