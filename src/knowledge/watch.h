#pragma once

#include <vector>

#include "core/archive.h"
#include "world/gaze.h"
#include "world/regions.h"

namespace skulk {

class SightingMap;

/// The staleness field over point sites: when each was last seen, and for how long it has been watched. An update
/// touches only the sites that came into view or left it, so those out of sight cost nothing.
class Watch {
 public:
  Watch(const PointSites& sites, const Regions& regions);

  const PointSites& sites() const { return sites_; }

  /// Each tick, add every view and then end the tick.
  void add_view(const Gaze& gaze) {
    gaze.each_seen(sites_, [&](Index block, SiteMask seen) { add_block(parts_[block / part_size_], block, seen); });
  }
  void end_tick(double now);

  // The same with the blocks in several parts, each of which one thread may see to: begin, then for each part add all
  // that is seen and end it, and then join them.
  /// Whether a multiple of `interval` seconds has come. Until one does, parts may be left to gather more, unended.
  bool begin_tick(double now, Index parts, double interval = 0);
  /// Of blocks and their sites in view, it takes those of the part.
  void add_seen(Index part, std::span<const std::pair<Index, SiteMask>> seen);
  void end_part(Index part);
  void join_parts();

  SiteMask in_view(Index block) const { return blocks_[block].in_view; }
  bool sees(Index site) const { return (in_view(site / block_size) >> site % block_size & 1U) != 0; }
  /// Seconds since the site was seen, times its importance.
  float age(Index site) const {
    if (sees(site)) return 0;
    return (now_ - changed_[site]) * (importance_.empty() ? 1 : importance_[site]);
  }
  /// That of the nearest site on the same floor within `reach` metres, or 0.
  float age_near(Vec3 point, double reach) const {
    const Index site = sites_.nearest(point, reach, 0);
    return site == no_index ? 0 : age(site);
  }
  /// The ages of a whole block; 0 in slots that are not present.
  void ages(Index block, std::array<float, block_size>& ages) const;
  /// At least the greatest age in the block, without looking at its sites.
  float age_bound(Index block) const { return (now_ - blocks_[block].earliest) * blocks_[block].importance; }
  /// Seconds that each site of a block has been in view, divided by its importance. Old seconds fade.
  void attention(Index block, std::array<float, block_size>& seconds) const;
  /// The mean of that over all the sites that have been seen.
  float usual_attention() const { return static_cast<float>(all_attention_ / std::max(sites_seen_, 1.0)); }
  /// Makes the site `share` of its age, as if it had been seen since. For sites that cannot be got to.
  void forgive(Index site, float share);
  /// Makes each site's importance that of its region times the sightings' emphasis. Only the first call allocates.
  void heed(const SightingMap& sightings);
  /// What the sightings that it last heeded multiply a site's importance by.
  double emphasis(Index site, const SightingMap& sightings) const;

  /// Takes over what was known of an earlier world, whose points lie `shift` from this one's. Each site is as the
  /// nearest old one within `reach` metres on its floor was; with none, it has never been seen.
  void inherit(const Watch& old, Vec3 shift, double reach);
  void transfer(Archive& archive);

 private:
  struct Block {
    SiteMask in_view = 0;
    SiteMask coming = 0;   // Seen since the part was last ended.
    float earliest = 0;    // No site was last seen before this.
    float faded_at = 0;    // When the block's attention was last faded.
    float importance = 1;  // The greatest of its sites'.
    bool placed = false;   // Its sites' cells of the sightings have been found.
  };

  struct alignas(64) Part {     // On cache lines of its own.
    std::vector<Index> active;  // Blocks with a site in view.
    // Counts of sites, as changed in this tick.
    std::int64_t in_view = 0;
    std::int64_t seen = 0;
  };

  void add_block(Part& part, Index block, SiteMask seen) {
    if (blocks_[block].in_view == 0 && blocks_[block].coming == 0) part.active.push_back(block);
    blocks_[block].coming |= seen;
  }
  void divide(Index parts);
  void change(Part& part, Index block, SiteMask seen);
  void inherit_site(Index site, const Watch& old, Index from);
  float fading(Index block) const;

  const PointSites& sites_;
  std::vector<Block> blocks_;
  std::vector<Part> parts_;
  Index part_size_ = 1;                  // Blocks.
  std::vector<float> changed_;           // By site: when it last came into view or left it.
  std::vector<float> attention_;         // By site.
  std::vector<float> importance_;        // By site; empty if all are 1.
  std::vector<float> usual_importance_;  // The same, without sightings.
  std::vector<Index> sighting_cells_;    // By site.
  float now_ = 0;
  double all_attention_ = 0;
  double sites_in_view_ = 0;
  double sites_seen_ = 0;
};

}  // namespace skulk
