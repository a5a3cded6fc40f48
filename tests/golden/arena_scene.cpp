#include <array>

#include "scene.h"
#include "skulk/lore.h"
#include "skulk/mind_files.h"

namespace skulk::golden {
namespace {

/// Four bots fight, and share a lore. A deed is a kill.
class ArenaScene final : public Scene {
 public:
  ArenaScene(const Stage& stage, HostState& host, const Snapshots& saved)
      : stage_(stage),
        lore_(must(saved.empty() ? Lore::create(stage.world) : Lore::restore(stage.world, {}, saved.back()))) {
    const MindDef mind = must(load_mind("skulk:bot"));
    for (std::uint32_t seat = 0; seat < 4; ++seat) {
      const BotDef def{.id = {seat, 1}, .seed = seat + 1, .mind = mind, .lore = &lore_};
      bots_.push_back(
          must(saved.empty() ? Bot::create(stage.world, def) : Bot::restore(stage.world, def, saved[seat])));
      // They open no doors.
      for (std::size_t door = 0; saved.empty() && door < stage.world.level().doors.size(); ++door)
        must(bots_.back().set_door(door, DoorState::open));
      if (saved.empty()) host.bodies.push_back({.id = def.id, .pose = {stage.place(seat)}});
    }
  }

  void tick(HostState& host) override {
    const std::vector<Blow> blows = shoot(host);
    const std::array pickups{Pickup{1, "health", stage_.place(5), host.tick / 500 % 2 == 0, 10}};
    const std::vector<Fighter> fighters = host.bodies;
    const Battle battle{.fighters = fighters, .pickups = pickups, .blows = blows};
    must(lore_.step(tick_seconds, battle));
    for (Fighter& body : host.bodies) {
      Bot& bot = bots_[body.id.slot];
      must(bot.step(tick_seconds, battle));
      move_body(body, bot.intent().move, host.digest);
      body.target = bot.intent().foe;
      body.loud = bot.intent().foe_seen;
    }
  }

  Snapshots save() const override {
    Snapshots saved;
    for (const Bot& bot : bots_) saved.push_back(bot.save());
    saved.push_back(lore_.save());
    return saved;
  }

 private:
  /// Whoever sees its foe hits it twice a second. The dead start again elsewhere.
  std::vector<Blow> shoot(HostState& host) const {
    constexpr double damage = 0.125;
    std::vector<Blow> blows;
    for (const Fighter& shooter : host.bodies) {
      if (!shooter.loud || (host.tick + shooter.id.slot) % 25 != 0) continue;
      Fighter& victim = host.bodies[shooter.target.slot];
      victim.health -= damage;
      blows.push_back({shooter.id, victim.id, damage, victim.health <= 0});
      if (victim.health <= 0) victim = {.id = victim.id, .pose = {stage_.place(++host.deeds)}};
    }
    return blows;
  }

  const Stage& stage_;
  Lore lore_;
  std::vector<Bot> bots_;
};

}  // namespace

std::unique_ptr<Scene> make_arena(const Stage& stage, HostState& host, const Snapshots& saved) {
  return std::make_unique<ArenaScene>(stage, host, saved);
}

}  // namespace skulk::golden
