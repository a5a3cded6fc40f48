#include "knowledge/combat/supplies.h"

#include <algorithm>

#include "knowledge/lead.h"

namespace skulk {
namespace {

constexpr std::size_t usual_supplies = 64;

bool has_lower_id(const Supply& supply, std::uint64_t id) { return supply.id < id; }

}  // namespace

void Supplies::learn(const FighterView& view, const Pickup& pickup) {
  const Vec3 position = view.world.frame.inward(pickup.position);
  const bool returns = pickup.respawn > 0;
  const auto kind = std::find(kinds_.begin(), kinds_.end(), pickup.kind);
  if (kind == kinds_.end() || !(returns || (pickup.present && view.sees(position)))) return;
  const auto at = std::lower_bound(supplies_.begin(), supplies_.end(), pickup.id, has_lower_id);
  listed_.insert(listed_.begin() + (at - supplies_.begin()), true);
  supplies_.insert(at, {pickup.id, static_cast<Index>(kind - kinds_.begin()), position, returns});
}

void Supplies::look(const FighterView& view, std::span<const Pickup> pickups, double now) {
  supplies_.reserve(usual_supplies);
  listed_.assign(supplies_.size(), false);
  for (const Pickup& pickup : pickups) {
    const auto supply = std::lower_bound(supplies_.begin(), supplies_.end(), pickup.id, has_lower_id);
    if (supply == supplies_.end() || supply->id != pickup.id) {
      learn(view, pickup);
      continue;
    }
    listed_[supply - supplies_.begin()] = supply->returns || pickup.present;
    // A look that could only confirm what it believes is not worth a ray.
    if (!supply->returns || pickup.present == (now >= supply->back_at) || !view.sees(supply->position)) continue;
    supply->back_at = pickup.present ? 0 : now + pickup.respawn;
  }
  Index kept = 0;
  for (Index supply = 0; supply < supplies_.size(); ++supply)
    if (listed_[supply] || !view.sees(supplies_[supply].position)) supplies_[kept++] = supplies_[supply];
  supplies_.resize(kept);
}

void Supplies::transfer(Archive& archive) {
  archive.list(supplies_, [&](Supply& supply) {
    archive.fields(supply.id, supply.returns, supply.back_at);
    archive.index(supply.kind, count_of(kinds_));
    transfer_position(archive, supply.position);
  });
}

}  // namespace skulk
