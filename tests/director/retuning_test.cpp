#include "director/alerts/manor.h"
#include "games/patrol_round.h"

namespace skulk::testing {
namespace {

class Retuning : public EachMethod {
 protected:
  Retuning() {
    host.tick = 0.05;
    host.add({2, 3});
    host.add({15, 9});
  }

  /// A saved game must go on as the director does, or the change has left something behind.
  void expect_whole(double seconds) {
    Host restored(world, host);
    host.run(seconds);
    restored.run(seconds);
    EXPECT_TRUE(host.director.save() == restored.director.save());
  }

  Manor manor{Build::flat};
  World world = must(bake(manor.level));
  Host host{world, def()};
};
INSTANTIATE_TEST_SUITE_P(Each, Retuning, all_methods(), method_name);

TEST_P(Retuning, GuardsGoOnUnderEveryOtherPatrolMethod) {
  for (std::size_t other = 0; other < method_names.size(); ++other) {
    SCOPED_TRACE(method_names[other]);
    must(host.director.set_patrol({.method = GetParam()}));
    host.run(2);
    const int plans = host.count(EventKind::set_out);
    must(host.director.set_patrol({.method = static_cast<PatrolMethod>(other)}));
    expect_whole(2);
    EXPECT_GT(host.count(EventKind::set_out), plans);
  }
  EXPECT_EQ(host.director.agents(), host.agents);
}

TEST_P(Retuning, NewWeightsKeepHowStaleEachPlaceIs) {
  host.run(20);
  const auto stalenesses = [&] {
    std::vector<double> all;
    for (int x = 1; x < 18; ++x)
      for (const double y : {3, 9}) all.push_back(must(host.director.staleness_at({x + 0.3, y})));
    return all;
  };
  const std::vector<double> before = stalenesses();
  must(host.director.set_patrol({GetParam(), {.distance = 1}, {.connectivity = 0}, {.area = 0}, {.surprise = 1}}));
  EXPECT_THAT(stalenesses(), ::testing::Pointwise(::testing::DoubleNear(0.1), before));
}

TEST_P(Retuning, ASearchGoesOnUnderEveryOtherMethod) {
  must(host.director.alert(host.agents[0], {9, 3}));
  for (const SearchMethod method : {SearchMethod::grid, SearchMethod::random, SearchMethod::roadmap,
                                    SearchMethod::cheating, SearchMethod::lookahead}) {
    must(host.director.set_search({.method = method}));
    expect_whole(1);
    EXPECT_EQ(host.state(host.agents[0]), AlertState::searching);
    std::vector<Belief> points;
    must(host.director.belief(host.agents[0], points));
    EXPECT_EQ(points.empty(), method == SearchMethod::random || method == SearchMethod::cheating);
  }
}

TEST_P(Retuning, SightingsOutlastNewSettingsUnlessTheyAreTurnedOff) {
  must(host.director.add_sighting({3, 3}));
  must(host.director.set_patrol({.method = GetParam(), .sightings = {.reach = 6}}));
  EXPECT_GT(must(host.director.sightings_at({3, 3})), 0.3);
  must(host.director.set_patrol({.method = GetParam(), .sightings = {.strength = 0}}));
  EXPECT_EQ(must(host.director.sightings_at({3, 3})), 0);
  expect_whole(1);
}

TEST(RetuningSenses, ALongerViewAndKeenerSensesCountAtOnce) {
  Host host(must(bake(wing())), {.body = {.view_range = 3}, .senses = {.notice_seconds = 3600}});
  const AgentId guard = host.add_guard(posted({1, 5}));
  host.add_intruder({7, 5});
  host.run(1);
  EXPECT_EQ(must(host.director.suspicion(guard)).level, 0);
  must(host.director.set_view(9, 90));
  host.run(1);
  EXPECT_GT(must(host.director.suspicion(guard)).level, 0);
  EXPECT_EQ(host.count(EventKind::spotted), 0);
  must(host.director.set_senses({.plain = true}));
  EXPECT_TRUE(host.run_until(0.1, EventKind::spotted));
}

TEST(RetuningBadly, TheFaultIsNamedAndNothingChanges) {
  const Manor manor(Build::solid_y_up);
  Host host(must(bake(manor.level)), {.body = manor.level.standard_body(), .patrol = {.method = PatrolMethod::grid}});
  host.add(manor.at(3, 3));
  host.run(1);
  const std::vector<std::byte> before = host.director.save();
  EXPECT_THAT(error_of(host.director.set_patrol({.method = PatrolMethod::vismesh})), HasSubstr("needs a flat level"));
  EXPECT_THAT(error_of(host.director.set_patrol({.grid = {.distance = 2}})), HasSubstr("grid.distance"));
  EXPECT_THAT(error_of(host.director.set_search({.intruder_speed = 0})), HasSubstr("intruder_speed"));
  EXPECT_THAT(error_of(host.director.set_senses({.side_angle = 400})), HasSubstr("side_angle"));
  EXPECT_THAT(error_of(host.director.set_view(std::nan(""), 90)), HasSubstr("view_range"));
  EXPECT_TRUE(host.director.save() == before);
}

}  // namespace
}  // namespace skulk::testing
