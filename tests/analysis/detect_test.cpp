#include <gmock/gmock.h>

#include "analysis/detect/detection.h"
#include "support/folder.h"
#include "support/players.h"

namespace skulk::testing {
namespace {

enum DetectedFeature : std::size_t { turn_speed, turn_persistence, steady_turning, facing_ahead, straight_running };

Recording recording_of(const std::string& rows) {
  const Folder folder;
  return must(read_recording(folder.write("match.csv", pose_columns + rows)));
}

double measured_in(const Recording& recording, DetectedFeature feature) {
  return recording.agents.at(0).windows.at(0).features[feature].value_or(-9);
}

TEST(DetectFeatures, AreThoseOfASineAtAnyRateAndAcrossTheWrap) {
  for (const double rate : {26, 61}) {
    const Recording recording = recording_of(ScriptedPlayer{"a", "", swaying(2), 21, 0, rate}.rows());
    EXPECT_NEAR(measured_in(recording, turn_speed), 100 * pi * pi / 4, 4);
    EXPECT_NEAR(measured_in(recording, turn_persistence), direction(18).x, 0.003);
    EXPECT_NEAR(recording.row_seconds, 1 / rate, 1e-4);
  }
}

TEST(DetectFeatures, FindSteadyTurningAndFacingAheadWithEitherAxisUp) {
  const Recording spinner = recording_of(ScriptedPlayer{"a", "", [](double time) { return 200 * time; }, 21}.rows());
  EXPECT_NEAR(measured_in(spinner, steady_turning), 1, 1e-9);
  EXPECT_NEAR(measured_in(spinner, facing_ahead), 30.0 / 360, 0.02);
  for (const bool y_up : {false, true}) {
    const auto along = [](double time) { return 90 + time * 0.25 / radians_per_degree; };
    const Recording runner = recording_of(ScriptedPlayer{"a", "", along, 21, 0, 30, y_up}.rows());
    EXPECT_EQ(runner.up, y_up ? Up::y : Up::z);
    EXPECT_NEAR(measured_in(runner, facing_ahead), 1, 1e-9);
    EXPECT_NEAR(measured_in(runner, straight_running), 1, 1e-9);
    EXPECT_EQ(measured_in(runner, steady_turning), 0);
  }
}

TEST(DetectFeatures, PassOverTeleportsDeathsAndIdleness) {
  std::string rows;
  for (int row = 0; row < 1500; ++row) {
    const int life = row / 100;  // Each starts with a jump of the view; the even ones far away, the odd after a gap.
    const double played = life % 3 == 2 ? 0 : row % 100 * 0.04;
    if (life % 2 == 1 && row % 100 < 30) continue;
    rows += "0," + std::to_string(row * 0.04) + ",a,," + std::to_string(life / 2 * 50) + ",0,0," +
            std::to_string(life * 170 + played * 100) + "\n";
  }
  const Recording recording = recording_of(rows);
  ASSERT_EQ(recording.agents[0].windows.size(), 1U);
  EXPECT_NEAR(measured_in(recording, turn_speed), 100, 1e-3);
  EXPECT_NEAR(recording.agents[0].rest.seconds, 10, 1);
  EXPECT_FALSE(recording.agents[0].windows[0].features[facing_ahead]);
}

TEST(DetectRoc, CountsPairsWithTiesAsHalves) {
  EXPECT_EQ(area_under_roc({3, 1, 2}, std::vector<double>{2, 4}), 4.5 / 6);
  EXPECT_EQ(area_under_roc({5}, std::vector<double>{1}), 0);
  EXPECT_FALSE(area_under_roc({}, std::vector<double>{1}));
}

TEST(DetectClassifier, WeighsTheKindsAlikeAndOnlyWhatTellsThemApart) {
  std::vector<PlayWindow> windows(90, {.label = PlayerKind::human, .features = {100, 0.5, 0, 0.9, std::nullopt}});
  windows.resize(100, {.label = PlayerKind::bot, .features = {400, 0.5, 0, std::nullopt, std::nullopt}});
  windows.push_back({.features = {1e6, -1, 1, 1, 1}});
  const Classifier model = must(Classifier::train(windows));
  const double weight = model.weights[turn_speed].weight;
  EXPECT_NEAR(1 - probability_of(weight), 0.05 * weight, 1e-6);  // Where the loss's slope meets the penalty's.
  EXPECT_NEAR(model.log_odds({200, -1, 1, 0, 0}), 0, 1e-6);
  EXPECT_NEAR(model.log_odds({1e9}), 4 * weight, 1e-6);
}

TEST(DetectBots, JudgesByPlayAloneAndSaysWhenThereIsTooLittle) {
  const std::array training{recording_of(ScriptedPlayer{"a", "human", swaying(2), 105}.rows() +
                                         ScriptedPlayer{"b", "bot", snapping(1), 105, 90}.rows())};
  const auto judge = [&](const char* swayer, const char* snapper) {
    const std::array judged{recording_of(ScriptedPlayer{"b", swayer, swaying(1.7), 45, 31, 50}.rows() +
                                         ScriptedPlayer{"a", snapper, snapping(2), 45, 47, 50}.rows() +
                                         ScriptedPlayer{"c", snapper, snapping(2), 9, 47, 50}.rows() +
                                         ScriptedPlayer{"d", snapper, snapping(2), 3, 47, 50}.rows())};
    return must(detect_bots(judged, training));
  };
  const Detection truly = judge("human", "bot");
  EXPECT_LT(truly.agents[0].bot_probability, 0.2);
  EXPECT_GT(truly.agents[1].bot_probability, 0.8);
  EXPECT_LE(truly.agents[1].reasons.at(0).feature, turn_persistence);
  EXPECT_EQ(truly.agents[2].basis, DetectionBasis::short_window);
  EXPECT_GT(truly.agents[2].bot_probability, 0.55);
  EXPECT_LT(truly.agents[2].bot_probability, 0.8);
  EXPECT_EQ(truly.agents[3].basis, DetectionBasis::none);
  EXPECT_EQ(truly.agents[3].bot_probability, 0.5);
  EXPECT_EQ(truly.auc, 1);
  const Detection falsely = judge("bot", "human");
  const Detection blindly = judge("", "");
  EXPECT_EQ(falsely.auc, 0);
  EXPECT_FALSE(blindly.auc);
  for (std::size_t agent = 0; agent < 4; ++agent) {
    EXPECT_EQ(falsely.agents[agent].bot_probability, truly.agents[agent].bot_probability);
    EXPECT_EQ(blindly.agents[agent].bot_probability, truly.agents[agent].bot_probability);
  }
}

TEST(DetectBots, KnowsAMatchThatIsCutThinnedAndRenamed) {
  const Recording whole = recording_of(ScriptedPlayer{"a", "human", swaying(2), 45}.rows());
  EXPECT_TRUE(share_play(whole, recording_of(ScriptedPlayer{"z", "", swaying(2), 20, 0, 15}.rows())));
  EXPECT_FALSE(share_play(whole, recording_of(ScriptedPlayer{"a", "human", swaying(1.9), 45}.rows())));
}

}  // namespace
}  // namespace skulk::testing
