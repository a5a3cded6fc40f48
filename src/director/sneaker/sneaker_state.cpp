// Carries a sneaker into a snapshot and back, or over to a rebaked world. A snapshot holds its definition, and then its
// state.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/failure.h"
#include "director/host_inputs.h"
#include "director/sneaker/sneaker_access.h"
#include "navigation/moved_walker.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

constexpr SnapshotFormat sneaker_format{0x4b4e534b4c554b53, 1, "Sneaker"};  // "SKULKSNK"

/// None, if its door or marker is gone.
Handiwork moved_work(const Prowl& old, const Prowl& prowl, Vec3 shift) {
  Handiwork work = old.work;
  work.stood = work.stood + shift;
  if (work.action == Action::open) work.item = prowl.doors.counterpart(old.doors, work.item);
  if (work.action == Action::take) {
    const std::vector<Marker>& markers = prowl.world.level->markers;
    const auto same = std::find(markers.begin(), markers.end(), old.world.level->markers[work.item]);
    work.item = same == markers.end() ? no_index : static_cast<Index>(same - markers.begin());
  }
  return work.item == no_index ? Handiwork{} : work;
}

void inherit_prowl(Prowl& old, Prowl& prowl, Vec3 shift) {
  prowl.now = old.now;
  prowl.random = old.random;
  prowl.stance = old.stance;
  prowl.progress = old.progress;
  prowl.doors.inherit(old.doors);
  prowl.surroundings.lighting.inherit(old.surroundings.lighting);
  prowl.surroundings.clouds.inherit(old.surroundings.clouds, shift);
  prowl.work = moved_work(old, prowl, shift);
  prowl.rivals = std::move(old.rivals);
  for (Rival& rival : prowl.rivals) rival.pose.position = rival.pose.position + shift;
  prowl.walker = std::move(old.walker);
  move_walker(old, prowl, shift, prowl.walker);
  if (!prowl.walker.crossing) prowl.steering.track(prowl.walker);
}

}  // namespace

void Sneaker::Data::transfer(Archive& archive) {
  prowl.transfer(archive);
  lookout.transfer(archive, prowl.now);
  objective.transfer(archive);
  archive.fields(move.velocity, move.heading, finished_item);
  archive.choice(finished, Action::take);
  if (archive.ok()) tactic->transfer(archive);
}

std::vector<std::byte> Sneaker::save() const {
  Archive archive = begin_snapshot(sneaker_format, data_->prowl.world);
  transfer(archive, data_->prowl.def);
  data_->transfer(archive);
  return archive.sealed();
}

Result<Sneaker> Sneaker::restore(const World& world, std::span<const std::byte> snapshot) {
  return SneakerAccess::restore(world, snapshot, nullptr);
}

Result<Sneaker> SneakerAccess::restore(const World& world, std::span<const std::byte> snapshot, const Sneaker* like) {
  auto archive = open_snapshot(sneaker_format, *world.data(), snapshot);
  if (!archive) return failure(archive);
  SneakDef def;
  transfer(*archive, def);
  if (!archive->ok()) return failure(damaged_snapshot);
  const bool same_world = like != nullptr && like->data_->world.data() == world.data();
  auto made = Data::make(world, def, same_world ? like->data_.get() : nullptr);
  if (!made) return failure(made);
  Data& data = **made;
  data.tactic = data.ground->make_tactic(data.prowl);
  data.transfer(*archive);
  if (!archive->ok() || !archive->at_end()) return failure(damaged_snapshot);
  return Sneaker(std::move(*made));
}

Result<void> Sneaker::set_world(const World& world) {
  if (world.data() == data_->world.data()) return {};
  Data& old = *data_;
  if (auto checked = check_same_up(old.prowl.world, *world.data()); !checked) return checked;
  auto made = Data::make(world, old.prowl.def, nullptr);
  if (!made) return failure(made);
  Data& data = **made;
  const Vec3 shift = raised(old.prowl.world.frame.origin - data.prowl.world.frame.origin, 0);
  inherit_prowl(old.prowl, data.prowl, shift);
  data.lookout.inherit(old.lookout, shift);
  data.objective.inherit(old.objective, shift);
  data.move = old.move;
  data.tactic = data.ground->make_tactic(data.prowl);
  data_ = std::move(*made);
  return {};
}

}  // namespace skulk
