#include "games/foresight.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/failure.h"
#include "core/queue.h"
#include "formats/trace_writer.h"
#include "games/foresight_course.h"
#include "games/vigil.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

/// A* over the spells for which each node is unseen: Phillips and Likhachev's safe intervals. To be at a node early in
/// a spell is never worse than to be there late, so waiting costs the search nothing. Times are in ticks, and need not
/// be whole, so that no move is rounded up; sight is tested at each whole one.
class SpellSearch {
 public:
  /// It looks for a win by the tick `deadline`, to which the vigil must have been played.
  SpellSearch(const ForesightCourse& course, const Vigil& vigil, int deadline)
      : course_(course), vigil_(vigil), deadline_(deadline), ranges_(course.size()) {}

  std::vector<Vec3> run() {
    const auto [first, last] = spells_of(course_.start());
    if (first < last && spells_[first].first == 0) offer({first * course_.key_sets(), no_index, 0, 0});
    while (!queue_.empty()) {
      const Index state = queue_.pop().index;
      if (std::exchange(visits_[state].done, true)) continue;
      if (course_.rest(node_of(state)) == 0) return way_to(state);
      course_.each_move(node_of(state), [&](const ForesightCourse::Move& move) { try_move(state, move); });
    }
    return {};
  }

  /// Whether a later deadline could have made a difference.
  bool cut_short() const { return cut_short_; }

 private:
  struct Spell {
    Index node;
    int first;
    int last;
  };
  /// The earliest way into a state, which is a spell and a set of keys.
  struct Visit {
    Index state = no_index;
    Index parent = no_index;
    double departure = 0;  // From the parent's node.
    double arrival = infinity;
    bool teleports = false;
    bool done = false;
  };

  const Spell& spell_of(Index state) const { return spells_[state / course_.key_sets()]; }
  Index node_of(Index state) const { return spell_of(state).node; }
  double latest(Index node) const { return std::min<double>(deadline_, deadline_ - course_.rest(node) + 1); }

  /// Their numbers, from and up to. Only the ticks at which a winning intruder could be there are looked at.
  std::pair<Index, Index> spells_of(Index node) {
    auto& range = ranges_[node];
    if (range) return *range;
    const Index from = count_of(spells_);
    if (course_.soonest(node) <= latest(node)) {
      const int first = static_cast<int>(course_.soonest(node));
      seen_.assign(static_cast<int>(latest(node)) - first + 1, 0);
      vigil_.mark_seen(as_traced({course_.position(node)}).position, first, seen_);
      for (auto end = seen_.begin(), start = end; (start = std::find(end, seen_.end(), 0)) != seen_.end();) {
        end = std::find(start, seen_.end(), 1);
        spells_.push_back(
            {node, first + static_cast<int>(start - seen_.begin()), first + static_cast<int>(end - seen_.begin()) - 1});
      }
    }
    visits_.resize(spells_.size() * course_.key_sets());
    return range.emplace(from, count_of(spells_));
  }

  void offer(const Visit& visit) {
    visits_[visit.state] = visit;
    queue_.push(visit.arrival + course_.rest(node_of(visit.state)), visit.state);
  }

  /// At a tick after the visit's departure.
  Vec3 position_at(const Visit& visit, int tick) const {
    const Vec3 to = course_.position(node_of(visit.state));
    if (tick >= visit.arrival) return to;
    const Vec3 from = course_.position(node_of(visit.parent));
    return visit.teleports ? from : between(from, to, (tick - visit.departure) / (visit.arrival - visit.departure));
  }

  bool is_unseen(const Visit& visit) const {
    for (int tick = static_cast<int>(visit.departure) + 1; tick < visit.arrival; ++tick)
      if (vigil_.sees(tick, as_traced({position_at(visit, tick)}).position)) return false;
    return true;
  }

  /// It is open, or the intruder has stood before it for long enough to open it.
  bool gets_through(Index door, const Visit& visit, ForesightCourse::Keys keys) const {
    if (door == no_index) return true;
    const DoorState state = vigil_.door(static_cast<int>(visit.departure), door);
    return state == DoorState::open || ((state == DoorState::closed || course_.unlocks(keys, door)) &&
                                        visit.departure >= visits_[visit.parent].arrival + course_.ticks_to_open(door));
  }

