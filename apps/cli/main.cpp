// The grammar of the command line. CLI11 is slow to compile, so no other file includes it.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <functional>

#include "commands.h"
#include "core/failure.h"
#include "formats/text.h"

namespace skulk::cli {
namespace {

constexpr int bad_input = 2;

using Names = std::vector<std::string_view>;

std::size_t pick(const std::string& flag, const std::string& word, const Names& names) {
  const auto found = std::find(names.begin(), names.end(), word);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  const auto meant = likely_meant(word, names);
  throw CLI::ValidationError(flag + " " + in_quotes(word) + " is unknown; " +
                             (meant ? "did you mean " + in_quotes(*meant) + "? It" : "it") + " is one of " +
                             joined(names, ", "));
}

/// `names` are in the order of the enumeration.
template <typename Enum>
void add_choice(CLI::App& command, const std::string& flag, Enum& value, const Names& names, const std::string& help) {
  const auto set = [&value, flag, names](const std::string& word) {
    value = static_cast<Enum>(pick(flag, word, names));
  };
  command.add_option_function<std::string>(flag, set, help)
      ->type_name(joined(names, "|"))
      ->default_str(std::string(names[static_cast<std::size_t>(value)]));
}

/// In decimal only, and whole if the type is.
template <typename Number>
Number read_number(const std::string& flag, const std::string& word) {
  if constexpr (std::is_integral_v<Number>) {
    Number number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc() && end == word.data() + word.size()) return number;
    throw CLI::ValidationError(flag + " is " + in_quotes(word) + ", which is not a whole number in its range");
  } else {
    const auto number = parse_number(word);
    if (number && std::isfinite(*number)) return *number;
    throw CLI::ValidationError(flag + " is " + in_quotes(word) + ", which is not a finite number");
  }
}

template <typename Number>
CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<Number>& value,
                        const std::string& help) {
  const auto set = [&value, flag](const std::string& word) { value = read_number<Number>(flag, word); };
  return command.add_option_function<std::string>(flag, set, help)->type_name("NUMBER");
}

template <typename Number>
CLI::Option* add_number(CLI::App& command, const std::string& flag, Number& value, const std::string& help) {
  const auto set = [&value, flag](const std::string& word) { value = read_number<Number>(flag, word); };
  return command.add_option_function<std::string>(flag, set, help)
      ->type_name("NUMBER")
      ->default_str(text(static_cast<double>(value)));
}

CLI::Option* add_text(CLI::App& command, const std::string& flag, std::optional<std::string>& value, const char* kind,
                      const std::string& help) {
  return command
      .add_option_function<std::string>(
          flag, [&value](const std::string& word) { value = word; }, help)
      ->type_name(kind);
}

void add_level(CLI::App& command, LevelOptions& level) {
  command.add_option("LEVEL", level.path, "Skulk's JSON, the thesis simulator's JSON or a Moving AI map")
      ->required()
      ->type_name("FILE");
  add_number(command, "--scale", level.scale, "Metres per unit of the file");
  add_choice(command, "--up", level.up, {"z", "y"}, "Which way is up in an OBJ or glTF file");
}

void define(CLI::App& command, CheckOptions& options) {
  add_level(command, options.level);
  add_number(command, "--radius", options.radius, "Metres; gaps too narrow for this body are listed");
}

void define(CLI::App& command, PathOptions& options) {
  add_level(command, options.level);
  auto* from = add_text(command, "--from", options.from, "X,Y[,Z]", "The start, in metres");
  auto* to = add_text(command, "--to", options.to, "X,Y[,Z]", "The goal");
  add_text(command, "--queries", options.queries, "FILE", "A CSV file with the columns from_x, from_y, to_x, to_y")
      ->excludes(from)
      ->excludes(to);
  add_number(command, "--radius", options.radius, "The body's radius in metres");
  const auto check_abilities = [](const std::string& list) {
    for (const std::string_view word : split(list, ','))
      pick("--can", std::string(word), {"walk", "crouch", "jump", "crawl"});
  };
  command
      .add_option_function<std::string>("--can", check_abilities,
                                        "The body's abilities; a flat level asks only for walking")
      ->type_name("LIST");
}

