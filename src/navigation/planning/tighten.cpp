#include <algorithm>

#include "geometry/line.h"
#include "navigation/planning/shaping.h"

namespace skulk::planning {
namespace {

/// Pulls one run of walks taut. Each pass over it costs as much as measuring it a few times.
class Tightener {
 public:
  Tightener(const Terrain& terrain, Router& router, Costs& costs, Progress progress)
      : terrain_(terrain), router_(router), costs_(costs), progress_(progress) {}

  void run(std::vector<Place>& places) {
    stops_.assign(1, {places.front(), 0});
    for (std::size_t index = 1; index < places.size(); ++index)
      stops_.push_back({places[index], walk(places[index - 1], places[index])});
    if (!take_shortest()) {
      constexpr int most_passes = 24;
      for (int pass = 0; pass < most_passes && cut_bends(); ++pass) continue;
      for (const double share : {1.0, 0.5, 0.25}) {
        for (std::size_t bend = 1; bend + 1 < stops_.size(); ++bend)
          for (int tries = 0; tries < 6 && nudge(bend, share * terrain_.spacing()); ++tries) continue;
        cut_bends();
      }
      cut_bends();
    }
    places.clear();
    for (const Stop& stop : stops_) places.push_back(stop.place);
  }

 private:
  struct Stop {
    Place place;
    double cost;  // From the one before.
  };

  double walk(Place from, Place to) { return costs_.walk(from, to, progress_, Grain::fine); }

  /// Puts the shortest walk between two places in `way_`, and gives its cost: infinity if it takes a link.
  double shortest(Place from, Place to) {
    bends_.clear();
    way_.clear();
    if (in_line(terrain_.mesh(), from, to))
      bends_.push_back({to});
    else if (!router_.extend(from, to, bends_))
      return infinity;
    double cost = 0;
    for (const Bend& bend : bends_) {
      if (bend.by_link) return infinity;
      if (bend.place.point == from.point) continue;
      way_.push_back({bend.place, walk(std::exchange(from, bend.place), bend.place)});
      cost += way_.back().cost;
    }
    return cost;
  }

  /// Takes the shortest way for the whole run if nothing could be cheaper.
  bool take_shortest() {
    const double cost = shortest(stops_.front().place, stops_.back().place);
    double now = 0;
    for (const Stop& stop : stops_) now += stop.cost;
    if (cost == infinity || cost > now * (1 + 1e-9)) return false;
    stops_.resize(1);
    stops_.insert(stops_.end(), way_.begin(), way_.end());
    return true;
  }

  /// Tries the shortest way in place of every other bend, so that a straight run of n takes log n passes.
  bool cut_bends() {
    // A measured cost varies a little with where it is sampled, which should not keep a needless bend.
    const double slack = costs_.gauge().even() ? 1e-9 : 2e-3;
    bool changed = false;
    next_.assign(1, stops_.front());
    std::size_t bend = 1;
    for (; bend + 1 < stops_.size(); ++bend) {
      const double now = stops_[bend].cost + stops_[bend + 1].cost;
      const double cost = shortest(stops_[bend - 1].place, stops_[bend + 1].place);
      if (cost < now * (way_.size() < 2 ? 1 + slack : 1 - 1e-9)) {
        next_.insert(next_.end(), way_.begin(), way_.end());
        changed = true;
        ++bend;
      } else {
        next_.push_back(stops_[bend]);
      }
    }
    if (bend < stops_.size()) next_.push_back(stops_.back());
    std::swap(stops_, next_);
    return changed;
  }

  /// Moves a bend by `step` metres if that is cheaper.
  bool nudge(std::size_t bend, double step) {
    const Mesh& mesh = terrain_.mesh();
    const Place before = stops_[bend - 1].place;
    const Place after = stops_[bend + 1].place;
    const Place place = stops_[bend].place;
    const Vec2 back = unit(before.point - place.point);
    const Vec2 on = unit(after.point - place.point);
    for (const Vec2 way : {unit(back + on), back, on, opposite(unit(back + on))}) {
      const Place moved = go_straight(mesh, place, place.point + way * step);
      if (!moved.valid() || !in_line(mesh, before, moved) || !in_line(mesh, moved, after)) continue;
      const double first = walk(before, moved);
      const double second = walk(moved, after);
      if (first + second >= (stops_[bend].cost + stops_[bend + 1].cost) * (1 - 1e-6)) continue;
      stops_[bend] = {moved, first};
      stops_[bend + 1].cost = second;
      return true;
    }
    return false;
  }

  const Terrain& terrain_;
  Router& router_;
  Costs& costs_;
  Progress progress_;
  std::vector<Stop> stops_;
  std::vector<Stop> next_;
  std::vector<Stop> way_;
  std::vector<Bend> bends_;
};

}  // namespace

void tighten(const Terrain& terrain, Router& router, Costs& costs, Course& course) {
  rework_walks(costs, course, [&](std::vector<Place>& places, Progress progress) {
    Tightener(terrain, router, costs, progress).run(places);
  });
}

}  // namespace skulk::planning
