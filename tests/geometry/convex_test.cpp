#include "geometry/convex.h"

#include <gtest/gtest.h>

namespace skulk {
namespace {

Convex box(double left, double bottom, double right, double top) {
  return {{{{left, bottom}, {right, bottom}, {right, top}, {left, top}}}, 4};
}

TEST(Convex, WhatIsCutMergesBackWithoutExtraCorners) {
  Convex left;
  Convex right;
  cut(box(0, 0, 4, 2), {1, 0}, {2, 2}, left, right);
  EXPECT_DOUBLE_EQ(left.area(), 3);
  EXPECT_DOUBLE_EQ(right.area(), 5);
  EXPECT_FALSE(overlap(left, right));
  ASSERT_TRUE(merge(left, right, 10));
  EXPECT_EQ(left.count, 4);
  EXPECT_EQ(left.centroid(), (Vec2{2, 1}));
}

TEST(Convex, AUnionThatIsNotConvexIsRefused) {
  Convex square = box(0, 0, 2, 2);
  EXPECT_FALSE(merge(square, {{{{2, 0}, {4, 4}, {2, 2}}}, 3}, 10));
  EXPECT_FALSE(merge(square, box(2, 0, 4, 1), 10));
  EXPECT_TRUE(overlap(square, box(1, 1, 3, 3)));
}

}  // namespace
}  // namespace skulk
