#include "bake/carver.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "bake/patch.h"
#include "core/failure.h"
#include "core/random.h"

namespace skulk {
namespace {

std::optional<Triangles> try_patch(const Carver& carver, const Mesh& old, double elevation, const Plan& plan,
                                   Tally& tally) {
  if (!std::binary_search(old.elevations.begin(), old.elevations.end(), elevation)) return {};
  const auto cavity = Cavity::find(old, elevation, plan.changes, carver.weld_distance);
  if (!cavity) return {};
  if (carver.patching == Patching::when_quicker && 3 * cavity->triangle_count() > old.triangle_count()) return {};
  auto patched = cavity->patch(plan.drawing);
  ++(patched ? tally.patched : tally.misfits);
  return patched;
}

}  // namespace

bool is_worth_patching(const Mesh& old, Patching patching) {
  constexpr Index least_triangles = 1000;  // Fewer are carved in a few milliseconds.
  return patching == Patching::always || old.triangle_count() >= least_triangles;
}

Result<std::shared_ptr<const Mesh>> Carver::carve(std::map<double, Plan> plans, const std::shared_ptr<const Mesh>& old,
                                                  Tally& tally) const {
  const auto is_untouched = [](const auto& plan, double elevation) {
    return plan.first == elevation && plan.second.changes.empty();
  };
  if (old && std::equal(plans.begin(), plans.end(), old->elevations.begin(), old->elevations.end(), is_untouched)) {
    ++tally.reused;
    return old;
  }
  std::vector<Storey> storeys;
  for (auto& [elevation, plan] : plans) {
    if (old && is_worth_patching(*old, patching)) {
      if (auto patched = try_patch(*this, *old, elevation, plan, tally)) {
        storeys.push_back({elevation, std::move(*patched)});
        continue;
      }
    }
    ++tally.whole;
    if (weld_distance > 0)
      if (const auto welded = weld(plan.drawing.strokes, weld_distance); !welded) return failure(welded);
    auto triangles = skulk::carve(std::move(plan.drawing), lattice);
    if (!triangles) return failure(triangles);
    storeys.push_back({elevation, std::move(*triangles)});
  }
  return std::make_shared<const Mesh>(storeys, lattice);
}

std::vector<Box> strokes_in_only_one(const Drawing& first, const Drawing& second, Lattice lattice) {
  // The rings of a patched mesh come in another order, so the strokes are matched through a hash table.
  const std::vector<Stroke>& strokes = first.strokes;
  std::vector<Index> slots(std::bit_ceil(2 * strokes.size() + 1), no_index);
  const std::size_t mask = slots.size() - 1;
  const auto slot_of = [&, scale = 1 / lattice.step](const Stroke& stroke) {
    const auto steps = [&](double metres) {
      return static_cast<std::uint64_t>(static_cast<std::int64_t>(metres * scale));
    };
    return static_cast<std::size_t>(scrambled((steps(stroke.from.x) << 32U) + steps(stroke.from.y)) & mask);
  };
  for (Index stroke = 0; stroke < strokes.size(); ++stroke) {
    std::size_t slot = slot_of(strokes[stroke]);
    while (slots[slot] != no_index) slot = (slot + 1) & mask;
    slots[slot] = stroke;
  }
  std::vector<bool> matched(strokes.size(), false);
  std::vector<Box> found;
  Index next = 0;
  for (const Stroke& stroke : second.strokes) {
    const auto matches = [&](Index other) {
      return !matched[other] && strokes[other].from == stroke.from && strokes[other].to == stroke.to;
    };
    if (next >= strokes.size() || !matches(next)) {
      std::size_t slot = slot_of(stroke);
      while (slots[slot] != no_index && !matches(slots[slot])) slot = (slot + 1) & mask;
      next = slots[slot];
    }
    if (next == no_index) {
      found.push_back(stroke_box(stroke));
    } else {
      matched[next++] = true;
    }
  }
  for (Index stroke = 0; stroke < strokes.size(); ++stroke)
    if (!matched[stroke]) found.push_back(stroke_box(strokes[stroke]));
  return found;
}

}  // namespace skulk
