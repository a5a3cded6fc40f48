#include <fmt/core.h>

#include "commands.h"
#include "formats/event_words.h"
#include "inputs.h"
#include "progress.h"
#include "replay_trace.h"

namespace skulk::cli {
namespace {

struct ReplayOptions {
  std::string recording;
  std::vector<std::string> levels;
  LevelOptions reading;
  std::optional<std::size_t> ticks;
  std::optional<std::string> trace;
};

void add_replay_flags(Flags& flags, ReplayOptions& options) {
  flags.word("RECORDING", "FILE", options.recording, "What Director::start_recording wrote").required = true;
  flags.words("LEVEL", "FILE", options.levels, "Each world that it was made in, unless it holds them; best a .skw");
  flags.number("--ticks", options.ticks, "Stop after so many");
  flags.word("--trace", "FILE", options.trace, "Write every pose as CSV, and the events beside it");
  define_level_reading(flags, options.reading);
  define_up(flags, options.reading, "Which way is up in an OBJ or glTF file", "y");
}

/// What came of a replay, beside what it knows itself.
struct ReplayTally {
  static constexpr std::size_t most_listed = 10;

  ReplayCast cast;
  std::size_t events = 0;
  std::size_t refused = 0;
  std::vector<std::pair<std::size_t, std::string>> refusals;  ///< The first, each with the tick that it led up to.
  std::optional<double> difference_time;                      ///< The director's, as that tick began.
};

Result<Replay> open_replay(const ReplayOptions& options) {
  const auto bytes = read_file(options.recording);
  if (!bytes) return failure(bytes);
  ReplayDef def{.restore_world = restore_world};
  std::vector<Output> outputs;
  if (options.trace) outputs = {{"--trace", *options.trace}, {"the trace's events", events_path(*options.trace)}};
  if (const auto checked = check_outputs(outputs, {{"the recording", options.recording}}); !checked)
    return failure(checked);
  for (const std::string& path : options.levels) {
    LevelOptions reading = options.reading;
    reading.path = path;
    const auto input = LevelInput::open(reading);
    if (!input) return failure(input);
    if (const auto checked = input->check_outputs(outputs); !checked) return failure(checked);
    input->show_warnings();
    const auto world = input->file().world ? *input->file().world : input->bake_for({}, true);
    if (!world) return failure(world);
    def.worlds.push_back(*world);
  }
  return Replay::create(std::as_bytes(std::span(*bytes)), def).map_error([&](const Error& error) {
    return Error{options.recording + ": " + error.message};
  });
}

Result<ReplayTally> play_recording(Replay& replay, const ReplayOptions& options) {
  std::optional<TraceFiles> files;
  if (options.trace) {
    auto opened = TraceFiles::open(*options.trace, "", stealth_event_columns);
    if (!opened) return failure(opened);
    files.emplace(std::move(*opened));
  }
  ReplayTally tally;
  Narrator narrator(replay.world().level());
  const std::size_t ticks = replay.figures().ticks;
  Progress progress("Replaying", static_cast<double>(std::min(ticks, options.ticks.value_or(ticks))));
  tally.cast.meet(replay.director());
  while (!replay.finished() && replay.tick() != options.ticks) {
    const double time = replay.director().time();
    const std::size_t tick = replay.tick() + 1;
    if (const auto stepped = replay.step(); !stepped)
      return failure(options.recording + ": " + stepped.error().message);
    progress.advance();
    tally.cast.meet(replay.director());
    for (const Error& refusal : replay.refusals())
      if (++tally.refused <= ReplayTally::most_listed) tally.refusals.emplace_back(tick, refusal.message);
    if (replay.first_difference() == tick) tally.difference_time = time;
    if (replay.director().time() == time) continue;  // There was no step, or it was refused.
    tally.events += replay.director().events().size();
    if (files) trace_replay(replay, time - replay.figures().start, tally.cast, narrator, *files);
  }
  if (const auto committed = files ? files->commit() : Result<void>(); !committed) return failure(committed);
  return tally;
}

void add_agents(const Replay& replay, const ReplayCast& cast, Answer& answer) {
  JsonText agents = JsonText::list();
  std::array<std::size_t, alert_words.size()> states{};
  for (std::size_t role = 0; role < role_words.size(); ++role) {
    for (const AgentId agent : replay.director().agents(static_cast<Role>(role))) {
      JsonText one = JsonText::object();
      one.set("agent", JsonText::string(cast.name(agent)))
          .set("role", JsonText::string(role_words[role]))
          .set("position", JsonText::point(replay.pose(agent)->position));
      if (const auto awareness = replay.director().awareness(agent)) {
        one.set("state", JsonText::string(word_for(awareness->state, alert_words)));
        states[static_cast<std::size_t>(awareness->state)] += static_cast<Role>(role) == Role::guard ? 1 : 0;
      }
      agents.add(one);
    }
  }
  answer.json.set("agents", agents);
  std::string guards;
  for (std::size_t state = 0; state < states.size(); ++state)
    if (states[state] > 0)
      guards += fmt::format("{}{} {}", guards.empty() ? "" : ", ", states[state], alert_words[state]);
  answer.summary += "Guards at the end: " + (guards.empty() ? "none" : guards) + "\n";
}

void add_refusals(const ReplayTally& tally, Answer& answer) {
  if (tally.refused > 0) answer.summary += fmt::format("Calls that the director refused: {}\n", tally.refused);
  JsonText refusals = JsonText::list();
  for (const auto& [tick, message] : tally.refusals) {
    answer.summary += fmt::format("  tick {}, {}\n", tick, message);
    refusals.add(JsonText::object()
                     .set("tick", JsonText::number(static_cast<double>(tick)))
                     .set("message", JsonText::string(message)));
  }
  answer.json.set("refused", JsonText::number(static_cast<double>(tally.refused))).set("refusals", refusals);
}

Result<Answer> run_replay(const ReplayOptions& options) {
  auto replay = open_replay(options);
  if (!replay) return failure(replay);
  const RecordingFigures& figures = replay->figures();
  if (figures.cut_short) warn(options.recording + " was cut short, so it is played to its last whole piece");
  if (figures.host_sight) warn("the game cast its own rays, and Skulk's sight stands in for them");
  const auto tally = play_recording(*replay, options);
  if (!tally) return failure(tally);

  const auto count = [](std::size_t number) { return JsonText::number(static_cast<double>(number)); };
  const double seconds = replay->director().time() - figures.start;
  const std::optional<std::size_t> difference = replay->first_difference();
  Answer answer{fmt::format("Replayed {} of {} ticks, from {:.2f} s to {:.2f} s of the game, with {} events\n",
                            replay->tick(), figures.ticks, figures.start, figures.start + seconds, tally->events)};
  answer.summary += difference ? fmt::format("Tick {}, at {:.2f} s, is the first that differs from the recording\n",
                                             *difference, tally->difference_time.value_or(0))
                               : "Every tick is as it was recorded\n";
  answer.status = difference ? 1 : 0;
  answer.json.set("same", JsonText::flag(!difference))
      .set("ticks", count(replay->tick()))
      .set("recorded_ticks", count(figures.ticks))
      .set("start", JsonText::rounded(figures.start))
      .set("seconds", JsonText::rounded(seconds))
      .set("events", count(tally->events))
      .set("cut_short", JsonText::flag(figures.cut_short))
      .set("host_sight", JsonText::flag(figures.host_sight));
  if (difference) answer.json.set("first_difference", count(*difference));
  add_agents(*replay, tally->cast, answer);
  add_refusals(*tally, answer);
  if (options.trace) answer.summary += "Trace: " + *options.trace + "\n";
  return answer;
}

}  // namespace

Command define_replay(Flags& flags) { return command_of(flags, add_replay_flags, run_replay); }

}  // namespace skulk::cli
