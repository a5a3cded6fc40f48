#include <algorithm>
#include <utility>

#include "behaviour/sneak/beeline.h"
#include "behaviour/sneak/roadmap/interception.h"
#include "behaviour/sneak/roadmap/roads_ground.h"
#include "behaviour/sneak/roadmap/safe_search.h"
#include "behaviour/sneak/roadmap/spot_ranking.h"

namespace skulk {
namespace {

constexpr double decision_interval = 0.1;  // Seconds.
constexpr Index most_ends = 8;             // Of a search, whose hiding spots are considered.
constexpr double at_hiding_spot = 0.05;    // Metres.

/// Algorithm 7 of the thesis.
class RoadmapTactic : public Tactic {
 public:
  RoadmapTactic(Prowl& prowl, const SneakRoads& roads)
      : prowl_(prowl),
        roads_(roads),
        finder_(prowl, roads.nodes),
        to_goal_(roads),
        trajectories_(prowl, roads, finder_),
        search_(prowl, roads, trajectories_),
        ranking_(prowl, roads, trajectories_, finder_, to_goal_) {
    constexpr std::size_t usual_count = 512;
    route_.reserve(usual_count);
    ends_.reserve(usual_count);
  }

  void think(double seconds) override {
    Walker& walker = prowl_.walker;
    due_in_ -= seconds;
    if (!walker.crossing) {
      if (basis_.doors_changed(prowl_) || (aim_ != Aim::safety && basis_.goal_moved(prowl_, prowl_.quest.place))) {
        prowl_.walker.stop();
        due_in_ = 0;
      }
      if (due_in_ <= seconds / 2 || (walker.idle() && aim_ != Aim::none)) decide();
      if (aim_ == Aim::goal && route_ends_within(prowl_.mesh(), walker, prowl_.quest.within)) prowl_.walker.stop();
      if (walker.idle()) aim_ = Aim::none;
    }
    if (aim_ == Aim::safety) {
      walker.haste = 1;
      prowl_.stance = Stance::standing;
    }
    prowl_.progress = progress_;
  }

  RiskMap map_risk() override {
    const auto afresh = std::make_shared<Trajectories>(prowl_, roads_, finder_);
    afresh->project();
    return [this, afresh](Place place) { return afresh->risk_at(prowl_.mesh().position(place)); };
  }

  void transfer(Archive& archive) override {
    basis_.transfer(archive, prowl_.mesh());
    archive.choice(aim_, Aim::safety);
    archive.choice(progress_.state, SneakState::blocked);
    archive.fields(progress_.risk, due_in_);
    archive.require(progress_.risk >= 0 && progress_.risk <= 1 && due_in_ <= decision_interval);
  }

 private:
  /// What its route leads to.
  enum class Aim { none, goal, nearer_spot, safety };

  void decide() {
    due_in_ = decision_interval;
    trajectories_.project();
    const Walker& walker = prowl_.walker;
    progress_.risk = trajectories_.risk_at(prowl_.mesh().position(walker.feet));
    route_.clear();
    Vec3 last = walker.pose.position;
    for (Index leg = walker.next; leg < walker.legs.size(); ++leg) {
      const Vec3 next = prowl_.mesh().position(walker.legs[leg].place);
      route_.push_back({walker.legs[leg].place, walker.legs[leg].by_link, no_index, distance(last, next)});
      last = next;
    }
    if (route_.empty() || cancelling_point()) plan_afresh();
  }

  void plan_afresh() {
    const Place goal = prowl_.quest.place;
    prowl_.walker.stop();
    aim_ = Aim::none;
    basis_.note(prowl_, goal);
    const Index start = finder_.nearest(prowl_.walker.feet);
    const Index goal_node = finder_.nearest(prowl_.steering.end_for(prowl_.walker, goal));
    to_goal_.lead_to(prowl_, goal_node);
    const bool has_way = start != no_index && to_goal_.at(start) < infinity;
    progress_.state = has_way ? SneakState::waiting : SneakState::blocked;
    if (!goal.valid()) progress_.state = SneakState::idle;
    if (start != no_index && progress_.risk > prowl_.def.roadmap.threshold) {
      seek_safety(start);
    } else if (has_way) {
      seek_goal(start, goal_node);
    }
  }

