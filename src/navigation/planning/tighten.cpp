#include <algorithm>
#include <utility>

#include "geometry/line.h"
#include "navigation/planning/shaping.h"

namespace skulk::planning {

void Tightener::tighten(Course& course) {
  drop_needless_moves(course);
  walks_.change(costs_, course, [&](std::vector<Place>& places, Progress progress) {
    progress_ = progress;
    pull(places);
  });
  if (!terrain_.walkable().links.empty()) reroute(course);
}

void Tightener::drop_needless_moves(Course& course) {
  progress_ = {};
  Place from = course.start;
  for (Move& move : course.moves) {
    if (move.ability == Ability::custom && in_line(terrain_.mesh(), from, move.to) &&
        walk(from, move.to) <= costs_.of(from, move, progress_, Grain::fine) * 1.01)
      move = {move.to};
    progress_ = costs_.after(move, progress_);
    from = move.to;
  }
}

double Tightener::cost_of(Place from, std::span<const Move> moves) {
  double cost = 0;
  for (const Move& move : moves) cost += costs_.of(std::exchange(from, move.to), move, progress_, Grain::fine);
  return cost;
}

void Tightener::reroute(Course& course) {
  const auto only_travels = [](const Move& move) {
    return move.ability == Ability::walk || move.ability == Ability::link;
  };
  progress_ = {};
  kept_.clear();
  for (auto first = course.moves.begin(); first != course.moves.end();) {
    const auto last = std::find_if_not(first, course.moves.end(), only_travels);
    if (last == first) {
      progress_ = costs_.after(*first, progress_);
      kept_.push_back(*first++);
      continue;
    }
    const Place from = kept_.empty() ? course.start : kept_.back().to;
    std::span<const Move> stretch(&*first, static_cast<std::size_t>(last - first));
    bends_.clear();
    if (router_.extend(from, stretch.back().to, bends_)) {
      follow_bends(from, bends_, direct_);
      if (cost_of(from, direct_.moves) < cost_of(from, stretch)) stretch = direct_.moves;
    }
    kept_.insert(kept_.end(), stretch.begin(), stretch.end());
    first = last;
  }
  course.moves = kept_;
}

void Tightener::pull(std::vector<Place>& places) {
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

double Tightener::shortest(Place from, Place to) {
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

bool Tightener::take_shortest() {
  const double cost = shortest(stops_.front().place, stops_.back().place);
  double now = 0;
  for (const Stop& stop : stops_) now += stop.cost;
  if (cost == infinity || cost > now * (1 + 1e-9)) return false;
  stops_.resize(1);
  stops_.insert(stops_.end(), way_.begin(), way_.end());
  return true;
}

bool Tightener::cut_bends() {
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

bool Tightener::nudge(std::size_t bend, double step) {
  const Mesh& mesh = terrain_.mesh();
  const Place before = stops_[bend - 1].place;
  const Place after = stops_[bend + 1].place;
  const Place place = stops_[bend].place;
  const Vec2 back = unit(before.point - place.point);
  const Vec2 on = unit(after.point - place.point);
  const Vec2 inward = squared(back + on) > 1e-9 ? unit(back + on) : left_of(on);
  for (const Vec2 way : {inward, back, on, opposite(inward)}) {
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

}  // namespace skulk::planning
