#include "navigation/planning/search.h"

#include <algorithm>

#include "geometry/line.h"

namespace skulk::planning {

Search::Search(Terrain& terrain, const Fixtures& fixtures, Doors& doors, Crates& crates, Costs& costs,
               const Target& target, std::span<const CustomAbility> abilities)
    : terrain_(terrain),
      fixtures_(fixtures),
      doors_(doors),
      crates_(crates),
      costs_(costs),
      target_(target),
      abilities_(abilities),
      samples_(terrain, crates) {}

void Search::prepare_estimate() {
  const Walkable& walkable = terrain_.walkable();
  const Rates least = costs_.gauge().least();
  rate_ = costs_.least_rate();
  for (const CustomAbility& ability : abilities_) rate_ = std::min(rate_, costs_.of(least, 1, 1 / ability.speed));
  shortcuts_ = {};
  after_shortcut_ = infinity;
  for (Index node = walkable.vertex_count(); node < walkable.node_count(); ++node) {
    if (walkable.across(node) == no_index) continue;
    const PlacedLink& link = walkable.link_at(node);
    const Vec3 entrance = terrain_.mesh().position(walkable.place_of(node));
    const Vec3 exit = terrain_.mesh().position(walkable.place_of(walkable.across(node)));
    const double cost = costs_.of(least, link.length, terrain_.seconds(link));
    if (cost >= rate_ * distance(entrance, exit) * (1 - 1e-9)) continue;
    shortcuts_.add(entrance);
    after_shortcut_ = std::min(after_shortcut_, cost + rate_ * target_.least_distance(exit));
  }
}

double Search::estimate(Place place) const {
  const Vec3 position = terrain_.mesh().position(place);
  const double straight = rate_ * target_.least_distance(position);
  if (shortcuts_.empty()) return straight;
  return std::min(straight, rate_ * Target::distance_to(shortcuts_, position) + after_shortcut_);
}

Index Search::state_of(Kind kind, Index sample, Place place, Progress progress) {
  const bool near_push = progress.push != no_index && crates_.affects(progress.push, place.point);
  const std::uint64_t layer = near_push ? crates_.pushes()[progress.push].variant : 0;
  const Index state =
      numbers_.number({(layer << 2U | static_cast<std::uint32_t>(kind)) << 32U | sample, progress.keys});
  if (state == states_.size()) states_.push_back({.move = {}, .progress = {}, .sample = sample, .kind = kind});
  return state;
}

void Search::offer(Index state, Index parent, const Move& move, Progress progress, double cost) {
  State& offered = states_[state];
  if (offered.done || cost >= offered.cost) return;
  const double promise = cost + estimate(move.to);
  if (promise > order_.most_cost) return;
  offered = {move, progress, cost, parent, offered.sample, offered.kind};
  queue_.push(promise, state);
}

void Search::offer_move(Index parent, Kind kind, Index sample, const Move& move) {
  const State from = states_[parent];
  const Progress progress = costs_.after(move, from.progress);
  const Index state = state_of(kind, sample, move.to, progress);
  if (!states_[state].done)
    offer(state, parent, move, progress, from.cost + costs_.of(from.move.to, move, from.progress, Grain::coarse));
}

bool Search::supplied(const State& state) const {
  return order_.supply.empty() || (state.progress.keys & Doors::supply_bit) != 0;
}

void Search::walk_on(Index parent) {
  const State from = states_[parent];
  const Place place = from.move.to;
  const auto [hops, reach] = from.kind == Kind::sample ? samples_.around(from.sample) : samples_.around(place);
  // A body that starts where it must not be may find its way out.
  const Grain grain = costs_.gauge().near(place, Grain::coarse).value() == infinity ? Grain::fine : Grain::coarse;
  const double least_rate = costs_.least_rate();
  for (const auto& [sample, metres, seconds] : hops) {
    const Place to = samples_[sample].place;
    const Index state = state_of(Kind::sample, sample, to, from.progress);
    if (states_[state].done || from.cost + least_rate * metres >= states_[state].cost) continue;
    offer(state, parent, {to}, from.progress,
          from.cost + costs_.walk(place, to, metres, seconds, from.progress, grain));
  }
  if (!supplied(from)) return;
  const double limit = reach;
  ends_.within(box_around(place.point, limit), [&](Index end) {
    const Place to = target_.ends()[end].place;
    if (distance(to.point, place.point) <= limit && in_line(terrain_.mesh(), place, to))
      offer_move(parent, Kind::end, end, {to});
  });
}

bool Search::use_anchor(Index parent) {
  const State from = states_[parent];
  const auto [place, role, item] = samples_[from.sample];
  if (role == Samples::Role::link_end) {
    const Index exit = terrain_.walkable().across(item);
    if (exit != no_index)
      offer_move(parent, Kind::sample, samples_.at_link(exit),
                 {terrain_.walkable().place_of(exit), Ability::link, item});
  } else if (role == Samples::Role::crate_face) {
    for (Index push = crates_.add_pushes(item / 4, item % 4, place, from.progress.push); push < crates_.pushes().size();
         ++push) {
      const Place end = crates_.pushes()[push].end;
      offer_move(parent, Kind::beside_sample, samples_.nearest(end), {end, Ability::push, push});
    }
  } else if (role == Samples::Role::marker) {
    const Move take{place, Ability::take, item};
    Progress progress = costs_.after(take, from.progress);
    const bool is_key = progress.keys != from.progress.keys;
    if (!supplied(from) && fixtures_.markers[item] && answers_to(terrain_.world().level->markers[item], order_.supply))
      progress.keys |= Doors::supply_bit;
    if (progress.keys == from.progress.keys) return true;
    if (is_key && order_.hasty) queue_.clear();
    offer(state_of(Kind::sample, from.sample, place, progress), parent, take, progress,
          from.cost + costs_.of(place, take, progress, Grain::coarse));
    return !(is_key && order_.hasty);
  }
  return true;
}

void Search::use_abilities(Index parent) {
  const Vec3 from = terrain_.world().frame.outward(terrain_.mesh().position(states_[parent].move.to));
  for (Index ability = 0; ability < abilities_.size(); ++ability) {
    landings_.clear();
    abilities_[ability].moves(from, landings_);
    for (const Vec3 landing : landings_) {
      const Place place = terrain_.land(landing);
      if (place.valid())
        offer_move(parent, Kind::beside_sample, samples_.nearest(place), {place, Ability::custom, ability});
    }
  }
}

void Search::trace(Index last, Course& course) const {
  course.start = order_.start;
  course.moves.clear();
  for (; states_[last].parent != no_index; last = states_[last].parent) course.moves.push_back(states_[last].move);
  std::reverse(course.moves.begin(), course.moves.end());
}

Search::Result Search::run(const Order& order, Budget& budget, Course& course) {
  order_ = order;
  samples_.trim();
  numbers_.clear();
  states_.clear();
  queue_.clear();
  const std::span<const Target::End> ends = target_.ends();
  ends_ = Buckets(count_of(ends), count_of(ends), [&](Index end) { return std::array{ends[end].place.point}; });
  prepare_estimate();
  offer(state_of(Kind::beside_sample, samples_.nearest(order.start), order.start, {}), no_index, {order.start}, {}, 0);

  const std::optional<Vec3> aim = target_.aim();
  Index nearest = 0;
  double least_miss = infinity;
  while (!queue_.empty()) {
    const Index index = queue_.pop().index;
    if (std::exchange(states_[index].done, true)) continue;
    const State state = states_[index];
    if (state.kind == Kind::end || (supplied(state) && target_.passes_test(state.move.to))) {
      trace(index, course);
      return {true, state.kind == Kind::end ? state.sample : no_index};
    }
    // A path that will not arrive has no reason to move a crate.
    const double miss = aim ? distance(terrain_.mesh().position(state.move.to), *aim) : 0;
    if (miss < least_miss - 1e-6 && state.progress.push == no_index) {
      least_miss = miss;
      nearest = index;
    }
    if (budget.used >= budget.most) {
      budget.exhausted = true;
      break;
    }
    ++budget.used;
    if (state.kind == Kind::sample && !use_anchor(index)) continue;
    walk_on(index);
    if (!abilities_.empty()) use_abilities(index);
  }
  trace(nearest, course);
  return {};
}

}  // namespace skulk::planning
