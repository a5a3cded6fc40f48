#include "games/foresight_course.h"

#include <algorithm>
#include <utility>

namespace skulk {
namespace {

/// Each doubles the search. Any more that lie about the level count as held from the start.
constexpr std::size_t most_fetched_keys = 3;
constexpr ForesightCourse::Keys missing_key = 0x80;

}  // namespace

ForesightCourse::ForesightCourse(const ForesightLattice& lattice, const SneakRoundDef& def, const SneakStart& start)
    : lattice_(lattice), pace_(def.sneak.body.speed * standard_tick), ends_{start.intruder.position} {
  join_ends(start);
  lay_keys(def.sneak.keys);
}

void ForesightCourse::join_ends(const SneakStart& start) {
  const Index first = this->start();
  std::vector<std::pair<Index, Move>> moves;
  GraphSearch outwards(first);
  for (const Index node : lattice_.around(ends_.front(), lattice_.stride())) {
    moves.push_back({first, {node, no_index, distance(ends_.front(), position(node))}});
    outwards.offer(node, moves.back().second.metres);
  }
  GraphSearch homewards(first);
  for (Index node = 0; node < first; ++node)  // The reach goes through thin walls.
    if (squared(position(node) - start.goal) < 1 && has_arrived(position(node), start.goal)) homewards.offer(node, 0);
  for (const Index node : lattice_.around(start.goal, goal_reach + lattice_.stride())) {
    if (has_arrived(position(node), start.goal)) continue;
    ends_.push_back(start.goal + unit(position(node) - start.goal) * goal_reach);
    moves.push_back({node, {first + count_of(ends_) - 1, no_index, distance(position(node), ends_.back())}});
    homewards.offer(node, moves.back().second.metres);
  }
  outwards.finish(lattice_.forwards);
  homewards.finish(lattice_.backwards);

  known_.resize(first + ends_.size());
  for (Index node = 0; node < first; ++node)
    known_[node] = {outwards[node].distance / pace_, homewards[node].distance / pace_};
  known_[first] = {0, has_arrived(ends_.front(), start.goal) ? 0 : infinity};
  for (const auto& [from, move] : moves) {
    if (from == first)
      known_[first].rest = std::min(known_[first].rest, ticks_for(move) + rest(move.to));
    else
      known_[move.to] = {soonest(from) + ticks_for(move), 0};
  }
  end_moves_ = Lists<Move>(size(), moves);
}

void ForesightCourse::lay_keys(const std::vector<std::string>& held) {
  const Level& level = *lattice_.world.level;
  for (const Door& door : level.doors) {
    Keys& lock = locks_.emplace_back(missing_key);
    if (!door.locked || door.key.empty()) continue;
    const auto is_key = [&](const Marker& marker) { return marker.name == door.key; };
    const auto bit = static_cast<std::size_t>(std::find(fetched_.begin(), fetched_.end(), door.key) - fetched_.begin());
    const bool is_held = std::find(held.begin(), held.end(), door.key) != held.end();
    if (!is_held && std::none_of(level.markers.begin(), level.markers.end(), is_key)) continue;
    lock = is_held || bit == most_fetched_keys ? 0 : static_cast<Keys>(1U << bit);
    if (lock == 0 || bit < fetched_.size()) continue;
    fetched_.push_back(door.key);
    for (const Marker& marker : level.markers)
      if (is_key(marker))
        for (const Index node : lattice_.around(marker.position, lattice_.waypoints.spacing)) known_[node].keys |= lock;
  }
}

}  // namespace skulk