void define(CLI::App& command, SeeOptions& options) {
  add_level(command, options.level);
  command.add_option("--from", options.from, "The eye, in metres")->required()->type_name("X,Y[,Z]");
  auto* to =
      add_text(command, "--to", options.to, "X,Y[,Z]", "Say whether this point is visible, instead of what area is");
  add_number(command, "--heading", options.view.heading, "Degrees from +x towards +y")->excludes(to);
  add_number(command, "--angle", options.view.angle, "Degrees across the view cone")->excludes(to);
  add_number(command, "--range", options.view.range, "Metres")->default_str("any")->excludes(to);
}

void define_weights(CLI::App& command, PatrolDef& def) {
  const char* const stale = "Weight: prefer what is stale";
  const char* const near = "Weight: prefer what is near";
  const char* const apart = "Weight: prefer what is far from other guards";
  command.option_defaults()->group("Methods (weights run from 0 to 1)");
  add_number(command, "--surprise", def.lookahead.surprise, "lookahead: 0 is steady, 1 is hard to predict");
  add_number(command, "--grid-cell-size", def.grid.cell_size, "Metres");
  add_number(command, "--grid-staleness", def.grid.staleness, stale);
  add_number(command, "--grid-distance", def.grid.distance, near);
  add_number(command, "--grid-separation", def.grid.separation, apart);
  add_choice(command, "--roadmap-choice", def.roadmap.choice, {"best_route", "best_segment"},
             "Plan a route, or only a destination");
  add_number(command, "--roadmap-segment-length", def.roadmap.segment_length, "Metres at most");
  add_number(command, "--roadmap-staleness", def.roadmap.staleness, stale);
  add_number(command, "--roadmap-distance", def.roadmap.distance, near);
  add_number(command, "--roadmap-separation", def.roadmap.separation, apart);
  add_number(command, "--roadmap-guard-portion", def.roadmap.guard_portion,
             "Weight: prefer segments that nobody plans to pass");
  add_number(command, "--roadmap-connectivity", def.roadmap.connectivity, "Weight: prefer junctions");
  add_number(command, "--roadmap-max-route", def.roadmap.max_route,
             "The longest route, as a share of the level's diameter");
  add_choice(command, "--roadmap-passing-guards", def.roadmap.passing_guards, {"actual", "max"},
             "Count those who plan to pass by their share, or in full");
  add_number(command, "--vismesh-staleness", def.vismesh.staleness, stale);
  add_number(command, "--vismesh-area", def.vismesh.area, "Weight: prefer large pieces");
  add_number(command, "--vismesh-distance", def.vismesh.distance, near);
  add_number(command, "--vismesh-separation", def.vismesh.separation, apart);
  add_number(command, "--vismesh-coverage-threshold", def.vismesh.coverage_threshold,
             "The share of the floor seen at which it starts afresh");
  add_number(command, "--vismesh-update-interval", def.vismesh.update_interval, "Seconds");
  add_choice(command, "--vismesh-inheritance", def.vismesh.inheritance, {"largest_overlap", "stalest", "average"},
             "Which old piece gives a new one its staleness");
  command.add_flag("--vismesh-keep-staleness", def.vismesh.keep_staleness,
                   "Remember across a fresh start when each part was seen");
}