  /// Offers the earliest unseen arrival in each spell of the move's end.
  void try_move(Index state, const ForesightCourse::Move& move) {
    if (course_.rest(move.to) == infinity) return;
    const Index sets = course_.key_sets();
    const auto keys = static_cast<ForesightCourse::Keys>(state % sets);
    const double ticks = course_.ticks_for(move);
    const double ready = visits_[state].arrival;
    const double due = spell_of(state).last;
    cut_short_ = cut_short_ || due + ticks + 2 >= latest(move.to);
    const auto [first, last] = spells_of(move.to);
    for (Index number = first; number < last && spells_[number].first <= due + ticks; ++number) {
      const Spell& spell = spells_[number];
      Visit visit{number * sets + (keys | course_.keys_at(move.to)), state, std::max(ready, spell.first - ticks), 0,
                  move.teleports};
      const Visit& best = visits_[visit.state];
      for (; !best.done && visit.departure <= due; visit.departure = std::floor(visit.departure) + 1) {
        visit.arrival = visit.departure + ticks;
        if (visit.arrival > spell.last || visit.arrival >= best.arrival) break;
        if (gets_through(move.door, visit, keys) && is_unseen(visit)) offer(visit);
      }
    }
  }

  std::vector<Vec3> way_to(Index state) const {
    std::vector<Vec3> way(static_cast<std::size_t>(std::ceil(visits_[state].arrival)) + 1);
    for (int tick = static_cast<int>(way.size()) - 1; tick >= 0; --tick) {
      while (visits_[state].parent != no_index && tick <= visits_[state].departure) state = visits_[state].parent;
      way[tick] = position_at(visits_[state], tick);
    }
    return way;
  }

  const ForesightCourse& course_;
  const Vigil& vigil_;
  int deadline_;
  std::vector<std::optional<std::pair<Index, Index>>> ranges_;  // By node, once its spells are known.
  std::vector<Spell> spells_;
  std::vector<Visit> visits_;  // By state.
  Queue queue_;
  std::vector<char> seen_;
  bool cut_short_ = false;
};

}  // namespace

Foresight::Foresight(World world, std::shared_ptr<const ForesightLattice> lattice)
    : world_(std::move(world)), lattice_(std::move(lattice)) {}

Result<Foresight> Foresight::create(const World& world, const SneakRoundDef& def) {
  const Body body = sneak_def_for(world, def, 0).body;
  auto walkable = walkable_for(*world.data(), body, false);
  if (!walkable) return failure(walkable);
  if ((*walkable)->mesh->triangle_count() == 0)
    return failure("an intruder of radius " + text(body.radius) + " m fits nowhere on the floor");
  return Foresight(world, std::make_shared<const ForesightLattice>(*world.data(), std::move(*walkable), body.speed));
}

Result<std::vector<Vec3>> Foresight::find_way(const SneakRoundDef& def, int round) const {
  constexpr double most_glances = 4e6;  // Over half a gigabyte.
  constexpr double first_slack = 2 / standard_tick;
  const auto start = place_sneak(world_, def, round);
  if (!start) return failure(start);
  auto garrison = Garrison::create(world_, guard_rules_for(def), round, start->guards);
  if (!garrison) return failure(garrison);
  Vigil vigil(world_, def.round.director.body, std::move(*garrison));
  const ForesightCourse course(*lattice_, def, *start);
  const double shortest = course.rest(course.start());
  const double length = def.round.ticks();
  // Most rounds can be won with little delay, and a near deadline spares both the patrol and most of the floor.
  for (double slack = first_slack; shortest <= length; slack *= 4) {
    const double deadline = std::min(length, std::ceil(shortest + slack));
    if (deadline * std::max(def.round.guards, 1) > most_glances)
      return failure("foresight cannot hold " + text(deadline * standard_tick) + " s of " + text(def.round.guards) +
                     " guards; play shorter rounds, or with fewer");
    if (auto played = vigil.play_to(static_cast<int>(deadline)); !played) return failure(played);
    SpellSearch search(course, vigil, static_cast<int>(deadline));
    std::vector<Vec3> way = search.run();
    if (!way.empty() || !search.cut_short() || deadline == length) return way;
  }
  return std::vector<Vec3>();
}

}  // namespace skulk
