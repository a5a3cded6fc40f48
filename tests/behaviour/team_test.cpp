#include "behaviour/team/team.h"

#include <gtest/gtest.h>

#include <map>

#include "core/paged_scratch.h"

namespace skulk::testing {
namespace {

TEST(Neighbours, TheGridGivesWhatALookAtAllDoes) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    std::vector<Guard> guards(17 + random.below(200));
    const double width = round % 4 == 0 ? 0 : random.between(1, 300);
    for (Guard& guard : guards) guard.walker.pose.position = {random.between(-20, 320), random.between(0, width)};
    guards[0].walker.pose.position = {1e9, -1e9};
    Neighbours filed(guards, {{0, 0}, {300, 300}});
    filed.make_room();
    for (Index number = 0; number < guards.size(); ++number) filed.note(number);
    filed.file();
    const Vec2 centre = plan(guards[random.below(count_of(guards))].walker.pose.position);
    const double reach = random.between(0, 150);
    std::vector<Neighbours::Found> expected;
    for (Index number = 0; number < guards.size(); ++number)
      if (const double gap = squared(plan(guards[number].walker.pose.position) - centre); gap <= squared(reach))
        expected.emplace_back(gap, number);
    std::sort(expected.begin(), expected.end());
    std::vector<Neighbours::Found> found;
    filed.each(centre, reach, [&](Index number, double gap) { found.emplace_back(gap, number); });
    std::sort(found.begin(), found.end());
    EXPECT_EQ(found, expected);

    std::erase_if(expected, [](const Neighbours::Found& one) { return one.second % 3 == 0; });
    expected.resize(std::min<std::size_t>(expected.size(), 5));
    filed.nearest(
        centre, reach, 5, [&](const Guard& guard) { return (&guard - guards.data()) % 3 != 0; }, found);
    std::sort(found.begin(), found.end());
    EXPECT_EQ(found, expected);
  }
}

TEST(GuardSet, ALoopComesToThoseAddedAheadAndSkipsEmptySlots) {
  std::vector<Guard> guards(3);
  guards[0].id = {1, 1};
  guards[1].id = {63, 1};
  guards[2].id = {130, 1};
  Roster roster(guards);
  GuardSet set(roster);
  for (const Index slot : {63, 64}) set.add(slot);
  std::vector<Index> slots;
  for (const Guard& guard : set) {
    slots.push_back(guard.id.slot);
    for (const Index slot : {1, 130}) set.add(slot);
  }
  EXPECT_EQ(slots, (std::vector<Index>{63, 130}));
}

TEST(SparseArrays, TheyAgreeWithPlainOnes) {
  constexpr Index count = 50'000;
  Random random(5);
  PagedScratch<float> paged(count);
  for (int round = 0; round < 3; ++round) {
    SparseBits bits;
    std::map<Index, float> plain;
    paged.clear();
    for (int write = 0; write < 2000; ++write) {
      const Index index = random.below(count);
      plain[index] += 1;
      paged.write(index) += 1;
      bits.add(index);
    }
    EXPECT_EQ(paged.written().size(), plain.size());
    for (Index index = 0; index < count; ++index) {
      ASSERT_EQ(bits.has(index), plain.contains(index));
      ASSERT_EQ(paged.has(index), plain.contains(index));
      ASSERT_EQ(paged[index], plain.contains(index) ? plain[index] : 0);
    }
  }
}

}  // namespace
}  // namespace skulk::testing