void define(CLI::App& command, PatrolOptions& options) {
  DirectorDef& def = options.round.director;
  add_level(command, options.level);
  add_choice(command, "--method", def.patrol.method, {method_names.begin(), method_names.end()},
             "How the guards choose where to go");
  add_number(command, "--guards", options.guards,
             "How many; by default as many as the level has orders for, or else 4");
  add_number(command, "--range", options.range, "Of sight, in metres; by default a tenth of the level's longer side");
  add_number(command, "--seconds", options.round.seconds, "The length of a round");
  add_number(command, "--rounds", options.rounds, "How many to play and average");
  add_number(command, "--seed", def.seed, "The same seed gives the same rounds");
  add_text(command, "--report", options.report, "FILE", "Write an HTML report with a heat map and a replay");
  add_text(command, "--trace", options.trace, "FILE", "Write every pose as CSV, and the events beside it");
  add_text(command, "--export-routes", options.routes, "FILE",
           "Write the level with the first round's patrol as repeating routes");
  command.option_defaults()->group("Bodies");
  add_number(command, "--radius", def.body.radius, "Metres");
  add_number(command, "--speed", def.body.speed, "Metres a second");
  add_number(command, "--turn-rate", def.body.turn_rate, "Degrees a second");
  add_number(command, "--angle", def.body.view_angle, "Degrees across the view cone");
  define_weights(command, def.patrol);
}

void define(CLI::App& command, GenerateOptions& options) {
  command.add_option("-o,--output", options.output, "The level to write")->required()->type_name("FILE");
  add_number(command, "--seed", options.def.seed, "The same seed gives the same level");
  add_number(command, "--columns", options.def.columns, "Of rooms, each on a plot of 10 by 10 m");
  add_number(command, "--rows", options.def.rows, "Of rooms");
}

int refuse(const std::string& message) {
  std::fprintf(stderr, "skulk: %s\n", message.c_str());
  return bad_input;
}

int show(const Result<Answer>& answer, bool json) {
  if (!answer) return refuse(answer.error().message);
  for (const std::string& warning : answer->warnings) std::fprintf(stderr, "skulk: warning: %s\n", warning.c_str());
  const std::string text = json ? answer->json.text() + "\n" : answer->summary;
  if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) return refuse("cannot write the answer");
  return 0;
}

int run_program(int count, char** words) {
  CLI::App program("Guards who patrol any level, with no waypoints.", "skulk");
  program.set_version_flag("--version", "skulk " SKULK_VERSION);
  program.require_subcommand(0, 1);
  bool json = false;
  std::function<Result<Answer>()> chosen;
  Names names;
  const auto add_command = [&]<typename Options>(const char* name, Options defaults, const char* purpose) {
    const auto options = std::make_shared<Options>(std::move(defaults));
    CLI::App& command = *program.add_subcommand(name, purpose);
    command.option_defaults()->take_last();
    command.add_flag("--json", json, "Print one JSON object");
    define(command, *options);
    command.final_callback([&chosen, options] { chosen = [options] { return run(*options); }; });
    names.emplace_back(name);
  };
  add_command("check", CheckOptions{}, "Measure a level and list what is wrong with it");
  add_command("path", PathOptions{}, "Find shortest paths");
  add_command("see", SeeOptions{}, "Say what can be seen from a point");
  add_command("patrol", PatrolOptions{}, "Let guards patrol a level, and measure how well they do");
  add_command("generate", GenerateOptions{}, "Make a level of rooms and corridors from a seed");
  try {
    if (count > 1 && words[1][0] != '-') pick("the command", words[1], names);
    program.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return error.get_exit_code() == 0 ? program.exit(error) : refuse(error.what());
  }
  return chosen ? show(chosen(), json) : refuse("give a command: " + joined(names, ", ") + ". --help says more");
}

}  // namespace
}  // namespace skulk::cli

int main(int count, char** words) try { return skulk::cli::run_program(count, words); } catch (const std::bad_alloc&) {
  std::fputs("skulk: there is not enough memory for this level with these settings\n", stderr);
  return skulk::cli::bad_input;
} catch (const std::exception& error) {
  std::fprintf(stderr, "skulk: %s\n", error.what());
  return skulk::cli::bad_input;
}
