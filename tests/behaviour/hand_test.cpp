#include "behaviour/fight/hand.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/angles.h"

namespace skulk {
namespace {

/// The heading after each tick, with an aim that is `aiming`'s at first and moves at `drift` degrees a second.
std::vector<double> headings_by_hand(Hand& hand, Aiming aiming, double seconds, double tick = 0.02, double drift = 0) {
  std::vector<double> headings;
  for (long count = std::lround(seconds / tick); count > 0; --count) {
    aiming.heading = headings.emplace_back(hand.turn(aiming, tick));
    if (aiming.aim) aiming.aim = wrapped(*aiming.aim + drift * tick);
  }
  return headings;
}

TEST(Hand, SettlesOnItsAimTheShortWayRoundAndWithinTheTurnRate) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const double rate = seed % 2 == 0 ? 540 : 90;
    Hand hand(rate, seed);
    const std::vector<double> headings = headings_by_hand(hand, {130, -130}, 0.8 + 270 / rate);
    double before = 130;
    for (const double heading : headings) {
      ASSERT_LE(std::abs(wrapped(heading - before)), rate * 0.02 + 1e-9);
      ASSERT_GE(std::abs(heading), 110);
      before = heading;
    }
    EXPECT_NEAR(headings.back(), -130, 1) << seed;
  }
}

TEST(Hand, GathersSpeedAndSometimesOvershoots) {
  int overshoots = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Hand hand(540, seed);
    const std::vector<double> headings = headings_by_hand(hand, {0, 90}, 1);
    EXPECT_LT(headings[0], (headings[6] - headings[5]) / 3);
    Hand unclipped(5000, seed);
    const std::vector<double> flick = headings_by_hand(unclipped, {0, 90}, 1);
    const double farthest = *std::max_element(flick.begin(), flick.end());
    EXPECT_LT(farthest, 102);
    overshoots += farthest > 92 ? 1 : 0;
  }
  EXPECT_GT(overshoots, 5);
  EXPECT_LT(overshoots, 50);
}

TEST(Hand, KeepsUpWithAMovingAim) {
  Hand hand(540, 1);
  const std::vector<double> headings = headings_by_hand(hand, {0, 0}, 10, 0.02, 40);
  double lag = 0;
  for (std::size_t tick = 100; tick < headings.size(); ++tick) {
    const double behind = wrapped(0.8 * static_cast<double>(tick + 1) - headings[tick]);
    EXPECT_LT(std::abs(behind), 6);
    lag += behind / 400;
  }
  EXPECT_NEAR(lag, 0, 2);
}

TEST(Hand, GlancesToBothSidesOnlyWhenFreeAndRestsWithNoAim) {
  Hand hand(540, 1);
  for (const Aiming& fixed : {Aiming{0, 0}, Aiming{}})
    for (const double heading : headings_by_hand(hand, fixed, 10)) ASSERT_EQ(heading, 0);
  const std::vector<double> headings = headings_by_hand(hand, {0, 0, true}, 30);
  const auto [least, most] = std::minmax_element(headings.begin(), headings.end());
  EXPECT_NEAR(*least, -40, 12);
  EXPECT_NEAR(*most, 40, 12);
  EXPECT_GT(std::count_if(headings.begin(), headings.end(), [](double heading) { return std::abs(heading) < 10; }),
            750);
}

TEST(Hand, TurnsAlikeAtAnyTickLength) {
  Hand fine(2000, 3);
  Hand coarse(2000, 3);
  const std::vector<double> often = headings_by_hand(fine, {0, 100, true}, 10, 0.005);
  const std::vector<double> seldom = headings_by_hand(coarse, {0, 100, true}, 10, 0.25);
  for (std::size_t tick = 0; tick < seldom.size(); ++tick) EXPECT_NEAR(seldom[tick], often[50 * tick + 49], 1e-6);
}

TEST(Hand, ContinuesFromASnapshotInMidStroke) {
  Hand hand(540, 1);
  const Aiming aiming{headings_by_hand(hand, {0, 120, true}, 0.2, 0.02, 30).back(), 126, true};
  Archive saved;
  hand.transfer(saved);
  Hand restored(540, 2);
  Archive read(saved.written());
  restored.transfer(read);
  ASSERT_TRUE(read.ok());
  EXPECT_EQ(headings_by_hand(restored, aiming, 5), headings_by_hand(hand, aiming, 5));
}

}  // namespace
}  // namespace skulk
