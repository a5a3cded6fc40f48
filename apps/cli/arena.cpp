#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/arena/arena_report.h"
#include "analysis/arena/arena_trace.h"
#include "analysis/arena/decisions.h"
#include "analysis/arena/schooling.h"
#include "arena_players.h"
#include "arena_summary.h"
#include "commands.h"
#include "formats/mind_file.h"
#include "formats/trace_reader.h"
#include "games/arena/ground.h"
#include "games/round.h"
#include "inputs.h"
#include "knowledge/combat/chronicle.h"
#include "tasks.h"

namespace skulk::cli {
namespace {

struct ArenaOptions {
  LevelOptions level;
  PlayerOptions players;
  std::optional<std::string> rules;
  std::vector<std::string> lessons;
  bool layers = true;
  std::optional<double> seconds;
  int rounds = 1;
  std::uint64_t seed = 1;
  std::optional<int> threads;
  std::optional<std::string> trace;
  std::optional<std::string> report;
  int replay = 0;
  std::optional<int> explain;
  std::optional<double> explain_at;
};

void add_arena_flags(Flags& flags, ArenaOptions& options) {
  define_level(flags, options.level);
  define_players(flags, options.players);
  flags.word("--rules", "FILE", options.rules, "The arena's numbers; it need give only those that it changes");
  flags.words("--learn", "FILE", options.lessons,
              "A trace whose human rows the bots' layers start from; it may be repeated");
  flags.toggle("--no-layers", options.layers, "Bots learn nothing, from the match or from people", false);
  flags.number("--seconds", options.seconds, "The length of a match; by default the rules'");
  flags.number("--rounds", options.rounds, "How many matches to play; the bots move on by a seat after each");
  flags.number("--seed", options.seed, "The same seed gives the same matches");
  flags.number("--threads", options.threads, "By default one for each core. The results are the same with any number");
  flags.word("--report", "FILE", options.report, "Write an HTML report with a replay");
  flags.word("--trace", "FILE", options.trace, "Write every pose as CSV, and the events beside it");
  flags.number("--replay", options.replay, "The round that is replayed and explained, counting from 0");
  flags.number("--explain", options.explain,
               "Show, axis by axis, each decision that changes what this bot does, from 0");
  flags.number("--explain-at", options.explain_at, "Show only the last such decision up to this many seconds");
}

Result<void> check_arena_flags(const ArenaOptions& options, const Contest& contest) {
  auto checked = check_limits({{"--seconds", contest.seconds, standard_tick, 36'000},
                               {"--rounds", static_cast<double>(options.rounds), 1, 100'000},
                               {"--threads", static_cast<double>(options.threads.value_or(1)), 1, 1024},
                               {"--replay", static_cast<double>(options.replay), 0, options.rounds - 1.0},
                               {"--explain", static_cast<double>(options.explain.value_or(0)), 0, contest.size() - 1.0},
                               {"--explain-at", options.explain_at.value_or(0), 0, contest.seconds}});
  if (!checked) return checked;
  if (options.explain_at && !options.explain) return failure("--explain-at needs --explain, to say which bot");
  if (options.explain && contest.players[*options.explain].seat.baseline)
    return failure(fmt::format("--explain {} names a baseline, which has no mind", *options.explain));
  return {};
}

Result<void> check_arena_outputs(const ArenaOptions& options, const LevelInput& input) {
  std::vector<Output> outputs;
  if (options.trace) outputs = {{"--trace", *options.trace}, {"the trace's events", events_path(*options.trace)}};
  if (options.report) outputs.push_back({"--report", *options.report});
  std::vector<Output> taken;
  if (options.rules) taken.push_back({"the rules", *options.rules});
  for (const std::string& lesson : options.lessons) {
    taken.push_back({"a trace to learn from", lesson});
    taken.push_back({"the events of a trace to learn from",
                     find_events(lesson).value_or(std::nullopt).value_or(events_path(lesson))});
  }
  for (const std::string& mind : options.players.minds)
    if (const auto contents = packet_bytes(mind)) {
      taken.push_back({"a mind", mind});
      for (const auto& [path, bytes] : combine_packets(mind, *contents).files)
        taken.push_back({"a mind's packet", path});
    }
  return input.check_outputs(outputs, taken);
}

/// What is kept of the matches besides their tallies.
struct Keepsakes {
  std::optional<ArenaTrace> trace;
  std::optional<ArenaReplay> replay;
  DecisionWatch decider;
  std::vector<Explanation> decisions;
};

void keep_moment(const ArenaOptions& options, const Contest& contest, int round, int tick, Match& match,
                 Keepsakes& kept) {
  if (kept.trace) kept.trace->add(contest, round, tick, match);
  if (round != options.replay) return;
  if (kept.replay) kept.replay->add(tick, match);
  const double time = tick * standard_tick;
  if (!options.explain || time > options.explain_at.value_or(time) + standard_tick / 2) return;
  const Explanation* decision = kept.decider.changed(match, contest.seat_of_player(*options.explain, round));
  if (decision == nullptr) return;
  if (options.explain_at) kept.decisions.clear();
  kept.decisions.push_back(by_players(*decision, contest, round));
  kept.decisions.back().time = time;  // A mind's own clock stops while its bot is dead.
}

Result<Standings> play_contest(const ArenaOptions& options, const Contest& contest, Keepsakes& kept) {
  use_threads(kept.trace ? 1 : options.threads.value_or(0));  // A trace's rounds are written in order.
  std::vector<Result<std::vector<ArenaTally>>> played(options.rounds);
  run_tasks("Fighting", played.size(), [&](std::size_t task) {
    const int round = static_cast<int>(task);
    played[task] = play_contest_round(
        contest, round, [&](int tick, Match& match) { keep_moment(options, contest, round, tick, match, kept); });
  });
  std::vector<std::vector<ArenaTally>> rounds;
  for (auto& round : played) {
    if (!round) return failure(round);
    rounds.push_back(std::move(*round));
  }
  return Standings(contest, rounds);
}

std::string choices_of(const Explanation& decision) {
  std::string words;
  for (const OptionScore& option : decision.options)
    if (option.chosen) words += fmt::format("{} {} {}", words.empty() ? "" : ",", option.channel, option.action);
  return words;
}

Answer describe_contest(const ArenaOptions& options, const Contest& contest, const Standings& standings,
                        const Keepsakes& kept, bool json) {
  const double seconds = contest.ticks() * standard_tick;
  Answer answer{"", with_standings(JsonText::object()
                                       .set("rounds", JsonText::number(options.rounds))
                                       .set("seconds", JsonText::rounded(seconds))
                                       .set("bots", JsonText::number(contest.size()))
                                       .set("commitment", JsonText::flag(options.players.commitment)),
                                   standings)};
  JsonText decisions = JsonText::list();
  for (const Explanation& decision : kept.decisions) {
    if (json) {
      decisions.add(
          JsonText::object().set("time", JsonText::rounded(decision.time)).set("options", options_text(decision)));
    } else {
      answer.summary += fmt::format("{} at {:.2f} s:{}\n{}\n", player_name(options.explain.value_or(0)), decision.time,
                                    choices_of(decision), decision.text());
    }
  }
  if (options.explain) answer.json.set("decisions", decisions);
  answer.summary +=
      fmt::format("{}: {} {}{}, for {} {} of {:g} s\n", options.level.path, contest.size(),
                  contest.size() == 1 ? "bot" : "bots", options.players.commitment ? "" : " with no commitment",
                  options.rounds, options.rounds == 1 ? "match" : "matches", seconds);
  answer.summary += standings_table(standings);
  if (options.trace) answer.summary += "Trace: " + *options.trace + "\n";
  if (options.report) answer.summary += "Report: " + *options.report + "\n";
  return answer;
}

void warn_of_scant_schooling(const Schooling& learnt, const Lore& lore) {
  constexpr double least_seconds = 60;
  constexpr double least_floor_share = 0.05;
  std::vector<float> people;
  lore.layers().read({std::array{LayerWeight{people_layer}}}, people);
  const auto used = std::count_if(people.begin(), people.end(), [](float seconds) { return seconds > 0; });
  const double share = static_cast<double>(used) / static_cast<double>(people.size());
  if (learnt.seconds < least_seconds || share < least_floor_share)
    warn(
        fmt::format("--learn has only {:.1f} s of people's play, on {:.1f}% of the floor. Bots keep to the floor that "
                    "people used, so they may hardly move",
                    learnt.seconds, 100 * share));
}

void describe_schooling(const Schooling& learnt, Answer& answer) {
  answer.json.set("learnt", JsonText::object()
                                .set("seconds", JsonText::rounded(learnt.seconds))
                                .set("seconds_off_floor", JsonText::rounded(learnt.seconds_off_floor))
                                .set("kills", JsonText::number(learnt.kills))
                                .set("deaths", JsonText::number(learnt.deaths))
                                .set("pickups", JsonText::number(learnt.pickups)));
  answer.summary += fmt::format(
      "Learnt from people: {:.0f} s of play, {} kills, {} deaths and {} pickups. Another {:.0f} s were over no "
      "floor.\n",
      learnt.seconds, learnt.kills, learnt.deaths, learnt.pickups, learnt.seconds_off_floor);
}

Result<Answer> run_arena(const ArenaOptions& options, bool json) {
  auto rules = options.rules ? load_rules(*options.rules) : standard_rules();
  if (!rules) return failure(rules);
  rules->layers = rules->layers && options.layers;
  if (!rules->layers && !options.lessons.empty())
    return failure(options.layers ? "--learn needs layers, which the rules turn off"
                                  : "--learn cannot go with --no-layers");
  auto players = deal_players(options.players, *rules);
  if (!players) return failure(players);
  Contest contest{nullptr, std::move(*players), options.seconds.value_or(rules->match_seconds), options.seed};
  if (const auto checked = check_arena_flags(options, contest); !checked) return failure(checked);
  const auto input = LevelInput::open(options.level);
  if (!input) return failure(input);
  if (const auto checked = check_arena_outputs(options, *input); !checked) return failure(checked);
  input->show_warnings();
  const auto world = bake_arena(input->level(), *rules, options.level.cell);
  if (!world) return input->blamed(world.error());
  const auto ground = make_arena_ground(*world, *rules);
  if (!ground) return input->blamed(ground.error());
  const auto schooled = std::make_shared<ArenaGround>(**ground);
  const auto learnt = learn_from_traces(options.lessons, *schooled);
  if (!learnt) return failure(learnt);
  if (!options.lessons.empty() && schooled->lore) warn_of_scant_schooling(*learnt, *schooled->lore);
  const auto reads_none = [](const Contestant& one) { return one.seat.baseline || one.seat.difficulty.layers == 0; };
  if (!options.lessons.empty() && std::all_of(contest.players.begin(), contest.players.end(), reads_none))
    warn("--learn changes nothing, as the baseline and bots of difficulty 1 read no layers");
  contest.ground = schooled;

  Keepsakes kept;
  if (options.report) kept.replay.emplace(contest, options.replay);
  if (options.trace) {
    auto opened = ArenaTrace::open(*options.trace);
    if (!opened) return failure(opened);
    kept.trace.emplace(std::move(*opened));
  }
  const auto standings = play_contest(options, contest, kept);
  if (!standings) return failure(standings);
  auto written = kept.trace ? kept.trace->commit() : Result<void>();
  if (written && options.report && kept.replay)
    written = write_file(*options.report, arena_report(input->level(), contest, *standings, *kept.replay));
  if (!written) return failure(written);
  Answer answer = describe_contest(options, contest, *standings, kept, json);
  answer.json.set("layers", JsonText::flag(rules->layers));
  if (!options.lessons.empty()) describe_schooling(*learnt, answer);
  return answer;
}

}  // namespace

Command define_arena(Flags& flags, const bool& json) {
  const auto options = std::make_shared<ArenaOptions>();
  add_arena_flags(flags, *options);
  return [options, &json] { return run_arena(*options, json); };
}

}  // namespace skulk::cli
