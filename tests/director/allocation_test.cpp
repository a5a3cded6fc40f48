#include "support/allocations.h"
#include "support/host.h"

namespace skulk::testing {
namespace {

class Steady : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Steady, all_methods(), method_name);

TEST_P(Steady, ATickDoesNotAllocate) {
  const long at_start = allocations();
  Host host(must(bake(shipped_level("museum"))), def());
  for (const Vec3 start : {Vec3{22, 1}, Vec3{1, 3}, Vec3{40, 25}}) host.add(start);
  host.events.reserve(100'000);
  host.run(30);
  const long before = allocations();
  ASSERT_GT(before, at_start) << "allocations are not being counted";
  host.run(120);
  EXPECT_EQ(allocations(), before);
}

}  // namespace
}  // namespace skulk::testing
