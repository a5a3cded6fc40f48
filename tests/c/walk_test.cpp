#include "c/walk/walk.h"

#include <cstdlib>

namespace skulk::testing::walk {
namespace {

using ::testing::IsEmpty;

int setting(const char* name, int usual) {
  const char* given = std::getenv(name);
  return given == nullptr ? usual : std::stoi(given);
}

std::vector<std::string> left_undone(Walk& walk) {
  std::vector<std::string> undone;
  undone.reserve(walk.never_passed.size() + walk.never_refused.size());
  for (const std::string& function : walk.never_passed) undone.push_back(function + " never succeeded");
  for (const std::string& function : walk.never_refused) undone.push_back(function + " was never refused");
  for (skulk_status status = SKULK_OK; status <= SKULK_TOO_SMALL; ++status)
    if (walk.statuses[status] == 0) undone.push_back("no status was " + std::to_string(status));
  for (const std::string mover : {"guard", "agent", "sneaker", "bot"})
    if (walk.play.metres[mover] < 1) undone.push_back("no " + mover + " moved");
  if (walk.play.events.size() < 8) undone.emplace_back("few kinds of event happened");
  return undone;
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
  for (int seed = first; seed < first + setting("SKULK_WALKS", setting("SKULK_LONG", 0) == 0 ? 1 : 20); ++seed) {
    SCOPED_TRACE("SKULK_WALK_SEED=" + std::to_string(seed) + "; SKULK_WALK_TRACE=1 prints each call");
    Walk walk(seed, setting("SKULK_WALK_TRACE", 0) != 0);
    while (walk.calls < 10'000 || (walk.calls < 60'000 && !left_undone(walk).empty())) walk.stretch();
    EXPECT_THAT(left_undone(walk), IsEmpty()) << "Give a call what it needs in tests/c/walk/customs.h.";
  }
}

}  // namespace
}  // namespace skulk::testing::walk
