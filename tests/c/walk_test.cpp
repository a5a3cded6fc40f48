#include "c/walk/walk.h"

#include <cstdlib>

namespace skulk::testing::walk {
namespace {

using ::testing::IsEmpty;

int setting(const char* name, int usual) {
  const char* given = std::getenv(name);
  return given == nullptr ? usual : std::stoi(given);
}

TEST(CWalk, KnowsEveryFunctionOfTheHeaders) {
  const Declarations declared;
  std::set<std::string> missing;
  for (const auto& [name, function] : declared.functions) missing.insert(name);
  for (const Walked& walked : walked_functions()) EXPECT_EQ(missing.erase(walked.name), 1U) << walked.name;
  EXPECT_THAT(missing, IsEmpty()) << "Add these to tests/c/walk/functions.h.";
  EXPECT_EQ(declared.types.at("skulk_concern").size, sizeof(skulk_concern));
  EXPECT_EQ(declared.types.at("skulk_orders").slot("route")->offset, offsetof(skulk_orders, route));
}

TEST(CWalk, NoCallBreaksTheRules) {
  const int first = setting("SKULK_WALK_SEED", 1);
  for (int seed = first; seed < first + setting("SKULK_WALKS", setting("SKULK_LONG", 0) == 0 ? 1 : 40); ++seed) {
    SCOPED_TRACE("SKULK_WALK_SEED=" + std::to_string(seed) + "; SKULK_WALK_TRACE=1 prints each call");
    Walk walk(seed, setting("SKULK_WALK_TRACE", 0) != 0);
    const auto covered = [&] { return walk.never_passed.empty() && walk.never_refused.empty(); };
    while (walk.calls < 10'000 || (!covered() && walk.calls < 60'000)) walk.stretch();
    EXPECT_THAT(walk.never_passed, IsEmpty()) << "Give these what they need in tests/c/walk/customs.h.";
    EXPECT_THAT(walk.never_refused, IsEmpty());
    for (skulk_status status = SKULK_OK; status <= SKULK_TOO_SMALL; ++status) EXPECT_GT(walk.statuses[status], 0) << status;
    for (const char* mover : {"guard", "agent", "sneaker", "bot"}) EXPECT_GT(walk.play.metres[mover], 1) << mover;
    EXPECT_GE(walk.play.events.size(), 8U);
  }
}

}  // namespace
}  // namespace skulk::testing::walk
