#include "behaviour/utility/curves.h"

#include "behaviour/utility/random_minds.h"
#include "support/levels.h"
#include "support/plain_curves.h"

namespace skulk::testing {
namespace {

TEST(Curves, FollowTheirFormulas) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    Axis axis{.curve = random_curve(random)};
    if (trial % 5 == 0) axis.curve.shape = axis.curve.kind == CurveKind::logit ? 0.4 : random.below(24) - 3.0;
    for (const double input : {-1.0, 0.0, random.share(), random.share(), 1.0, 7.0}) {
      const auto expected = plain_score<double>(axis, input);
      if (std::isnan(expected)) continue;
      ASSERT_NEAR(axis.curve.at(input), expected, 2e-5) << "trial " << trial << " at " << input;
    }
  }
}

TEST(Curves, HaveAnAnswerWhereTheFormulasHaveNone) {
  const Curve logit{CurveKind::logit, 1, 10, 0.5};
  EXPECT_EQ(logit.at(0), 0);
  EXPECT_EQ(logit.at(0.5), 0.5);
  EXPECT_EQ(logit.at(1), 1);
  EXPECT_EQ((Curve{CurveKind::logit, 0, 10}.at(1)), 0);
  EXPECT_EQ((Curve{CurveKind::logit, 1, 1}.at(0.9)), 0);
  EXPECT_EQ((Curve{CurveKind::polynomial, 1, 0.5, 0.25, 0.5}.at(0.2)), 0.25);  // The root of a negative number.
  EXPECT_EQ((Curve{CurveKind::polynomial, 1, 0.01}.at(0)), 0);
  EXPECT_EQ((Curve{CurveKind::polynomial, 0.5, 0}.at(0)), 0.5);
  EXPECT_EQ((Curve{CurveKind::polynomial, 0.5, -1}.at(0)), 1);
  EXPECT_EQ((Curve{CurveKind::sine}.at(0.75)), 0);
  EXPECT_EQ((Curve{.slope = -1, .rise = 1}.at(std::nan(""))), 0);
  EXPECT_EQ(Curve{}.at(infinity), 1);
}

TEST(Curves, AnInputOnTheThresholdIsNotAboveIt) {
  for (int count = 1; count < 100; ++count) {
    const KernelAxis axis = kernel_axis({.to = 100, .curve = {.kind = CurveKind::boolean, .threshold = count / 100.0}});
    EXPECT_EQ(score_of(axis, count), 0);
    EXPECT_EQ(score_of(axis, count + 0.001), 1);
  }
}

TEST(Curves, EveryWidthGivesTheSameBits) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const KernelAxis axis = kernel_axis({"", "", 12, -3, random_curve(random)});
    std::array<double, targets_per_block> inputs{std::nan(""), infinity, -infinity, 12, -3};
    std::generate(inputs.begin() + 5, inputs.end(), [&] { return random.between(-4, 13); });
    const std::uint64_t live = random.bits();
    for (const WeighBlock weigh : {&weigh_block_baseline, best_weigh_block()}) {
      std::array<float, targets_per_block> products{};
      products.fill(0.75F);
      const std::uint64_t kept = weigh(axis, inputs.data(), products.data(), live, 0.25F);
      for (unsigned slot = 0; slot < targets_per_block; ++slot) {
        const float expected = 0.75F * score_of(axis, inputs[slot]);
        const bool wanted = (live >> slot & 1U) != 0;
        ASSERT_TRUE(!wanted || products[slot] == expected);
        ASSERT_EQ((kept >> slot & 1U) != 0, wanted && expected > 0.25F);
      }
    }
  }
}

}  // namespace
}  // namespace skulk::testing
