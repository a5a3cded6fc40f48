#include "behaviour/rationale.h"

#include <set>

#include "director/alerts/wing.h"
#include "director/director_access.h"
#include "director/sneaker/sneaker_access.h"
#include "support/sneaking.h"

namespace skulk::testing {
namespace {

using Subjects = std::set<std::string_view>;

/// The terms add up to the score, and the one that was chosen has the best.
void expect_sound(const Rationale& rationale, Subjects& subjects) {
  for (const Shortlist& choice : rationale.choices) {
    SCOPED_TRACE(choice.subject);
    subjects.insert(choice.subject);
    ASSERT_LE(choice.best.size(), std::min(choice.weighed, Shortlist::most_contenders));
    const bool by_risk_first = choice.subject == "refuge" || choice.subject == "nearer_spot";
    for (const Contender& one : choice.best) {
      double sum = 0;
      for (const ScoreTerm& term : one.terms) sum += term.value.value_or(0);
      EXPECT_NEAR(sum, one.score, 1e-4 * (1 + std::abs(one.score)));
      if (by_risk_first) continue;
      EXPECT_EQ(one.chosen, &one == choice.best.data());
      EXPECT_LE(one.score, choice.best[0].score);
    }
  }
}

/// Runs two hosts alike, of which one is asked why. Gives the subjects that it told of.
Subjects ask_guards(const DirectorDef& def, bool alerted) {
  const World world = must(bake(wing()));
  std::array hosts{Host(world, def), Host(world, def)};
  for (Host& host : hosts) {
    host.tick = 0.05;
    host.add({2, 3});
    host.add({15, 9});
    if (alerted) must(host.director.alert(host.agents[0], {9, 3}));
  }
  Beat& beat = DirectorAccess::data(hosts[0].director).beat;
  for (Guard& guard : beat.guards) guard.rationale = std::make_shared<Rationale>();
  Subjects subjects;
  hosts[0].run(25, [&] {
    for (const Guard& guard : beat.guards) {
      expect_sound(*guard.rationale, subjects);
      if (guard.rationale->choices.empty() || !guard.errand.active()) continue;
      const Shortlist& first = guard.rationale->choices.front();
      if (guard.rationale->choices.size() > 1 && first.subject != "errand") continue;
      if (first.best.empty() || first.subject == "sweep") continue;  // A sweep may end beside its waypoint.
      EXPECT_EQ(first.best[0].position, guard.errand.point) << first.subject;
    }
  });
  hosts[1].run(25);
  EXPECT_TRUE(hosts[0].director.save() == hosts[1].director.save()) << "asking changed the result";
  return subjects;
}

using ::testing::Contains;
using ::testing::IsSupersetOf;

TEST(RationaleOfGuards, EveryPatrolMethodTellsTheScoresThatItChoseBy) {
  const auto subjects_of = [](const PatrolDef& def) {
    return ask_guards({.body = {.view_range = 4}, .patrol = def}, false);
  };
  EXPECT_THAT(subjects_of({.method = PatrolMethod::random}), Contains("chance"));
  EXPECT_THAT(subjects_of({.method = PatrolMethod::grid}), Contains("cell"));
  EXPECT_THAT(subjects_of({.method = PatrolMethod::roadmap}), Contains("route"));
  EXPECT_THAT(subjects_of({PatrolMethod::roadmap, {}, {.choice = RoadmapChoice::best_segment}}), Contains("segment"));
  EXPECT_THAT(subjects_of({.method = PatrolMethod::vismesh}), Contains("piece"));
  EXPECT_THAT(subjects_of({.method = PatrolMethod::hybrid}), IsSupersetOf({"route", "piece"}));
  EXPECT_THAT(subjects_of({.method = PatrolMethod::lookahead}), IsSupersetOf({"errand", "walk"}));
}

TEST(RationaleOfGuards, EverySearchMethodTellsTheScoresThatItChoseBy) {
  const auto subjects_of = [](SearchMethod method) {
    return ask_guards({.body = {.view_range = 4}, .patrol = {PatrolMethod::vismesh}, .search = {method}}, true);
  };
  EXPECT_THAT(subjects_of(SearchMethod::random), Contains("chance"));
  EXPECT_THAT(subjects_of(SearchMethod::grid), Contains("cell"));
  EXPECT_THAT(subjects_of(SearchMethod::roadmap), Contains("route"));
  EXPECT_THAT(subjects_of(SearchMethod::lookahead), Contains("sweep"));
}

class RationaleOfSneakers : public EachSneakMethod {};
INSTANTIATE_TEST_SUITE_P(Each, RationaleOfSneakers, all_sneak_methods(), sneak_method_name);

TEST_P(RationaleOfSneakers, ItTellsWhyAndDoesTheSame) {
  const World world = must(bake(wing()));
  std::array hosts{SneakHost(world, {{2, 2}}, def()), SneakHost(world, {{2, 2}}, def())};
  for (SneakHost& host : hosts) {
    host.tick = 0.05;
    host.watchers = {{{0, 1}, {{19, 9}, 180}, {-0.7, 0}}};
    must(host.sneaker.go_to({25, 2}));
  }
  const auto rationale = SneakerAccess::data(hosts[0].sneaker).prowl.rationale = std::make_shared<Rationale>();
  Subjects subjects;
  hosts[0].run_until(22, [&] {
    expect_sound(*rationale, subjects);
    for (const Shortlist& choice : rationale->choices)
      for (const Contender& one : choice.best) EXPECT_TRUE(choice.subject != "way" || one.terms[1].value < 1e-3);
    return false;
  });
  hosts[1].run(22);
  EXPECT_TRUE(hosts[0].sneaker.save() == hosts[1].sneaker.save()) << "asking changed the result";
  constexpr std::array expected{"shortest", "far_spot", "nearer_spot", "way"};
  EXPECT_THAT(subjects, Contains(expected[static_cast<std::size_t>(GetParam())]));
}

TEST(ShortlistOfContenders, NeighboursOfABetterOneAreLeftOut) {
  std::vector<Contender> all;
  all.reserve(100);
  for (int place = 0; place < 100; ++place) all.push_back({{0.5 * place, 0}, -std::abs(place - 10.2)});
  Shortlist list;
  list.fill(all, 10, 2, [](Index /*number*/, Contender& /*contender*/) {});
  std::vector<double> places;
  places.reserve(list.best.size());
  for (const Contender& one : list.best) places.push_back(one.position.x);
  EXPECT_EQ(places, (std::vector<double>{5, 7, 3, 9, 1}));
  EXPECT_EQ(list.weighed, 100);
}

}  // namespace
}  // namespace skulk::testing
