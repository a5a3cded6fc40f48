#pragma once

#include <array>

#include "c/calls.h"

// What the tests of navigators, sneakers, minds and bots share.
namespace skulk::testing::c_api {

using CBot = Owned<skulk_bot, skulk_bot_destroy>;
using CLore = Owned<skulk_lore, skulk_lore_destroy>;
using CMind = Owned<skulk_mind, skulk_mind_destroy>;
using CNavigator = Owned<skulk_navigator, skulk_navigator_destroy>;
using CPacket = Owned<skulk_packet, skulk_packet_destroy>;
using CPheromones = Owned<skulk_pheromones, skulk_pheromones_destroy>;
using CSneaker = Owned<skulk_sneaker, skulk_sneaker_destroy>;

inline Pose native(const skulk_pose& pose) { return {native(pose.position), pose.heading}; }

inline skulk_pose moved(const skulk_pose& pose, const skulk_intent& intent, double seconds) {
  return {plain(native(pose.position) + native(intent.velocity) * seconds), intent.heading};
}

/// Points a def's list at an array of defs.
template <typename Def, typename Defs>
void set_list(const Def*& first, uint32_t& count, uint32_t& size, const Defs& defs) {
  first = std::data(defs);
  count = count_of(defs);
  size = sizeof(Def);
}

inline void parse_packet(std::string_view json, CPacket& packet) {
  ok(skulk_packet_parse(reinterpret_cast<const uint8_t*>(json.data()), count_of(json), &packet.handle));
}

/// Two fighters, numbered as a C host would, who stand on either side of the yard's pillar.
struct Duel {
  static constexpr double tick = 0.05;

  Duel() {
    for (uint32_t seat = 0; seat < 2; ++seat) {
      fighters[seat] = fresh(skulk_fighter_init);
      fighters[seat].id = seat + 1;
      fighters[seat].pose = {{1.0 + 6 * seat, 3, 0}, 180.0 * seat};
    }
    set_list(battle.fighters, battle.fighters_count, battle.fighters_size, fighters);
  }
  Duel(const Duel&) = delete;
  Duel& operator=(const Duel&) = delete;

  void step(skulk_bot bot) {
    skulk_intent intent;
    ok(skulk_bot_step(bot, tick, &battle));
    ok(skulk_bot_intent(bot, &intent, sizeof intent));
    fighters[0].pose = moved(fighters[0].pose, intent, tick);
  }

  std::array<skulk_fighter, 2> fighters{};
  skulk_battle battle = fresh(skulk_battle_init);
};

}  // namespace skulk::testing::c_api
