#include "navigation/planning/samples.h"

#include <algorithm>
#include <utility>

#include "geometry/clearance.h"
#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk::planning {
namespace {

constexpr double most_in_the_open = 50e3;     // Samples on the whole floor, were it all far from walls.
constexpr std::size_t most_corners = 24;      // That one sample leads to, however finely a wall is curved.
constexpr std::size_t most_hops = 4'000'000;  // That are kept from one query to the next.

}  // namespace

Samples::Samples(Terrain& terrain, const Crates& crates) : terrain_(terrain), widest_step_(2 * terrain.spacing()) {
  const Walkable& walkable = terrain.walkable();
  const Mesh& mesh = terrain.mesh();
  const double area = mesh.total_area();
  while (area > most_in_the_open * squared(widest_step_)) widest_step_ *= 2;

  for (Index node = walkable.vertex_count(); node < walkable.node_count(); ++node)
    samples_.push_back({walkable.place_of(node), Role::link_end, node});
  const auto add = [&](Place place, Role role, Index item) {
    if (place.valid()) samples_.push_back({place, role, item});
  };
  for (Index vertex = 0; vertex < walkable.vertex_count(); ++vertex)
    if (mesh.wedges[vertex].is_corner && mesh.is_wall(mesh.wedges[vertex].edge))
      add(mesh.place_of(vertex), Role::corner, vertex);
  for (Index marker = 0; marker < terrain.world().level->markers.size(); ++marker)
    add(terrain.stand_at_marker(marker), Role::marker, marker);
  for (Index side = 0; side < 4 * crates.all().size(); ++side) {
    add(crates.at_corner(side / 4, side % 4), Role::crate_corner, side);
    add(crates.at_face(side / 4, side % 4), Role::crate_face, side);
  }
  anchor_count_ = count_of(samples_);
  anchors_ = Buckets(anchor_count_, 4.0 * anchor_count_,
                     [&](Index anchor) { return std::array{samples_[anchor].place.point}; });
  known_.resize(anchor_count_);
}

void Samples::trim() {
  if (hops_.size() <= most_hops) return;
  samples_.resize(anchor_count_);
  known_.assign(anchor_count_, {});
  grid_.clear();
  hops_.clear();
}

Index Samples::grid_sample(Vec2 point, Index triangle) {
  const Index sample = anchor_count_ + grid_.number(key_of(point, terrain_.spacing(), triangle));
  if (sample == samples_.size()) {
    samples_.push_back({nearest_in_triangle(terrain_.mesh(), triangle, rounded(point, terrain_.spacing()))});
    known_.emplace_back();
  }
  return sample;
}

Index Samples::nearest(Place place) { return grid_sample(place.point, place.triangle); }

void Samples::add_hop(Place from, Index to) {
  double metres = 0;
  double seconds = 0;
  Vec3 last = terrain_.mesh().position(from);
  for (const Piece& piece : terrain_.pieces(from, samples_[to].place)) {
    const double span = distance(std::exchange(last, piece.end), piece.end);
    metres += span;
    seconds += span / piece.speed;
  }
  fresh_.push_back({to, static_cast<float>(metres), static_cast<float>(seconds)});
}

void Samples::explore_grid(Place place, double step) {
  const Mesh& mesh = terrain_.mesh();
  const bool by_wall = step == terrain_.spacing();
  const Vec2 middle = rounded(place.point, step);
  // In the open, a knight's moves keep the graph's distances within 3% of the straight line's.
  const int most = by_wall ? 1 : 2;
  for (int y = -most; y <= most; ++y) {
    for (int x = -most; x <= most; ++x) {
      if (x * x + y * y == 4 || x * x + y * y == 8) continue;
      const Vec2 point = middle + Vec2{x * step, y * step};
      if (const Place reached = go_straight(mesh, place, point); reached.valid()) {
        if (reached.point != place.point) add_hop(place, grid_sample(point, reached.triangle));
      } else if (by_wall) {
        const Place slid = slide(mesh, place, point);
        if (slid.point == place.point || distance(slid.point, point) > 0.75 * step) continue;
        const Index sample = grid_sample(point, slid.triangle);
        if (in_line(mesh, place, samples_[sample].place)) add_hop(place, sample);
      }
    }
  }
}

void Samples::explore_anchors(Place place, double reach) {
  const Mesh& mesh = terrain_.mesh();
  const double height = mesh.height(place);
  near_.clear();
  anchors_.within(box_around(place.point, reach), [&](Index anchor) {
    const Place other = samples_[anchor].place;
    const double span = distance(other.point, place.point);
    if (span <= reach) near_.emplace_back(span + std::abs(mesh.height(other) - height), anchor);
  });
  std::sort(near_.begin(), near_.end());
  near_.erase(std::unique(near_.begin(), near_.end()), near_.end());
  std::size_t corners = 0;
  for (const auto& [span, anchor] : near_) {
    if (samples_[anchor].role == Role::corner && ++corners > most_corners) continue;
    if (in_line(mesh, place, samples_[anchor].place)) add_hop(place, anchor);
  }
}

double Samples::explore(Place place) {
  const double clearance = find_clearance(terrain_.mesh(), place, widest_step_, pending_).distance;
  double step = terrain_.spacing();
  while (2 * step <= clearance) step *= 2;
  fresh_.clear();
  explore_grid(place, step);
  // The next sample may have twice the step, and nothing between the two may be missed.
  explore_anchors(place, 2 * step);
  return 2 * step;
}

Samples::Surroundings Samples::around(Place place) {
  const double reach = explore(place);
  return {fresh_, reach};
}

Samples::Surroundings Samples::around(Index sample) {
  if (known_[sample].first == no_index) {
    const double reach = explore(samples_[sample].place);
    known_[sample] = {count_of(hops_), count_of(fresh_), reach};
    hops_.insert(hops_.end(), fresh_.begin(), fresh_.end());
  }
  const Known& known = known_[sample];
  return {{hops_.data() + known.first, known.count}, known.reach};
}

}  // namespace skulk::planning
