#include "skulk/bot.h"

#include <algorithm>
#include <array>
#include <utility>

#include "behaviour/fight/bot_faults.h"
#include "behaviour/fight/brain.h"
#include "core/failure.h"
#include "director/bot/battle_check.h"
#include "director/host_inputs.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

constexpr SnapshotFormat bot_format{0x544f424b4c554b53, 1, "Bot"};  // "SKULKBOT"
constexpr double jump_worth = 5;                                    // Metres. A jump is slow, and may cost something.

}  // namespace

struct Bot::Data : Brain {};

Difficulty difficulty_of(int level) {
  constexpr std::array<Difficulty, 5> levels{
      {{1.1, 1.0, 0, 0}, {0.75, 0.7, 0.25, 2}, {0.5, 0.45, 0.5, 3}, Difficulty{}, {0.15, 0.2, 1, 6}}};
  return levels[std::clamp(level, 1, 5) - 1];
}

Bot::Bot(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Result<Bot> Bot::create(const World& world, BotDef def) {
  auto body = Combatant::make(world, std::move(def), jump_worth);
  if (!body) return failure(body);
  auto data = std::make_unique<Data>();
  data->body = std::move(*body);
  const BotDef& own = data->body->def;
  if (own.lore != nullptr && own.difficulty.layers > 0) {
    auto instinct = Instinct::make(*data->body);
    if (!instinct) return failure(instinct);
    data->instinct = std::move(*instinct);
    data->wayfinding = std::make_unique<Wayfinding>(*data->body, *data->instinct);
  }
  auto mind = Mind::create(own.mind, bot_vocabulary(data.get(), own),
                           {own.seed, own.difficulty.period, own.difficulty.skill, own.commitment});
  if (!mind) return failure(mind);
  if (const auto checked = check_bot_names(own); !checked) return failure(checked);
  data->mind = std::make_unique<Mind>(std::move(*mind));
  return Bot(std::move(data));
}

Vocabulary Bot::vocabulary(const BotDef& def) {
  Vocabulary vocabulary = bot_vocabulary(nullptr, def);
  for (Concern& concern : vocabulary.concerns) concern.measure = nullptr;
  for (TargetKind& kind : vocabulary.targets) kind.gather = nullptr;
  return vocabulary;
}

Result<void> Bot::step(double seconds, const Battle& battle) {
  if (auto checked = check_limits({{"the step", seconds, 1e-6, 10}}); !checked) return checked;
  if (auto checked = check_battle(battle); !checked) return checked;
  data_->step(seconds, battle);
  return {};
}

const BotIntent& Bot::intent() const { return data_->intent; }

Mind& Bot::mind() { return *data_->mind; }

Result<void> Bot::set_door(std::size_t door, DoorState state) {
  Combatant& body = *data_->body;
  return check_door_change(body.ways.doors, door, state).map([&] { body.set_door(static_cast<Index>(door), state); });
}

std::vector<std::byte> Bot::save() const {
  Archive archive = begin_snapshot(bot_format, data_->body->world);
  data_->transfer(archive);
  std::string mind;
  for (const std::byte byte : data_->mind->save()) mind.push_back(static_cast<char>(byte));
  archive.field(mind);
  return archive.sealed();
}

Result<Bot> Bot::restore(const World& world, BotDef def, std::span<const std::byte> snapshot) {
  auto archive = open_snapshot(bot_format, *world.data(), snapshot);
  if (!archive) return failure(archive);
  auto bot = create(world, std::move(def));
  if (!bot) return bot;
  std::string mind;
  bot->data_->transfer(*archive);
  archive->field(mind);
  if (!archive->ok() || !archive->at_end()) return failure(damaged_snapshot);
  if (const auto restored = bot->mind().restore(std::as_bytes(std::span(mind))); !restored) return failure(restored);
  return bot;
}

}  // namespace skulk
