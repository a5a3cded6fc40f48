#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/queue.h"
#include "navigation/planning/costs.h"
#include "navigation/planning/samples.h"
#include "navigation/planning/target.h"

namespace skulk::planning {

/// The work that one query's searches share.
struct Budget {
  std::size_t most = 0;
  std::size_t used = 0;
  bool exhausted = false;
};

/// A* over the samples. A state is a sample, the keys that were taken, and the last push while that is near.
class Search {
 public:
  struct Order {
    Place start;
    std::string_view supply{};    ///< A marker of this kind must be taken on the way.
    double most_cost = infinity;  ///< Dearer ways are of no use.
    /// Go on from each key as soon as it is found. That is far less work when there are many, but may be dearer.
    bool hasty = false;
  };
  struct Result {
    bool arrived = false;
    Index end = no_index;  ///< Which of the target's ends it is, if any.
  };

  Search(Terrain& terrain, const Fixtures& fixtures, Crates& crates, Costs& costs, const Target& target,
         std::span<const CustomAbility> abilities);

  /// Overwrites `course` with the cheapest way to the target, or else to the nearest place to its aim.
  Result run(const Order& order, Budget& budget, Course& course);

 private:
  enum class Kind : std::uint32_t { sample, beside_sample, end };
  struct State {
    Move move;  // That leads here.
    Progress progress;
    double cost = infinity;
    Index parent = no_index;
    Index sample = 0;  // Or the target's end.
    Kind kind = Kind::sample;
    bool done = false;
  };

  void prepare_estimate();
  double estimate(Place place) const;
  Index state_of(Kind kind, Index sample, Place place, Progress progress);
  void offer(Index state, Index parent, const Move& move, Progress progress, double cost);
  void offer_move(Index parent, Kind kind, Index sample, const Move& move);
  void walk_on(Index parent);
  void walk_to_ends(Index parent, double reach, bool escapes);
  /// Walks the course on towards the aim, from the nearest sample to the nearest point.
  void close_in(Vec3 aim, Progress progress, Course& course);
  /// False if the search should go on from nothing else.
  bool use_anchor(Index parent);
  void use_abilities(Index parent);
  bool supplied(const State& state) const;
  void trace(Index last, Course& course) const;

  Terrain& terrain_;
  const Fixtures& fixtures_;
  Crates& crates_;
  Costs& costs_;
  const Target& target_;
  std::span<const CustomAbility> abilities_;
  Samples samples_;
  Order order_;
  Buckets ends_;                     // Unless there are few.
  double rate_ = 0;                  // No metre costs less, but through a shortcut.
  Volume shortcuts_;                 // Holds the entrances of the links that cost less than that.
  double after_shortcut_ = 0;        // The least cost from one of those to the target.
  std::vector<Index> plain_states_;  // By sample: its state with no key and no push near, which most are.
  Numbering numbers_;                // Of the other states.
  std::vector<Index> other_states_;  // By number.
  std::vector<double> hop_costs_;
  std::vector<State> states_;
  Queue queue_;
  std::vector<Vec3> landings_;
};

}  // namespace skulk::planning
