#include "knowledge/pheromones/layer_fields.h"

#include <algorithm>

#include "core/exponential.h"

namespace skulk {
namespace {

// A cell that gave away more than half in one pass would swap places with its neighbours, like a chequerboard.
// Half of that also keeps the shape close to what a short period gives.
constexpr double most_given = 0.25;

bool is_somebody(AgentId agent) { return agent != AgentId{}; }

float rate_or_zero(double rate) { return rate < faintest_pheromone ? 0 : static_cast<float>(rate); }

}  // namespace

LayerFields::LayerFields(const PheromoneLayer& layer, const PheromoneDef& def)
    : passes_(static_cast<Index>(std::max(1.0, std::ceil(layer.spread * def.period / most_given)))),
      remains_(two_to_the(-def.period / layer.half_life)),
      most_sources_(def.sources) {
  const double seconds = def.period / passes_;
  const double remains = two_to_the(-seconds / layer.half_life);
  rates_.keep = rate_or_zero(remains * (1 - layer.spread * seconds));
  // What rounding took from one rate goes to the other, so that the total does not drift.
  rates_.give = layer.spread > 0 ? rate_or_zero(remains - rates_.keep) : 0;
  rates_.cap = static_cast<float>(layer.cap);
}

const PatchField& LayerFields::read_by(AgentId reader) const {
  if (!is_somebody(reader)) return all_;
  for (const Without& without : withouts_)
    if (without.source == reader) return without.field;
  return all_;
}

void LayerFields::keep(const PatchGrid& grid, const KeptArea& area) {
  all_.keep(grid, area);
  for (Without& without : withouts_)
    if (is_somebody(without.source)) without.field.keep(grid, area);
}

LayerFields::Without* LayerFields::enrol(AgentId source) {
  const auto claim = [](const Without& without) { return std::pair{!is_somebody(without.source), without.quiet}; };
  Without* taken = nullptr;
  for (Without& without : withouts_) {
    if (without.source == source) return &without;
    if (taken == nullptr || claim(without) > claim(*taken)) taken = &without;
  }
  if (taken == nullptr || is_somebody(taken->source)) {
    // Sources that are all busy must not keep taking each other's places, since each change copies the layer.
    if (withouts_.size() < most_sources_) {
      taken = &withouts_.emplace_back();
    } else if (taken == nullptr || taken->quiet < 2) {
      return nullptr;
    }
  }
  taken->source = source;
  taken->left = 0;
  taken->field = all_;
  return taken;
}

void LayerFields::deposit(Index cell, double amount, AgentId source) {
  if (amount == 0) return;
  Without* own = is_somebody(source) ? enrol(source) : nullptr;
  if (own != nullptr) {
    own->quiet = 0;
    own->left += std::min<double>(std::abs(amount), 2 * rates_.cap);
  }
  all_.add(cell, amount, rates_.cap);
  for (Without& without : withouts_)
    if (&without != own && is_somebody(without.source)) without.field.add(cell, amount, rates_.cap);
}

void LayerFields::update(const PatchGrid& grid, const KeptArea& area, SpreadRoom& room) {
  const auto advance = [&](PatchField& field) {
    if (rates_.keep == 1 && rates_.give == 0) return;
    for (Index pass = 0; pass < passes_ && !field.empty(); ++pass) field.update(grid, area, rates_, room);
  };
  advance(all_);
  for (Without& without : withouts_) {
    if (!is_somebody(without.source)) continue;
    advance(without.field);
    ++without.quiet;
    without.left *= remains_;
    if (without.left < faintest_pheromone) without.source = {};
  }
}

void LayerFields::transfer(Archive& archive, const PatchGrid& grid, const KeptArea& area) {
  all_.transfer(archive, grid, area, rates_.cap);
  archive.list(withouts_, [&](Without& without) {
    archive.fields(without.source.slot, without.source.generation, without.quiet, without.left);
    archive.require(withouts_.size() <= most_sources_ && without.left >= 0);
    if (!archive.ok() || !is_somebody(without.source)) return;
    if (archive.reading()) without.field.keep(grid, area);
    without.field.transfer(archive, grid, area, rates_.cap);
  });
}

}  // namespace skulk
