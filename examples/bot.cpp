// Two bots fight in a yard. The game has the bodies and the guns; the bots say where to go and whom to shoot.
#include <skulk/bake.h>
#include <skulk/bot.h>
#include <skulk/lore.h>
#include <skulk/mind_files.h>

#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

using namespace skulk;

int main() try {
  const Level level{.floors = {{{{0, 0}, {24, 0}, {24, 16}, {0, 16}}}},
                    .walls = {{{{{10, 5}, {14, 5}, {14, 11}, {10, 11}}}}}};
  const World world = bake(level).value();  // In a game, test each result and show error().message.
  const MindDef mind = load_mind("skulk:bot").value();
  Lore lore = Lore::create(world).value();  // Optional: with it, bots learn from kills and follow trails.

  std::vector<Fighter> fighters{{.id = {0, 1}, .pose = {{2, 2}, 45}, .best_range = 9, .reach = 15},
                                {.id = {1, 1}, .pose = {{22, 14}, -135}, .best_range = 3, .reach = 8}};
  std::vector<Bot> bots;
  bots.reserve(fighters.size());
  for (const Fighter& fighter : fighters)
    bots.push_back(
        Bot::create(world, {.id = fighter.id, .seed = fighter.id.slot, .mind = mind, .lore = &lore}).value());

  const double tick = 1.0 / 60;
  std::vector<Blow> blows;
  for (int frame = 0; frame < 60 * 180; ++frame) {
    const Battle battle{.fighters = fighters, .blows = blows};
    lore.step(tick, battle);
    for (Bot& bot : bots) bot.step(tick, battle);
    blows.clear();
    for (Fighter& fighter : fighters) {
      Bot& bot = bots[fighter.id.slot];
      const BotIntent& intent = bot.intent();
      fighter.velocity = intent.move.velocity;
      fighter.pose = {fighter.pose.position + fighter.velocity * tick, intent.move.heading};  // Or physics.

      Fighter& other = fighters[1 - fighter.id.slot];
      const Vec3 gap = other.pose.position - fighter.pose.position;
      fighter.target = intent.foe;
      fighter.loud = intent.foe_seen && std::hypot(gap.x, gap.y) < fighter.reach;
      if (fighter.loud && frame % 20 == 0) {
        const double damage = 0.8 / fighter.reach;
        other.health -= damage;
        blows.push_back({fighter.id, other.id, damage, other.health <= 0});
      }

      const Choice* choice = bot.mind().choice(Bot::move_channel);
      if (frame % 60 == 0 && choice != nullptr)
        std::printf("%2d s  bot %u at %4.1f, %4.1f with %3.0f%% health: %s\n", frame / 60, fighter.id.slot,
                    fighter.pose.position.x, fighter.pose.position.y, 100 * fighter.health,
                    std::string(choice->action).c_str());
      if (other.health > 0) continue;
      std::printf("Bot %u wins.\n", fighter.id.slot);
      return 0;
    }
  }
  return 1;
} catch (const std::exception&) {
  return 1;
}
