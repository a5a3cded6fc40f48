#include "games/arena/rules.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

std::string fault_in_rules(const std::string& members) {
  return error_of(parse_rules(R"({"skulk_arena": 1, )" + members + "}"));
}

TEST(RulesFile, TheBuiltInOnesAreTheThesis) {
  const ArenaRules& rules = standard_rules();
  EXPECT_EQ(rules.match_seconds, 180);
  EXPECT_EQ(rules.health, 200);
  EXPECT_EQ(rules.most_health, 300);
  EXPECT_EQ(rules.dashes, 2);
  EXPECT_EQ(rules.crates.pickups, 2);
  EXPECT_LT(rules.dropped_health, rules.pickups[0].amount);
  ASSERT_EQ(rules.weapons.size(), 2U);
  for (const WeaponRules& weapon : rules.weapons) {
    EXPECT_LT(weapon.rapid.seconds, weapon.automatic.seconds);
    EXPECT_LT(weapon.automatic.damage, weapon.aimed.damage);
    EXPECT_LT(weapon.aimed.damage, weapon.quick_power.damage);
    EXPECT_LT(weapon.quick_power.damage, weapon.full_power.damage);
  }
}

TEST(RulesFile, VersionOneChangesOnlyWhatItGives) {
  const ArenaRules rules = must(load_rules(SKULK_ROOT "/tests/fixtures/arena-1.json"));
  EXPECT_EQ(rules.match_seconds, 90);
  EXPECT_EQ(rules.health, 200);
  EXPECT_EQ(rules.most_health, 250.5);
  EXPECT_EQ(rules.dashes, 3);
  ASSERT_EQ(rules.weapons.size(), 3U);
  EXPECT_EQ(rules.weapons[0].automatic.seconds, 0.25);
  EXPECT_EQ(rules.weapons[0].automatic.damage, standard_rules().weapons[0].automatic.damage);
  const WeaponRules& launcher = rules.weapons[2];
  EXPECT_EQ(launcher.name, "launcher");
  EXPECT_EQ(launcher.reach, 12);
  EXPECT_EQ(launcher.best_range, 3);
  EXPECT_TRUE(launcher.full_power.grenade);
  EXPECT_FALSE(launcher.full_power.electric);
  EXPECT_EQ(rules.mods.back().name, "racing");
  EXPECT_EQ(rules.mods.back().effects.speed, 1.2);
  EXPECT_EQ(rules.mods.back().effects.damage, 1);
  EXPECT_EQ(rules.pickups[0].placing.markers, std::vector<std::string>{"kit"});
}

TEST(RulesFile, ACopyOfTheBuiltInFileLoads) {
  const ArenaRules rules = must(load_rules(SKULK_ROOT "/data/arena.json"));
  EXPECT_EQ(rules.body, standard_rules().body);
  EXPECT_EQ(rules.equipment.size(), standard_rules().equipment.size());
}

TEST(RulesFile, AFaultIsNamedWithItsPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("helth": {})", R"(did you mean "health"?)"},
      {R"("dash": {"colour": 1})", R"(dash has the unknown key "colour"; the keys here are charges, recharge)"},
      {R"("health": 150)", "health must be an object"},
      {R"("health": {"full": "150"})", "health.full must be a finite number"},
      {R"("health": {"full": 400})", "health.full (400) above health.most (300)"},
      {R"("dash": {"charges": 1.5})", "dash.charges is 1.5, but must be a whole number"},
      {R"("body": {"speed": -1})", "body.speed is -1, but must be from 0.1 to 100"},
      {R"("crates": {"soonest": 60})", "crates.soonest (60) above crates.latest"},
      {R"("spawns": {"places": 0})", "spawns.places is 0"},
      {R"("spawns": {"markers": "start"})", "spawns.markers must be a list"},
      {R"("weapons": {"rifel": {"reach": 20}})", R"(did you mean "rifle"?)"},
      {R"("weapons": {"bow": {}})", R"(A new one needs "like", with one of rifle, shotgun)"},
      {R"("weapons": {"bow": {"like": "sling"}})", "weapons.bow.like is"},
      {R"("weapons": {"<b>": {"like": "rifle"}})", "a name is 1 to 32 of"},
      {R"("weapons": {"rifle": {"reach": 5}})", "weapons.rifle has a best_range of 10, beyond its reach of 5"},
      {R"("equipment": {"armor": {"speed": 1}})", R"(did you mean "armour"?)"},
      {R"("mods": {"boots": {}})", "both equipment and a mod"},
      {R"("score": {}, "score": {})", "given twice"},
      {R"("score": {},)", "line 1, column"},
  };
  for (const auto& [members, message] : cases) EXPECT_THAT(fault_in_rules(members), HasSubstr(message));
}

TEST(RulesFile, OtherFilesAreRefusedByName) {
  const Folder folder;
  const auto fault = [&](std::string_view contents) { return error_of(load_rules(folder.write("a.json", contents))); };
  EXPECT_THAT(fault(""), HasSubstr("a.json: "));
  EXPECT_THAT(fault("[]"), HasSubstr(R"(start with "skulk_arena": 1)"));
  EXPECT_THAT(fault(R"({"skulk_level": 1})"), HasSubstr(R"(start with "skulk_arena": 1)"));
  EXPECT_THAT(fault(R"({"skulk_arena": 2})"), HasSubstr("the only version"));
  EXPECT_THAT(fault(std::string(2U << 20U, ' ')), HasSubstr("limit of 1 MiB"));
  EXPECT_THAT(error_of(load_rules(folder / "absent.json")), HasSubstr("absent.json"));
}

}  // namespace
}  // namespace skulk::testing
