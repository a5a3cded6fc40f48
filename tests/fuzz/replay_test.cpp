#include <gtest/gtest.h>

#include <algorithm>

#include "targets.h"

namespace skulk::fuzz {
namespace {

class FuzzTarget : public ::testing::TestWithParam<std::size_t> {};

TEST_P(FuzzTarget, MostSeedsAreAcceptedAndNoInputFailsAgain) {
  const Target& target = targets()[GetParam()];
  const std::vector<std::string> seeds = seeds_of(target);
  EXPECT_GT(2 * std::count_if(seeds.begin(), seeds.end(), target.run), std::ssize(seeds));
  EXPECT_NO_THROW(target.run(""));
  for (const std::string& input : findings_of(target)) EXPECT_NO_THROW(target.run(input));
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzTarget, ::testing::Range(std::size_t{0}, targets().size()),
                         [](const auto& test) { return std::string(targets()[test.param].name); });

}  // namespace
}  // namespace skulk::fuzz
