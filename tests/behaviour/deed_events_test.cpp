#include "director/alerts/wing.h"

namespace skulk::testing {
namespace {

TEST(DeedEvents, TellALockerFromEvidence) {
  Host host(must(bake(wing({{"chest", "locker", {8, 2}}}))), fully_sensing());
  const AgentId guard = host.add_guard(posted({2, 2}));
  must(host.director.add_evidence({.position = {5, 2}, .alarm = 0.5}));
  ASSERT_TRUE(host.run_until(15, EventKind::action_started));
  EXPECT_EQ(host.last(EventKind::action_started).action, Action::inspect);
  EXPECT_EQ(host.last(EventKind::action_started).item, no_item);
  host.run(10);
  must(host.director.alert(guard, {8, 2}));
  ASSERT_TRUE(host.run_until(30, EventKind::locker_opened));
  EXPECT_EQ(host.last(EventKind::action_started).item, 0U);
}

}  // namespace
}  // namespace skulk::testing