  void seek_goal(Index start, Index goal_node) {
    search_.begin_towards(start, to_goal_);
    ends_.clear();
    if (search_.reach(goal_node) && search_.find_route(goal_node, prowl_.quest.place, route_)) {
      const std::optional<double> metres = cancelling_point();
      if (!metres) {
        prowl_.note("safe_way");
        set_out(Aim::goal);
        return;
      }
      // The search did not fail, but it has a dead end all the same: out of range of the interception.
      ends_.push_back(search_.node_along(goal_node, *metres - prowl_.def.guard.view_range));
    }
    ends_.insert(ends_.end(), search_.ends().begin(), search_.ends().end());
    keep_best_ends([&](Index node) { return to_goal_.at(node); });
    seek_spot(prowl_.def.roadmap.safe, Aim::nearer_spot);
  }

  void seek_safety(Index start) {
    const Body& guard = prowl_.def.guard;
    search_.spread_around(start, projection_metres(guard.view_range, guard.speed));
    ends_.assign(search_.ends().begin(), search_.ends().end());
    keep_best_ends([&](Index node) { return trajectories_.node_risk(node); });
    seek_spot(prowl_.def.roadmap.unsafe, Aim::safety);
  }

  template <typename Cost>
  void keep_best_ends(const Cost& cost) {
    if (ends_.size() <= most_ends) return;
    std::partial_sort(ends_.begin(), ends_.begin() + most_ends, ends_.end(),
                      [&](Index a, Index b) { return std::pair(cost(a), a) < std::pair(cost(b), b); });
    ends_.resize(most_ends);
  }

  /// Lines 8 to 15. It stays where it is if that is the best spot, or if there is no safe path to any.
  void seek_spot(const SpotWeights& weights, Aim aim) {
    const Vec3 here = prowl_.mesh().position(prowl_.walker.feet);
    const std::span<const SpotRanking::Candidate> ranked = ranking_.rank(ends_, weights);
    std::size_t rank = 0;
    for (; rank < ranked.size(); ++rank) {
      const SneakRoads::Spot& spot = roads_.spots[ranked[rank].spot];
      if (distance(here, spot.eye.feet) < at_hiding_spot) break;
      if (!search_.reach(spot.node) || !search_.find_route(spot.node, spot.place, route_)) continue;
      if (cancelling_point()) continue;
      set_out(aim);
      break;
    }
    if (Shortlist* noted = prowl_.note(aim == Aim::safety ? "refuge" : "nearer_spot"))
      ranking_.explain(weights, rank, *noted);
  }

  /// Metres along `route_` to the first interception that makes it too dangerous, if one does.
  std::optional<double> cancelling_point() const {
    std::optional<double> first;
    for (const Trajectories::Trajectory& trajectory : trajectories_.all()) {
      const std::optional<Interception> met = riskiest_interception(prowl_, trajectories_, trajectory, route_);
      if (met && cancels_path(prowl_.def.roadmap.cancel, *met, progress_.risk, prowl_.def.body.speed))
        first = std::min(met->own_metres, first.value_or(infinity));
    }
    return first;
  }

  void set_out(Aim aim) {
    prowl_.take_route(route_);
    aim_ = aim;
    progress_.state = aim == Aim::goal ? SneakState::advancing : SneakState::evading;
  }

  Prowl& prowl_;
  const SneakRoads& roads_;
  NodeFinder finder_;
  RoadDistances to_goal_;
  Trajectories trajectories_;
  SafeSearch search_;
  SpotRanking ranking_;
  std::vector<Bend> route_;  // That is being judged.
  std::vector<Index> ends_;  // The nodes whose hiding spots it chooses from.

  // Only these last from one decision to the next.
  RouteBasis basis_;
  Aim aim_ = Aim::none;
  SneakProgress progress_;
  double due_in_ = 0;  // Seconds.
};

}  // namespace

std::shared_ptr<const SneakGround> make_roadmap_sneak_ground(Prowl& prowl) {
  return std::make_shared<RoadsGround<RoadmapTactic>>(prowl);
}

}  // namespace skulk
