#pragma once

#include <span>
#include <vector>

#include "analysis/detect/recording.h"
#include "core/index.h"

namespace skulk {

/// How one feature counts, and what it was in training.
struct FeatureWeight {
  double weight = 0;  ///< Log odds of a bot for each `scale` above the `centre`.
  double centre = 0;  ///< This and the scale are of the logarithm, if the feature's kind says so.
  double scale = 1;
  std::optional<double> human{};  ///< The mean.
  std::optional<double> bot{};
  double least = infinity;
  double most = -infinity;
};

/// A logistic model, in which people and bots weigh the same however many windows each has.
struct Classifier {
  /// Windows with no label are passed over. It fails unless both labels occur.
  static Result<Classifier> train(std::span<const PlayWindow> windows);

  /// What each feature adds to the log odds. One that is missing adds nothing.
  std::array<double, feature_count> pushes(const Features& features) const;
  double log_odds(const Features& features) const;

  std::array<FeatureWeight, feature_count> weights{};
  double bias = 0;
  int human_windows = 0;
  int bot_windows = 0;
};

double probability_of(double log_odds);

/// The chance that a bot's score is above a person's, a tie counting half. None unless there are both.
std::optional<double> area_under_roc(std::vector<double> humans, std::span<const double> bots);

}  // namespace skulk
