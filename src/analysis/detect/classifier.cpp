#include "analysis/detect/classifier.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/failure.h"
#include "core/vectors.h"

namespace skulk {
namespace {

constexpr double farthest_scales = 4;   // From the centre, so that no one wild feature outvotes the rest.
constexpr double least_penalty = 0.02;  // On the weights' squares. Windows of one player are far from independent.
constexpr int descent_steps = 1000;     // Each takes at least 1.3% off the error.

using Inputs = std::array<double, feature_count>;

double on_its_scale(std::size_t feature, double value) {
  return feature_kinds[feature].logarithmic ? std::log(value) : value;
}

Inputs standardised(const Classifier& model, const Features& features) {
  Inputs inputs{};
  for (std::size_t feature = 0; feature < feature_count; ++feature)
    if (const std::optional<double> value = features[feature]) {
      const FeatureWeight& own = model.weights[feature];
      inputs[feature] =
          std::clamp((on_its_scale(feature, *value) - own.centre) / own.scale, -farthest_scales, farthest_scales);
    }
  return inputs;
}

struct FeatureMoments {
  double count = 0;
  double plain = 0;  // Sums of the values as they are,
  double sum = 0;    // on the classifier's scale,
  double squares = 0;
};

FeatureWeight describe_feature(std::size_t feature, std::span<const PlayWindow> windows) {
  FeatureWeight made;
  FeatureMoments human;
  FeatureMoments bot;
  for (const PlayWindow& window : windows) {
    const std::optional<double> value = window.features[feature];
    if (!value || window.label == PlayerKind::unknown) continue;
    FeatureMoments& own = window.label == PlayerKind::bot ? bot : human;
    const double scaled = on_its_scale(feature, *value);
    own = {own.count + 1, own.plain + *value, own.sum + scaled, own.squares + squared(scaled)};
    made.least = std::min(made.least, *value);
    made.most = std::max(made.most, *value);
  }
  if (human.count > 0) made.human = human.plain / human.count;
  if (bot.count > 0) made.bot = bot.plain / bot.count;
  if (human.count == 0 || bot.count == 0) {
    made.scale = infinity;  // With nothing to compare, it counts for nothing.
    return made;
  }
  made.centre = (human.sum / human.count + bot.sum / bot.count) / 2;
  const double variance = (human.squares / human.count + bot.squares / bot.count) / 2 - squared(made.centre);
  made.scale = std::max(feature_kinds[feature].least_scale, std::sqrt(std::max(0.0, variance)));
  return made;
}

/// Gradient descent, with a step that is safe for standardised inputs.
void fit_weights(Classifier& model, std::span<const PlayWindow> windows) {
  const double penalty = std::max(least_penalty, 0.5 / std::min(model.human_windows, model.bot_windows));
  const double step = 1 / ((feature_count + 1) / 4.0 + penalty);
  std::vector<std::pair<Inputs, bool>> examples;
  for (const PlayWindow& window : windows)
    if (window.label != PlayerKind::unknown)
      examples.emplace_back(standardised(model, window.features), window.label == PlayerKind::bot);
  Inputs weights{};
  for (int count = 0; count < descent_steps; ++count) {
    Inputs slopes{};
    double bias_slope = 0;
    for (const auto& [inputs, is_bot] : examples) {
      const double said = probability_of(std::inner_product(inputs.begin(), inputs.end(), weights.begin(), model.bias));
      const double error = is_bot ? (said - 1) / (2 * model.bot_windows) : said / (2 * model.human_windows);
      for (std::size_t feature = 0; feature < feature_count; ++feature) slopes[feature] += error * inputs[feature];
      bias_slope += error;
    }
    for (std::size_t feature = 0; feature < feature_count; ++feature)
      weights[feature] -= step * (slopes[feature] + penalty * weights[feature]);
    model.bias -= step * (bias_slope + penalty * model.bias);
  }
  for (std::size_t feature = 0; feature < feature_count; ++feature) model.weights[feature].weight = weights[feature];
}

}  // namespace

Result<Classifier> Classifier::train(std::span<const PlayWindow> windows) {
  Classifier model;
  for (const PlayWindow& window : windows) {
    model.human_windows += window.label == PlayerKind::human ? 1 : 0;
    model.bot_windows += window.label == PlayerKind::bot ? 1 : 0;
  }
  if (model.human_windows == 0 || model.bot_windows == 0)
    return failure("training needs " + text(window_seconds) + " s of play by an agent whose role is \"human\" and by " +
                   "one whose role is \"bot\", but has " + std::to_string(model.human_windows) +
                   " such windows of people and " + std::to_string(model.bot_windows) + " of bots");
  for (std::size_t feature = 0; feature < feature_count; ++feature)
    model.weights[feature] = describe_feature(feature, windows);
  fit_weights(model, windows);
  return model;
}

Inputs Classifier::pushes(const Features& features) const {
  Inputs inputs = standardised(*this, features);
  for (std::size_t feature = 0; feature < feature_count; ++feature) inputs[feature] *= weights[feature].weight;
  return inputs;
}

double Classifier::log_odds(const Features& features) const {
  const Inputs each = pushes(features);
  return std::accumulate(each.begin(), each.end(), bias);
}

double probability_of(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

std::optional<double> area_under_roc(std::vector<double> humans, std::span<const double> bots) {
  if (humans.empty() || bots.empty()) return std::nullopt;
  std::sort(humans.begin(), humans.end());
  double wins = 0;
  for (const double score : bots) {
    const auto [below, up_to] = std::equal_range(humans.begin(), humans.end(), score);
    wins += static_cast<double>(below - humans.begin()) + static_cast<double>(up_to - below) / 2;
  }
  return wins / static_cast<double>(humans.size()) / static_cast<double>(bots.size());
}

}  // namespace skulk
