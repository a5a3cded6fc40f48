#include <gtest/gtest.h>

#include <cmath>

#include "core/angles.h"
#include "core/archive.h"
#include "core/random.h"

namespace skulk {
namespace {

TEST(Angles, AgreeWithTheCLibrary) {
  Random random(1);
  for (int sample = 0; sample < 5000; ++sample) {
    const double degrees = random.between(-800, 800);
    const Vec2 unit = direction(degrees);
    ASSERT_NEAR(unit.x, std::cos(degrees * radians_per_degree), 1e-14);
    ASSERT_NEAR(unit.y, std::sin(degrees * radians_per_degree), 1e-14);
    ASSERT_NEAR(bearing(unit * 37), std::remainder(degrees, 360), 1e-11);
  }
}

TEST(Angles, AreExactAtRightAngles) {
  EXPECT_EQ(direction(90), (Vec2{0, 1}));
  EXPECT_EQ(direction(-180), (Vec2{-1, 0}));
  EXPECT_EQ(bearing({0, -2}), -90);
  EXPECT_EQ(bearing({}), 0);
}

TEST(Random, IsSplitMix64) {
  Random random;
  random.state = 1234567;
  EXPECT_EQ(random.bits(), 6457827717110365317U);
  EXPECT_NE(Random(1, 0).bits(), Random(1, 1).bits());
}

TEST(Archive, IsLittleEndianAndRefusesWhatIsOutOfRange) {
  Archive out;
  Index number = 0x0102;
  double endless = infinity;
  out.fields(number, endless);
  EXPECT_EQ(out.written()[0], std::byte{2});

  Archive small(out.written());
  small.index(number, 0x0102);
  EXPECT_FALSE(small.ok());
  Archive in(out.written());
  in.index(number, 0x0103);
  EXPECT_TRUE(in.ok());
  EXPECT_EQ(number, 0x0102);
  in.field(endless);
  EXPECT_FALSE(in.ok());
}

}  // namespace
}  // namespace skulk
