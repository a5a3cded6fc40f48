#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "analysis/detect/detection.h"
#include "commands.h"
#include "formats/trace_files.h"

namespace skulk::cli {
namespace {

constexpr std::array<const char*, 3> basis_names{"none", "short", "windows"};
constexpr std::array<const char*, 3> label_names{"", "human", "bot"};
constexpr std::size_t reasons_shown = 2;

struct DetectOptions {
  std::vector<std::string> judged;
  std::vector<std::string> training;
};

void add_detect_flags(Flags& flags, DetectOptions& options) {
  flags.words("TRACE", "FILE", options.judged, "The matches to judge, given before --train");
  flags.words("--train", "FILE", options.training, "Other matches, with the roles human and bot").required = true;
}

Result<std::vector<Recording>> read_recordings(const std::vector<std::string>& paths) {
  std::vector<Recording> recordings;
  for (const std::string& path : paths) {
    // A pattern such as *.csv brings in each trace's events too.
    if (std::any_of(paths.begin(), paths.end(), [&](const std::string& other) { return events_path(other) == path; }))
      continue;
    auto recording = read_recording(path);
    if (!recording) return failure(recording);
    if (recording->agents.empty()) return failure(path + ": it has no rows of agents");
    recordings.push_back(std::move(*recording));
  }
  return recordings;
}

JsonText number_or_null(std::optional<double> value) { return JsonText::rounded(value.value_or(infinity)); }

JsonText window_json(const Classifier& model, const PlayWindow& window) {
  JsonText features = JsonText::object();
  for (std::size_t feature = 0; feature < feature_count; ++feature)
    features.set(feature_kinds[feature].name, number_or_null(window.features[feature]));
  return JsonText::object()
      .set("round", JsonText::number(window.round))
      .set("time", JsonText::rounded(window.time))
      .set("label", JsonText::string(label_names[static_cast<std::size_t>(window.label)]))
      .set("bot_probability", JsonText::number(probability_of(model.log_odds(window.features))))
      .set("features", features);
}

JsonText judged_agent_json(const Classifier& model, const JudgedAgent& agent) {
  const auto reason_json = [](const DetectionReason& reason) {
    return JsonText::object()
        .set("feature", JsonText::string(feature_kinds[reason.feature].name))
        .set("value", JsonText::rounded(reason.value))
        .set("log_odds", JsonText::rounded(reason.push))
        .set("unfamiliar", JsonText::flag(reason.unfamiliar));
  };
  return JsonText::object()
      .set("agent", JsonText::string(agent.name))
      .set("trace", JsonText::string(agent.trace))
      .set("bot_probability", JsonText::number(agent.bot_probability))
      .set("basis", JsonText::string(basis_names[static_cast<std::size_t>(agent.basis)]))
      .set("seconds", JsonText::rounded(agent.seconds))
      .set("reasons", JsonText::list_of(agent.reasons, reason_json))
      .set("windows",
           JsonText::list_of(agent.windows, [&](const PlayWindow& window) { return window_json(model, window); }));
}

JsonText detection_json(const Detection& detection) {
  const Classifier& model = detection.model;
  JsonText features = JsonText::list();
  for (std::size_t feature = 0; feature < feature_count; ++feature)
    features.add(JsonText::object()
                     .set("feature", JsonText::string(feature_kinds[feature].name))
                     .set("meaning", JsonText::string(feature_kinds[feature].meaning))
                     .set("weight", JsonText::rounded(model.weights[feature].weight))
                     .set("human", number_or_null(model.weights[feature].human))
                     .set("bot", number_or_null(model.weights[feature].bot)));
  return JsonText::object()
      .set("agents", JsonText::list_of(detection.agents,
                                       [&](const JudgedAgent& agent) { return judged_agent_json(model, agent); }))
      .set("auc", number_or_null(detection.auc))
      .set("human_windows", JsonText::number(detection.human_windows))
      .set("bot_windows", JsonText::number(detection.bot_windows))
      .set("model", JsonText::object()
                        .set("trained_on", JsonText::list_of(detection.trained_on, JsonText::string))
                        .set("left_out", JsonText::list_of(detection.left_out, JsonText::string))
                        .set("human_windows", JsonText::number(model.human_windows))
                        .set("bot_windows", JsonText::number(model.bot_windows))
                        .set("bias", JsonText::rounded(model.bias))
                        .set("features", features))
      .set("warnings", JsonText::list_of(detection.warnings, JsonText::string));
}

std::string feature_words(std::size_t feature, std::optional<double> value) {
  return value ? fmt::format("{:.{}f}", *value, feature_kinds[feature].logarithmic ? 0 : 2) : "-";
}

std::string reason_words(const JudgedAgent& agent) {
  if (agent.basis == DetectionBasis::none) return "too little play to say";
  std::string words;
  std::vector<std::string_view> unfamiliar;
  for (std::size_t rank = 0; rank < agent.reasons.size(); ++rank) {
    const DetectionReason& reason = agent.reasons[rank];
    const std::string_view name = feature_kinds[reason.feature].name;
    if (reason.unfamiliar) unfamiliar.push_back(name);
    if (rank < reasons_shown)
      words += fmt::format("{}{} {} ({:+.1f})", rank == 0 ? "" : ", ", name,
                           feature_words(reason.feature, reason.value), reason.push);
  }
  if (agent.basis == DetectionBasis::short_window) words += "; under one window";
  return unfamiliar.empty() ? words : words + "; unlike all training in " + joined(unfamiliar, ", ");
}

std::string detection_summary(const Detection& detection) {
  const Classifier& model = detection.model;
  std::string words = fmt::format("Trained on {} windows of people and {} of bots, each of {:g} s\n",
                                  model.human_windows, model.bot_windows, window_seconds);
  words += "  feature           weight  people   bots\n";
  for (std::size_t feature = 0; feature < feature_count; ++feature) {
    const FeatureWeight& own = model.weights[feature];
    words +=
        fmt::format("  {:<18}{:+6.2f}{:>8}{:>7}  {}\n", feature_kinds[feature].name, own.weight,
                    feature_words(feature, own.human), feature_words(feature, own.bot), feature_kinds[feature].meaning);
  }
  std::size_t width = std::string_view("agent").size();
  for (const JudgedAgent& agent : detection.agents) width = std::max(width, in_quotes(agent.name).size());
  std::string_view trace;
  for (const JudgedAgent& agent : detection.agents) {
    if (agent.trace != trace)
      words += fmt::format("{}\n  {:<{}}  seconds   bot  strongest reasons (log odds)\n", agent.trace, "agent", width);
    trace = agent.trace;
    words += fmt::format("  {:<{}}{:9.0f}{:6.2f}  {}\n", in_quotes(agent.name), width, agent.seconds,
                         agent.bot_probability, reason_words(agent));
  }
  if (detection.auc)
    words += fmt::format("Area under the ROC curve: {:.3f}, over {} windows labelled human and {} labelled bot\n",
                         *detection.auc, detection.human_windows, detection.bot_windows);
  for (const std::string& warning : detection.warnings) words += "Warning: " + warning + "\n";
  return words + "This says which of the two kinds in training an agent is more like. It is no evidence of cheating.\n";
}

Result<Answer> run_detect(const DetectOptions& options) {
  if (options.judged.empty())
    return failure("give a TRACE to judge, before --train, which takes all the files that follow it");
  const auto judged = read_recordings(options.judged);
  if (!judged) return failure(judged);
  const auto training = read_recordings(options.training);
  if (!training) return failure(training);
  const auto detection = detect_bots(*judged, *training);
  if (!detection) return failure(detection);
  return Answer{detection_summary(*detection), detection_json(*detection)};
}

}  // namespace

Command define_detect(Flags& flags) { return command_of(flags, add_detect_flags, run_detect); }

}  // namespace skulk::cli
