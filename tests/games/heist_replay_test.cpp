// tests/studio/heist_replay.test.js plays the same inputs in WebAssembly, and must come to the same ends.
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "support/heists.h"

namespace skulk::testing {
namespace {

constexpr const char* played_rounds = SKULK_ROOT "/tests/fixtures/heist_rounds.json";
constexpr int ticks_per_input = 10;

Heist start_round(const nlohmann::json& round) {
  const World world = sample_world(round.at("level"));
  const auto* name =
      std::find(heist_rules_names.begin(), heist_rules_names.end(), round.at("rules").get<std::string>());
  HeistDef def = heist_on(world, static_cast<HeistRules>(name - heist_rules_names.begin()));
  def.companion = round.at("companion");
  return must(Heist::create(world, def));
}

/// An input is x, y, and a bit each for crouch, run, use and toss.
void play_input(Heist& heist, const nlohmann::json& input) {
  const unsigned flags = input.at(2);
  hold(heist, {input.at(0), input.at(1), (flags & 1U) != 0, (flags & 2U) != 0, (flags & 4U) != 0, (flags & 8U) != 0},
       ticks_per_input * standard_tick);
}

nlohmann::json ending_of(Heist& heist) {
  const auto millimetres = [](Vec3 point) {
    return nlohmann::json{std::lround(point.x * 1000), std::lround(point.y * 1000), std::lround(point.z * 1000)};
  };
  return {{"score", heist.score()},
          {"coins", heist.tally().coins},
          {"seenTicks", heist.tally().seen_ticks},
          {"thief", millimetres(thief_at(heist))},
          {"guard", millimetres(heist.watchers()[0].pose.position)}};
}

nlohmann::json play_for_coins(const char* level, const char* rules, bool companion) {
  nlohmann::json round{{"level", level}, {"rules", rules}, {"companion", companion}};
  Heist heist = start_round(round);
  Guide guide(heist.world());
  for (unsigned spell = 0; spell < 200 && !heist.over(); ++spell) {
    const HeistInput stick =
        guide.towards(heist, heist.view().coin.value_or(heist.world().level().markers[0].position));
    const unsigned flags = spell % 40 == 39 ? 9 : spell / 20 % 2 * 2;
    round["inputs"].push_back({stick.x, stick.y, flags});
    play_input(heist, round["inputs"].back());
  }
  round["ending"] = ending_of(heist);
  return round;
}

TEST(HeistReplay, InputsAloneGiveTheScore) {
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr)  // NOLINT(concurrency-mt-unsafe)
    std::ofstream(played_rounds) << "[" << play_for_coins("museum", "patrol", false) << ",\n"
                                 << play_for_coins("manor", "chase", false) << ",\n"
                                 << play_for_coins("embassy", "stealth", true) << ",\n"
                                 << play_for_coins("foundry", "stealth", false) << "]\n";
  const nlohmann::json rounds = nlohmann::json::parse(std::ifstream(played_rounds));
  ASSERT_EQ(rounds.size(), 4U);
  for (const nlohmann::json& round : rounds) {
    Heist heist = start_round(round);
    for (const nlohmann::json& input : round.at("inputs")) play_input(heist, input);
    EXPECT_EQ(ending_of(heist), round.at("ending")) << round.at("level");
  }
}

}  // namespace
}  // namespace skulk::testing
