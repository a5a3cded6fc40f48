#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/detect/classifier.h"

namespace skulk {

/// One feature of an agent, as its mean over the windows.
struct DetectionReason {
  std::size_t feature = 0;
  double value = 0;
  double push = 0;          ///< What it adds to the log odds of a bot.
  bool unfamiliar = false;  ///< No window in training went so far.
};

enum class DetectionBasis { none, short_window, windows };

struct JudgedAgent {
  std::string trace;
  std::string name;
  double seconds = 0;  ///< Of play.
  DetectionBasis basis = DetectionBasis::none;
  /// From the mean of its windows' log odds, which is scaled down for a short one. With no basis, a half.
  double bot_probability = 0.5;
  std::vector<DetectionReason> reasons{};  ///< The strongest first.
  std::vector<PlayWindow> windows{};       ///< Whole ones.
};

struct Detection {
  Classifier model;
  std::vector<std::string> trained_on{};
  std::vector<std::string> left_out{};  ///< Of training, for sharing play with a judged trace.
  std::vector<std::string> warnings{};
  std::vector<JudgedAgent> agents{};
  /// Of the judged windows that have labels.
  int human_windows = 0;
  int bot_windows = 0;
  std::optional<double> auc{};
};

Result<Detection> detect_bots(std::span<const Recording> judged, std::span<const Recording> training);

}  // namespace skulk
