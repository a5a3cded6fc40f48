#include "analysis/detect/detection.h"

#include <algorithm>
#include <cmath>

#include "core/failure.h"

namespace skulk {
namespace {

constexpr double shortest_window = 5;  // Seconds of play, below which nothing is said.
constexpr double coarse_rows = 0.055;  // Seconds apart, beyond which interpolation smooths the turning noticeably.
constexpr int few_windows = 5;

std::vector<DetectionReason> reasons_in(const Classifier& model, std::span<const PlayWindow> windows, double trust) {
  std::vector<DetectionReason> reasons;
  for (std::size_t feature = 0; feature < feature_count; ++feature) {
    DetectionReason reason{feature};
    double measured = 0;
    for (const PlayWindow& window : windows)
      if (const std::optional<double> value = window.features[feature]) {
        reason.value += (*value - reason.value) / ++measured;
        reason.push += model.pushes(window.features)[feature] * trust / static_cast<double>(windows.size());
      }
    const FeatureWeight& known = model.weights[feature];
    reason.unfamiliar = reason.value < known.least || reason.value > known.most;
    if (measured > 0) reasons.push_back(reason);
  }
  std::stable_sort(reasons.begin(), reasons.end(), [](const DetectionReason& first, const DetectionReason& second) {
    return std::abs(first.push) > std::abs(second.push);
  });
  return reasons;
}

JudgedAgent judge_agent(const Classifier& model, const std::string& trace, const RecordedAgent& agent) {
  JudgedAgent judged{.trace = trace,
                     .name = agent.name,
                     .seconds = static_cast<double>(agent.windows.size()) * window_seconds + agent.rest.seconds,
                     .windows = agent.windows};
  if (judged.seconds < shortest_window) return judged;
  const bool whole = !agent.windows.empty();
  const double trust = whole ? 1 : judged.seconds / window_seconds;
  judged.reasons = reasons_in(model, whole ? std::span(agent.windows) : std::span(&agent.rest, 1), trust);
  if (judged.reasons.empty()) return judged;
  judged.basis = whole ? DetectionBasis::windows : DetectionBasis::short_window;
  double log_odds = model.bias * trust;
  for (const DetectionReason& reason : judged.reasons) log_odds += reason.push;
  judged.bot_probability = probability_of(log_odds);
  return judged;
}

void score_against_labels(Detection& detection) {
  std::vector<double> humans;
  std::vector<double> bots;
  for (const JudgedAgent& agent : detection.agents)
    for (const PlayWindow& window : agent.windows)
      if (window.label != PlayerKind::unknown)
        (window.label == PlayerKind::bot ? bots : humans).push_back(detection.model.log_odds(window.features));
  detection.human_windows = static_cast<int>(humans.size());
  detection.bot_windows = static_cast<int>(bots.size());
  detection.auc = area_under_roc(std::move(humans), bots);
}

void warn_of_rate(const Recording& recording, std::vector<std::string>& warnings) {
  if (recording.row_seconds > coarse_rows)
    warnings.push_back(recording.path + " has only " + text(std::round(10 / recording.row_seconds) / 10) +
                       " rows a second. Under 20, turning looks smoother than it was; under 5, it is not used");
}

}  // namespace

Result<Detection> detect_bots(std::span<const Recording> judged, std::span<const Recording> training) {
  Detection detection;
  std::vector<PlayWindow> examples;
  for (const Recording& recording : training) {
    const auto twin = std::find_if(judged.begin(), judged.end(),
                                   [&](const Recording& other) { return share_play(recording, other); });
    if (twin != judged.end()) {
      detection.left_out.push_back(recording.path);
      detection.warnings.push_back(recording.path + " is left out of training, as it holds the same play as " +
                                   twin->path + ", which is judged");
      continue;
    }
    detection.trained_on.push_back(recording.path);
    warn_of_rate(recording, detection.warnings);
    for (const RecordedAgent& agent : recording.agents)
      examples.insert(examples.end(), agent.windows.begin(), agent.windows.end());
  }
  const auto model = Classifier::train(examples);
  if (!model) {
    std::string message;
    for (const std::string& path : detection.trained_on) message += (message.empty() ? "" : ", ") + path;
    message = message.empty() ? "nothing is left to train on" : message + ": " + model.error().message;
    for (const std::string& warning : detection.warnings) message += "\n" + warning;
    return failure(message);
  }
  detection.model = *model;
  if (std::min(model->human_windows, model->bot_windows) < few_windows)
    detection.warnings.push_back("training has under " + std::to_string(few_windows) + " windows of " +
                                 (model->bot_windows < few_windows ? "bots" : "people") + ", which is very little");
  for (const Recording& recording : judged) {
    warn_of_rate(recording, detection.warnings);
    for (const RecordedAgent& agent : recording.agents)
      detection.agents.push_back(judge_agent(*model, recording.path, agent));
  }
  score_against_labels(detection);
  return detection;
}

}  // namespace skulk
