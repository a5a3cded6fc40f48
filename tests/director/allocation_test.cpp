#include "support/allocations.h"
#include "support/host.h"
#include "support/shapes.h"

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

TEST_P(Steady, NorDoesOneAmongJumpsAndOtherGuardsIn3D) {
  if (GetParam() == PatrolMethod::vismesh || GetParam() == PatrolMethod::hybrid) return;
  DirectorDef settings = def();
  settings.body = {.radius = 0.3, .view_range = 4, .can = {.crouch = true, .jump = true}};
  Level level = hall_with_deck();
  level.links = {{"ladder", {7.5, 9, 0}, {8.5, 9, 3}, false, LinkKind::ladder}};
  Host host(must(bake(level, {{settings.body}})), settings);
  host.tick = 0.05;
  for (const double y : {3, 5, 7, 9}) host.add({1, y});
  host.events.reserve(100'000);
  host.run(30);
  const long before = allocations();
  host.run(60);
  EXPECT_EQ(allocations(), before);
}

}  // namespace
}  // namespace skulk::testing
