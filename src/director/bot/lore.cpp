#include "skulk/lore.h"

#include <utility>

#include "core/failure.h"
#include "director/bot/battle_check.h"
#include "knowledge/combat/chronicle.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

constexpr SnapshotFormat lore_format{0x524f4c4b4c554b53, 1, "Lore"};  // "SKULKLOR"

}  // namespace

Lore::Lore(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Lore::Lore(const Lore& other) : data_(std::make_unique<Data>(*other.data_)) {}
Lore::Lore(Lore&& other) noexcept = default;
Lore& Lore::operator=(const Lore& other) { return *this = Lore(other); }
Lore& Lore::operator=(Lore&& other) noexcept = default;
Lore::~Lore() = default;

Result<Lore> Lore::create(const World& world, const LoreDef& def) {
  auto layers =
      lore_layers(world, def).and_then([&](const PheromoneDef& map) { return Pheromones::create(world, map); });
  if (!layers) return failure(layers);
  auto alarm = Pheromones::create(world, alarm_layer(def, layers->def()));
  if (!alarm) return failure(alarm);
  return Lore(std::make_unique<Data>(world, def, std::move(*layers), std::move(*alarm)));
}

Result<void> Lore::step(double seconds, const Battle& battle) {
  if (auto checked = check_limits({{"the step", seconds, 1e-6, 10}}); !checked) return checked;
  return check_battle(battle).map([&] { data_->step(seconds, battle); });
}

Result<bool> Lore::teach(Lesson lesson, Vec3 position, double amount, std::optional<std::uint32_t> weapon) {
  if (const auto checked = check_limits({{"the amount", amount, 0, 1e6}}); !checked) return failure(checked);
  if (!finite(position)) return failure("a lesson's position must be finite, not " + text(position));
  return data_->teach(lesson, position, amount, weapon);
}

const Pheromones& Lore::layers() const { return data_->layers(); }

std::vector<std::byte> Lore::save() const {
  Archive archive = begin_snapshot(lore_format, *data_->world().data());
  data_->transfer(archive);
  return archive.sealed();
}

Result<Lore> Lore::restore(const World& world, const LoreDef& def, std::span<const std::byte> snapshot) {
  auto archive = open_snapshot(lore_format, *world.data(), snapshot);
  if (!archive) return failure(archive);
  auto lore = create(world, def);
  if (!lore) return lore;
  lore->data_->transfer(*archive);
  if (!archive->ok() || !archive->at_end())
    return failure(std::string(damaged_snapshot) + ", or is of a lore with another definition");
  return lore;
}

}  // namespace skulk
