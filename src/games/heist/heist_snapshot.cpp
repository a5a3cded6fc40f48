// A heist's snapshot is for going back within one program. It is not a format to keep.
#include <utility>

#include "core/failure.h"
#include "director/sneaker/sneaker_access.h"
#include "games/heist/heist_state.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

constexpr SnapshotFormat heist_format{0x5453484b4c554b53, 1, "Heist"};  // "SKULKHST"

/// Another snapshot, within this one.
void transfer_inner(Archive& archive, std::vector<std::byte>& bytes) {
  std::string text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  archive.field(text);
  const std::span<const std::byte> read = std::as_bytes(std::span(text));
  bytes.assign(read.begin(), read.end());
}

void transfer_posture(Archive& archive, AgentId& id, Pose& pose, Vec3& velocity) {
  archive.fields(id.slot, id.generation, pose.position, pose.heading, velocity);
}

void transfer_accomplice(Archive& archive, const World& world, Accomplice& one, bool is_sneaker,
                         const std::optional<Accomplice>& like) {
  transfer_posture(archive, one.id, one.pose, one.velocity);
  archive.choice(one.stance, Stance::crouching);
  archive.field(one.grace_ticks);
  if (!is_sneaker) return;
  std::vector<std::byte> bytes = one.sneaker ? one.sneaker->save() : std::vector<std::byte>();
  transfer_inner(archive, bytes);
  if (!archive.reading()) return;
  auto sneaker = SneakerAccess::restore(world, bytes, like && like->sneaker ? &*like->sneaker : nullptr);
  archive.require(sneaker.has_value());
  if (sneaker) one.sneaker = std::move(*sneaker);
}

void transfer_handling(Archive& archive, HeistState& heist) {
  Handling& handling = heist.handling;
  const Walkable& walkable = *heist.ground->ways().walkable;
  archive.field(handling.place.point);
  archive.index(handling.place.triangle, walkable.mesh->triangle_count());
  archive.fields(handling.held.run, handling.held.use, handling.held.toss, handling.busy_ticks);
  archive.optional_index(handling.locker, count_of(heist.world.level().markers));
  archive.optional_index(handling.door, count_of(heist.world.level().doors));
  archive.optional_index(handling.link_end, walkable.node_count());
  archive.require(handling.link_end == no_index || walkable.across(handling.link_end) != no_index);
}

void transfer_heist(Archive& archive, HeistState& heist, const HeistState& like) {
  HeistTally& tally = heist.tally;
  archive.fields(heist.random.state, tally.ticks, tally.coins, tally.loot, tally.seen_ticks, tally.sightings,
                 tally.arrests, tally.stones, tally.seen);
  archive.choice(tally.end, HeistEnd::caught);
  int guards = 0;
  archive.list(heist.watchers, [&](Watcher& watcher) {
    transfer_posture(archive, watcher.id, watcher.pose, watcher.velocity);
    archive.fields(watcher.camera, watcher.view_range, watcher.view_angle);
    archive.require(heist.director.intent(watcher.id).has_value());
    guards += watcher.camera ? 0 : 1;
  });
  archive.require(guards == heist.def.round.guards);
  archive.list(heist.idlers);
  if (!heist.thief) return;
  transfer_accomplice(archive, heist.world, *heist.thief, heist.def.player == HeistPlayer::sneaker, like.thief);
  if (heist.companion) transfer_accomplice(archive, heist.world, *heist.companion, true, like.companion);
  transfer_handling(archive, heist);
  archive.fields(heist.coin, heist.unseen_ticks);
  archive.list(heist.taken);
  archive.list(heist.keys);
  archive.list(heist.stones, [&](Stone& stone) { archive.fields(stone.from, stone.to, stone.ticks); });
}

}  // namespace

std::vector<std::byte> Heist::save() const {
  Archive archive = begin_snapshot(heist_format, *state_->world.data());
  std::vector<std::byte> director = state_->director.save();
  transfer_inner(archive, director);
  transfer_heist(archive, *state_, *state_);
  return archive.sealed();
}

Result<Heist> Heist::restore(const World& world, const HeistDef& def, std::span<const std::byte> snapshot,
                             const Heist* like) {
  auto archive = open_snapshot(heist_format, *world.data(), snapshot);
  if (!archive) return failure(archive);
  std::vector<std::byte> bytes;
  transfer_inner(*archive, bytes);
  auto director = Director::restore(world, bytes);
  if (!director) return failure(director);
  auto state = std::make_unique<HeistState>(HeistState{world, def, std::move(*director)});
  if (def.player != HeistPlayer::nobody) {
    auto ground = HeistGround::create(world, def.round.director.body, thief_body(world, def));
    if (!ground) return failure(ground);
    state->ground = std::move(*ground);
    for (Index door = 0; door < world.level().doors.size(); ++door)
      state->ground->set_door(door, state->director.door(door).value());
    state->thief.emplace();
    if (def.companion) state->companion.emplace();
  }
  transfer_heist(*archive, *state, like ? *like->state_ : *state);
  if (!archive->ok() || !archive->at_end()) return failure(damaged_snapshot);
  return Heist(std::move(state));
}

}  // namespace skulk
