#include "behaviour/search/lookahead/haunts.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "knowledge/surroundings.h"
#include "world/grid_cells.h"
#include "world/hiding_spots.h"

namespace skulk {
namespace {

constexpr double cell_share = 0.23;  // Of the grain. A view then holds about a dozen cells.
constexpr float nook_appeal = 30;    // In bare cells. About three in four of those who stop do so at a hiding spot.
constexpr float corner_appeal = 15;
constexpr double sure_share = 0.85;             // Of the range; a guard cuts corners and is never quite on a waypoint.
constexpr std::size_t most_sights = 1U << 16U;  // That are kept, or in a large team so many for each guard:
constexpr std::size_t sights_per_guard = 1U << 10U;
constexpr std::size_t most_in_one_view = 1U << 10U;

}  // namespace

SearchHaunts::SearchHaunts(const Beat& beat) : beat_(beat), gaze_(beat.world), runs_(beat.waypoints.size(), {}) {}

Result<SearchHaunts> SearchHaunts::create(const Beat& beat) {
  const double cell_size = cell_share * beat.grain;
  const auto cells = make_grid_cells(beat.mesh(), cell_size, 0);
  if (!cells) return failure(cells);
  std::vector<Vec3> points;
  cells->each([&](Index cell) { points.push_back(cells->position(cell)); });
  std::vector<float> appeals(points.size(), 1);
  for (const HidingSpot& spot : find_hiding_spots(*beat.walkable)) {
    points.push_back(spot.position);
    appeals.push_back(spot.nook ? nook_appeal : corner_appeal);
  }

  SearchHaunts haunts(beat);
  const Waypoints& waypoints = beat.waypoints;
  std::vector<Index> sites;
  haunts.sites_ = make_point_sites(points, beat.mesh().buckets.box().low, 7 * cell_size, beat.mesh().uneven(), sites);
  haunts.anchors_.resize(haunts.sites_.size(), no_index);
  haunts.notice_ranges_ = {haunts.sites_.size(), 0};
  haunts.shares_.resize(haunts.sites_.size(), 0);
  haunts.appeals_.resize(waypoints.size(), 0);
  haunts.depths_.resize(waypoints.size(), 0);
  std::vector<std::pair<Index, Index>> entries;
  for (Index point = 0; point < points.size(); ++point) {
    const Index anchor = beat.anchor(points[point]);
    if (anchor == no_index) continue;
    haunts.anchors_[sites[point]] = anchor;
    haunts.shares_[sites[point]] = appeals[point];
    haunts.appeals_[anchor] += appeals[point];
    const auto depth = static_cast<float>(distance(points[point], waypoints.positions[anchor]));
    if (appeals[point] > 1) haunts.depths_[anchor] = std::max(haunts.depths_[anchor], depth);
    entries.emplace_back(anchor, sites[point]);
  }
  for (const auto& [anchor, site] : entries) haunts.shares_[site] /= haunts.appeals_[anchor];
  haunts.around_ = Lists<Index>(waypoints.size(), entries);
  haunts.sights_.reserve(std::min(most_sights, 128 * std::size_t{waypoints.size()}) + 2 * most_in_one_view);
  return haunts;
}

void SearchHaunts::forget_if_changed() {
  const std::uint64_t changes = beat_.surroundings->lighting.changes();
  if (std::exchange(changes_, changes) == changes) return;
  notice_ranges_.clear();
  runs_.clear();
  sights_.clear();
}

bool SearchHaunts::shows(Index site, Vec3 from) {
  if (beat_.surroundings->bare()) return true;
  forget_if_changed();
  const Vec3 point = sites_.position(site);
  if (!notice_ranges_.has(site))
    notice_ranges_.write(site) = static_cast<float>(beat_.surroundings->notice_range(point, beat_.def.body.view_range));
  return squared(point - from) <= squared(notice_ranges_[site]);
}

std::span<const SearchHaunts::Sight> SearchHaunts::seen_from(Index waypoint) {
  forget_if_changed();
  if (!runs_.has(waypoint) && sights_.size() + most_in_one_view > sights_.capacity()) {
    runs_.clear();
    sights_.clear();
    sights_.reserve(sights_per_guard * beat_.guards.size());
  }
  if (!runs_.has(waypoint)) {
    const Index first = count_of(sights_);
    const Vec3 position = beat_.waypoints.positions[waypoint];
    const Body& body = beat_.def.body;
    Eye eye =
        eye_at(beat_.world, position, body.eye_height(beat_.steering.stance_at(beat_.waypoints.places[waypoint])), {});
    eye.doors = &beat_.doors;
    if (eye.open) {
      gaze_.aim(eye, {.range = sure_share * std::min(body.view_range, beat_.grain)});
      gaze_.each_seen(sites_, [&](Index block, SiteMask seen) {
        each_slot(seen, [&](Index slot) {
          const Index site = block * block_size + slot;
          if (anchors_[site] == no_index || sights_.size() == first + most_in_one_view) return;
          const bool dim = !shows(site, position);
          if (dim && anchors_[site] != waypoint) return;
          const Vec2 way = dim ? Vec2{} : unit(plan(sites_.position(site) - position));
          sights_.push_back({site, static_cast<float>(way.x), static_cast<float>(way.y)});
        });
      });
    }
    runs_.write(waypoint) = {first, count_of(sights_) - first};
  }
  return std::span(sights_).subspan(runs_[waypoint].first, runs_[waypoint].count);
}

}  // namespace skulk
