#include "knowledge/watch.h"

#include <algorithm>
#include <utility>

#include "knowledge/sighting_map.h"

namespace skulk {
namespace {

constexpr float before_start = -1;  // Seconds. Before the start, so that a first sighting is an improvement.
constexpr float memory = 240;       // Seconds over which attention fades to about a third.
constexpr float tidy_interval = 2;  // Seconds between passes over a block that is in view.

}  // namespace

Watch::Watch(const PointSites& sites, const Regions& regions)
    : sites_(sites),
      blocks_(sites.blocks.size(), {.earliest = before_start}),
      changed_(sites.size(), before_start),
      attention_(sites.size(), 0) {
  divide(1);
  if (!regions.weighted()) return;
  importance_.resize(sites.size(), 1);
  sites.each([&](Index site) {
    importance_[site] = static_cast<float>(regions.importance(sites.position(site)));
    float& greatest = blocks_[site / block_size].importance;
    greatest = std::max(greatest, importance_[site]);
  });
}

float Watch::fading(Index block) const { return memory / (memory + now_ - blocks_[block].faded_at); }

void Watch::change(Part& part, Index block, SiteMask seen) {
  Block& own = blocks_[block];
  const Index first = block * block_size;
  if (now_ - own.faded_at > tidy_interval) {
    const float share = fading(block);
    for (Index slot = 0; slot < block_size; ++slot) attention_[first + slot] *= share;
    own.faded_at = own.earliest = now_;
    each_slot(sites_.blocks[block].present,
              [&](Index slot) { own.earliest = std::min(own.earliest, changed_[first + slot]); });
  }
  each_slot(own.in_view ^ seen, [&](Index slot) {
    attention_[first + slot] += static_cast<float>(own.in_view >> slot & 1U) * (now_ - changed_[first + slot]);
    part.in_view += 1 - 2 * static_cast<std::int64_t>(own.in_view >> slot & 1U);
    part.seen += changed_[first + slot] == before_start ? 1 : 0;
    changed_[first + slot] = now_;
  });
  own.in_view = seen;
}

void Watch::divide(Index parts) {
  part_size_ = count_of(blocks_) / parts + 1;
  parts_.assign(parts, {});
  for (Part& part : parts_) part.active.reserve(part_size_);
  for (Index block = 0; block < blocks_.size(); ++block)
    if ((blocks_[block].in_view | blocks_[block].coming) != 0) parts_[block / part_size_].active.push_back(block);
}

bool Watch::begin_tick(double now, Index parts, double interval) {
  if (parts != parts_.size()) divide(parts);
  const double elapsed = static_cast<float>(now) - now_;
  all_attention_ = all_attention_ * (1 - elapsed / memory) + sites_in_view_ * elapsed;
  const double before = std::exchange(now_, static_cast<float>(now));
  constexpr double phase = 0.01;  // Off the ticks, where rounding would make the spells uneven.
  return now == 0 || interval == 0 || std::floor(before / interval + phase) != std::floor(now_ / interval + phase);
}

void Watch::add_seen(Index part, std::span<const std::pair<Index, SiteMask>> seen) {
  const Index first = part * part_size_;
  for (const auto& [block, sites] : seen)
    if (block - first < part_size_) add_block(parts_[part], block, sites);
}

void Watch::end_part(Index part) {
  std::vector<Index>& active = parts_[part].active;
  std::size_t kept = 0;
  for (const Index block : active) {
    Block& own = blocks_[block];
    if (own.coming != own.in_view) change(parts_[part], block, own.coming);
    own.coming = 0;
    if (own.in_view != 0) active[kept++] = block;
  }
  active.resize(kept);
}

void Watch::join_parts() {
  for (Part& part : parts_) {
    sites_in_view_ += static_cast<double>(std::exchange(part.in_view, 0));
    sites_seen_ += static_cast<double>(std::exchange(part.seen, 0));
  }
}

void Watch::end_tick(double now) {
  begin_tick(now, count_of(parts_));
  for (Index part = 0; part < parts_.size(); ++part) end_part(part);
  join_parts();
}

void Watch::ages(Index block, std::array<float, block_size>& ages) const {
  const Index first = block * block_size;
  const float* const changed = &changed_[first];
  const float now = now_;
  for (Index slot = 0; slot < block_size; ++slot) ages[slot] = now - changed[slot];
  if (!importance_.empty())
    for (Index slot = 0; slot < block_size; ++slot) ages[slot] *= importance_[first + slot];
  each_slot(blocks_[block].in_view | ~sites_.blocks[block].present, [&](Index slot) { ages[slot] = 0; });
}

void Watch::attention(Index block, std::array<float, block_size>& seconds) const {
  const Index first = block * block_size;
  const float* const attention = &attention_[first];
  const float share = fading(block);
  for (Index slot = 0; slot < block_size; ++slot) seconds[slot] = attention[slot] * share;
  each_slot(blocks_[block].in_view, [&](Index slot) { seconds[slot] += now_ - changed_[first + slot]; });
  if (!importance_.empty())
    for (Index slot = 0; slot < block_size; ++slot) seconds[slot] /= std::max(importance_[first + slot], 1.0F);
}

void Watch::forgive(Index site, float share) {
  if (!sees(site)) changed_[site] = now_ - (now_ - changed_[site]) * share;
}

void Watch::heed(const SightingMap& sightings) {
  if (sighting_cells_.empty()) {
    sighting_cells_.resize(sites_.size());
    usual_importance_ = importance_;
    importance_.reserve(sites_.size());
  }
  for (Index block = 0; block < blocks_.size(); ++block) {
    Block& own = blocks_[block];
    if (!own.placed && !sightings.may_mark(sites_.boxes[block])) continue;
    importance_.resize(sites_.size(), 1);
    own.importance = 1;
    each_slot(sites_.blocks[block].present, [&](Index slot) {
      const Index site = block * block_size + slot;
      if (!own.placed) sighting_cells_[site] = sightings.cell_at(sites_.position(site));
      const float usual = usual_importance_.empty() ? 1 : usual_importance_[site];
      importance_[site] = usual * static_cast<float>(sightings.emphasis_in(sighting_cells_[site]));
      own.importance = std::max(own.importance, importance_[site]);
    });
    own.placed = true;
  }
}

double Watch::emphasis(Index site, const SightingMap& sightings) const {
  return blocks_[site / block_size].placed ? sightings.emphasis_in(sighting_cells_[site]) : 1;
}

void Watch::inherit_site(Index site, const Watch& old, Index from) {
  const float watched = old.sees(from) ? now_ - old.changed_[from] : 0;
  attention_[site] = old.attention_[from] * old.fading(from / block_size) + watched;
  changed_[site] = old.sees(from) ? now_ : old.changed_[from];
  if (changed_[site] == before_start) return;
  sites_seen_ += 1;
  blocks_[site / block_size].faded_at = now_;
}

void Watch::inherit(const Watch& old, Vec3 shift, double reach) {
  now_ = old.now_;
  all_attention_ = old.all_attention_;
  sites_.each([&](Index site) {
    const Index from = old.sites_.nearest(sites_.position(site) - shift, reach, site % block_size);
    if (from != no_index) inherit_site(site, old, from);
  });
}

void Watch::transfer(Archive& archive) {
  archive.fields(now_, all_attention_, sites_in_view_, sites_seen_);
  for (Index block = 0; block < blocks_.size() && archive.ok(); ++block) {
    Block& own = blocks_[block];
    const SiteMask present = sites_.blocks[block].present;
    bool touched = own.coming != 0;  // A block that nobody has seen takes one byte.
    each_slot(present, [&](Index slot) { touched = touched || changed_[block * block_size + slot] != before_start; });
    archive.field(touched);
    if (!touched) continue;
    archive.fields(own.in_view, own.coming, own.earliest, own.faded_at);
    archive.require(((own.in_view | own.coming) & ~present) == 0 && own.faded_at <= now_);
    each_slot(present, [&](Index slot) {
      archive.fields(changed_[block * block_size + slot], attention_[block * block_size + slot]);
      archive.require(changed_[block * block_size + slot] <= now_);
    });
  }
  if (archive.reading()) divide(count_of(parts_));
}

}  // namespace skulk
