#include "navigation/planning/search.h"

#include <algorithm>
#include <utility>

#include "core/angles.h"
#include "geometry/line.h"

namespace skulk::planning {
namespace {

constexpr std::size_t few_ends = 8;  // That are quicker to try than to file.

}  // namespace

Search::Search(Terrain& terrain, const Fixtures& fixtures, Crates& crates, Costs& costs, const Target& target,
               std::span<const CustomAbility> abilities)
    : terrain_(terrain),
      fixtures_(fixtures),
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
  const auto found = [&](std::vector<Index>& known, Index index) {
    if (index >= known.size()) known.resize(index + 1, no_index);
    if (known[index] == no_index) {
      known[index] = count_of(states_);
      states_.push_back({.move = {}, .progress = {}, .sample = sample, .kind = kind});
    }
    return known[index];
  };
  if (kind == Kind::sample && layer == 0 && progress.keys == 0) return found(plain_states_, sample);
  return found(other_states_,
               numbers_.number({(layer << 2U | static_cast<std::uint32_t>(kind)) << 32U | sample, progress.keys}));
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
  const Gauge& gauge = costs_.gauge();
  // Beside forbidden floor, the coarse grain would let a walk clip it. So where a field may forbid, all hops are
  // measured first, to learn whether any is near.
  hop_costs_.clear();
  if (gauge.may_forbid())
    for (const auto& [sample, metres, seconds] : hops)
      hop_costs_.push_back(costs_.of_floor(place, samples_[sample].place, metres, seconds, Grain::coarse, 0));
  const bool wary = std::find(hop_costs_.begin(), hop_costs_.end(), infinity) != hop_costs_.end();
  // A body that starts where it must not be may find its way out.
  const bool escapes =
      wary && (from.cost == 0 || gauge.forbids(from.cost)) && gauge.forbids(gauge.near(place, Grain::fine).value());
  const bool hindered = costs_.hindered(box_around(place.point, 1.5 * reach), from.progress);
  const double least_rate = costs_.least_rate();
  for (std::size_t hop = 0; hop < hops.size(); ++hop) {
    const auto [sample, metres, seconds] = hops[hop];
    const Place to = samples_[sample].place;
    const Index state = state_of(Kind::sample, sample, to, from.progress);
    if (states_[state].done || from.cost + least_rate * metres >= states_[state].cost) continue;
    double cost =
        gauge.may_forbid() && !wary
            ? hop_costs_[hop]
            : costs_.of_floor(place, to, metres, seconds, wary ? Grain::fine : Grain::coarse, wary ? 0 : reach / 2);
    if (wary && !escapes && gauge.forbids(cost)) continue;
    if (hindered) cost += costs_.of_hindrances(place, to, from.progress);
    offer(state, parent, {to}, from.progress, from.cost + cost);
  }
  if (supplied(from)) walk_to_ends(parent, reach, escapes);
}

void Search::walk_to_ends(Index parent, double reach, bool escapes) {
  const State from = states_[parent];
  const Place place = from.move.to;
  const Gauge& gauge = costs_.gauge();
  const auto try_end = [&](Index end) {
    const Place to = target_.ends()[end].place;
    if (distance(to.point, place.point) > reach || !in_line(terrain_.mesh(), place, to)) return;
    const double cost = costs_.walk(place, to, from.progress, gauge.may_forbid() ? Grain::fine : Grain::coarse);
    if (!escapes && (gauge.forbids(cost) || gauge.forbids(terrain_.mesh(), to))) return;
    offer(state_of(Kind::end, end, to, from.progress), parent, {to}, from.progress, from.cost + cost);
  };
  if (target_.ends().size() > few_ends)
    ends_.within(box_around(place.point, reach), try_end);
  else
    for (Index end = 0; end < target_.ends().size(); ++end) try_end(end);
}

void Search::close_in(Vec3 aim, Progress progress, Course& course) {
  const Mesh& mesh = terrain_.mesh();
  const auto step_nearer = [&](double step) {
    const Place from = course.end();
    const Vec2 ahead = unit(plan(aim) - from.point) * step;
    for (const double turn : {0.0, 45.0, -45.0, 80.0, -80.0}) {
      const Place to = go_straight(mesh, from, from.point + rotated(ahead, direction(turn)));
      if (!to.valid() || distance(mesh.position(to), aim) > distance(mesh.position(from), aim) - step / 100 ||
          costs_.gauge().shuns(to) || costs_.walk(from, to, progress, Grain::fine) == infinity)
        continue;
      course.moves.push_back({to});
      return true;
    }
    return false;
  };
  for (int halvings = 1; halvings <= 8; ++halvings)
    for (int tries = 0; tries < 4 && step_nearer(std::ldexp(terrain_.spacing(), -halvings)); ++tries) continue;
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
  for (const State& state : states_)
    if (state.sample < plain_states_.size()) plain_states_[state.sample] = no_index;
  numbers_.clear();
  other_states_.clear();
  states_.clear();
  queue_.clear();
  const std::span<const Target::End> ends = target_.ends();
  if (ends.size() > few_ends)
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
    if (miss < least_miss - 1e-6 && state.progress.push == no_index && !costs_.gauge().shuns(state.move.to)) {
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
  if (aim && order.supply.empty()) close_in(*aim, states_[nearest].progress, course);
  return {};
}

}  // namespace skulk::planning
