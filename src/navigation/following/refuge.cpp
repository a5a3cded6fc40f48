#include "navigation/following/refuge.h"

#include <algorithm>

#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr std::size_t most_triangles = 300;
constexpr std::size_t most_leaders = 6;
// Shares of the distance at which two bodies touch. It goes farther than it must, so that it does not dither.
constexpr double enough_margin = 1.05;
constexpr double wanted_margin = 1.2;
// Metres that it would go on for a refuge that is empty, and for one that the leader need not swerve round.
constexpr double taken_cost = 1.5;
constexpr double swerve_cost = 2;

}  // namespace

RefugeSearch::RefugeSearch() {
  leaders_.reserve(most_leaders);
  standing_.reserve(64);
  nodes_.reserve(3 * most_triangles + 1);
  searched_.reserve(most_triangles);
  places_.reserve(most_triangles + 1);
  route_.reserve(longest_route);
}

void RefugeSearch::list_others(Index leader) {
  const Crowd& crowd = *crowd_;
  leaders_.clear();
  for (; leader != no_index; leader = crowd[leader].leader) {
    if (leaders_.size() == most_leaders) leaders_.pop_back();  // The last is always the head of the line.
    if (leader != mover_) leaders_.push_back(leader);
  }
  standing_.assign(leaders_.begin(), leaders_.end());
  for (const Index other : crowd.neighbours(mover_))
    if (crowd[other].ranked || crowd.mover(other).fixed) standing_.push_back(other);
}

bool RefugeSearch::passable(Place from, Place to) const {
  const Crowd& crowd = *crowd_;
  for (const Index other : standing_) {
    const Vec2 centre = crowd.mover(other).place.point;
    const double least = 0.98 * std::min(crowd.contact(mover_, other), length(crowd.offset(mover_, other)));
    if (squared(nearest_on_segment(centre, from.point, to.point) - centre) < squared(least) &&
        share_height(crowd.mover(mover_), mesh().height(from), crowd.mover(other), crowd[other].position.z))
      return false;
  }
  return true;
}

bool RefugeSearch::clear(Place place, double margin) const {
  const Vec3 point = mesh().position(place);
  return std::all_of(leaders_.begin(), leaders_.end(), [&](Index leader) {
    return crowd_->approach(leader, mover_, point, claimed_way).gap >= margin * crowd_->contact(mover_, leader);
  });
}

/// Whether each leader has floor enough beside its way to get round a body that stands here.
bool RefugeSearch::leaves_room(Place place) const {
  return std::all_of(leaders_.begin(), leaders_.end(), [&](Index leader) {
    const Approach nearest = crowd_->approach(leader, mover_, mesh().position(place), claimed_way);
    const double needed = enough_margin * crowd_->contact(mover_, leader);
    if (nearest.gap >= needed) return true;
    const Vec2 away = unit(plan(nearest.point) - place.point);
    if (std::abs(cross(away, nearest.along)) < 0.9) return false;  // It is not beside the way, but at an end.
    if (distance(plan((*crowd_)[leader].way.back()), place.point) < needed) return false;
    const Mesh& own = *crowd_->mover(leader).mesh;
    const Vec2 beside = place.point + away * needed;
    const Place start = locate(own, beside - nearest.along * needed, nearest.point.z);
    return start.valid() && go_straight(own, start, beside + nearest.along * needed).valid();
  });
}

void RefugeSearch::consider(Index node, Place place, double extra) {
  double cost = nodes_[node].metres + distance(nodes_[node].place.point, place.point) + extra;
  if (cost >= found_.cost || !passable(nodes_[node].place, place)) return;
  for (const Index other : crowd_->neighbours(mover_))
    if (distance(crowd_->mover(other).place.point, place.point) < crowd_->contact(mover_, other)) cost += taken_cost;
  if (cost < found_.cost) found_ = {place, node, cost};
}

/// Tries straight aside from the way, and towards each corner, where a triangle is farthest from any line.
void RefugeSearch::search_triangle(Index node) {
  const Place entry = nodes_[node].place;
  const Vec2 along = crowd_->approach(leaders_.front(), mover_, mesh().position(entry), claimed_way).along;
  const Vec2 aside = left_of(along) * (3 * crowd_->contact(mover_, leaders_.front()));
  const auto inside = [&](Vec2 point) { return nearest_in_triangle(mesh(), entry.triangle, point); };
  const auto [a, b, c] = mesh().corners(entry.triangle);
  for (const Vec2 aim : {entry.point + aside, entry.point - aside, a, b, c}) {
    Place far = inside(aim);
    if (!clear(far, enough_margin)) {
      if (nodes_[node].metres + swerve_cost < found_.cost && leaves_room(far)) consider(node, far, swerve_cost);
      continue;
    }
    for (Vec2 near = entry.point; distance(near, far.point) > 0.03 + 8 * mesh().lattice.step;) {
      const Vec2 middle = between(near, far.point, 0.5);
      if (const Place place = inside(middle);
          distance(place.point, middle) < 0.01 + 2 * mesh().lattice.step && clear(place, wanted_margin)) {
        far = place;
      } else {
        near = middle;
      }
    }
    consider(node, far, 0);
  }
}

void RefugeSearch::spread(Index node) {
  const Node from = nodes_[node];
  for (Index edge = 3 * from.place.triangle; edge < 3 * from.place.triangle + 3; ++edge) {
    if (mesh().is_wall(edge)) continue;
    const Index beyond = mesh().portals[edge].triangle;
    const Vec2 start = mesh().start(edge);
    const Vec2 end = mesh().end(edge);
    for (const Vec2 point : {nearest_on_segment(from.place.point, start, end), start, end}) {
      const Place entry = nearest_in_triangle(mesh(), beyond, point);
      if (!passable(from.place, entry)) continue;
      nodes_.push_back({entry, node, from.metres + distance(from.place.point, entry.point)});
      queue_.push(nodes_.back().metres, count_of(nodes_) - 1);
      break;
    }
  }
}

void RefugeSearch::trace_route() {
  places_.assign(1, found_.place);
  for (Index node = found_.node; node != 0; node = nodes_[node].parent) places_.push_back(nodes_[node].place);
  const Place here = nodes_.front().place;
  std::size_t first = places_.size() - std::min(places_.size(), longest_route);
  while (first + 1 < places_.size() && !(passable(here, places_[first]) && in_line(mesh(), here, places_[first])))
    ++first;
  for (std::size_t next = first + 1; next-- > 0 && route_.size() < longest_route;)
    route_.push_back(mesh().position(places_[next]));
}

std::optional<double> RefugeSearch::find(const Crowd& crowd, Index mover, Index leader) {
  crowd_ = &crowd;
  mover_ = mover;
  route_.clear();
  list_others(leader);
  const Place here = crowd.mover(mover).place;
  if (clear(here, enough_margin)) return 0;
  nodes_.assign(1, {here});
  searched_.clear();
  queue_.clear();
  queue_.push(0, 0);
  found_ = {};
  if (leaves_room(here)) found_ = {here, 0, swerve_cost};
  while (!queue_.empty() && queue_.top().cost < found_.cost && searched_.size() < most_triangles) {
    const Index node = queue_.pop().index;
    if (std::find(searched_.begin(), searched_.end(), nodes_[node].place.triangle) != searched_.end()) continue;
    searched_.push_back(nodes_[node].place.triangle);
    search_triangle(node);
    spread(node);
  }
  if (!found_.place.valid()) return {};
  if (found_.place.point != here.point) trace_route();
  return nodes_[found_.node].metres + distance(nodes_[found_.node].place.point, found_.place.point);
}

}  // namespace skulk
