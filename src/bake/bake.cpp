#include "skulk/bake.h"

#include <utility>

#include "bake/baking.h"
#include "core/failure.h"

namespace skulk {

Result<World> bake(const Level& level, const BakeDef& def) {
  auto baking = Baking::start(nullptr, level, def);
  if (!baking) return failure(baking);
  return baking->finish();
}

struct Rebake::Data : Baking {};

Rebake::Rebake(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Rebake::Rebake(Rebake&& other) noexcept = default;
Rebake& Rebake::operator=(Rebake&& other) noexcept = default;
Rebake::~Rebake() = default;

Result<Rebake> Rebake::start(const World& world, Level level, const RebakeDef& def) {
  auto baking = Baking::start(world.data(), std::move(level), {world.data()->bodies, def.index, 0, def.tasks});
  if (!baking) return failure(baking);
  return Rebake(std::make_unique<Data>(Data{std::move(*baking)}));
}

std::span<const Bounds> Rebake::changes() const { return data_->changes(); }

std::size_t Rebake::step(std::size_t pieces) { return data_->step(pieces); }

Result<World> Rebake::finish() { return data_->finish(); }

Result<World> rebake(const World& world, Level level, const RebakeDef& def) {
  auto started = Rebake::start(world, std::move(level), def);
  if (!started) return failure(started);
  return started->finish();
}

}  // namespace skulk
