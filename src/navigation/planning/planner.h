#pragma once

#include <memory>
#include <optional>

#include "navigation/planning/crawling.h"
#include "navigation/planning/legs.h"
#include "navigation/planning/search.h"
#include "navigation/planning/shaping.h"

namespace skulk::planning {

/// Plans paths on one walkable. It tries the shortest path first, and searches only if something could be better.
class Planner {
 public:
  struct Plan {
    PathStatus status = PathStatus::none;
    double cost = 0;
    double miss = 0;  ///< Metres from its end to the goal.

    bool better_than(const Plan& other) const;
  };

  /// `def` and `fixtures` must outlive it.
  Planner(std::shared_ptr<const WorldData> world, std::shared_ptr<const Walkable> walkable, const Body& body,
          const PathfinderDef& def, const Fixtures& fixtures);
  Planner(const Planner&) = delete;
  Planner& operator=(const Planner&) = delete;

  /// Whether the shortest path is always the answer to a query for a point by distance.
  bool unhindered() const { return fixtures_.locked == 0 && simple_; }
  /// For when it is.
  Result<PathStatus> plan_shortest(Vec3 from, Vec3 to);
  Result<Plan> plan(Vec3 from, const Goal& goal, const PathOptions& options, std::optional<double> time,
                    Budget& budget);
  /// The path that was planned last, which must not be `none`.
  void write(Vec3 from, const Names& names, Path& path) const { legs_.write(from, asked_, names, path); }

  const Terrain& terrain() const { return terrain_; }
  ReadingsCache& cache() { return cache_; }

 private:
  /// A course and how it ends.
  struct Way {
    Course course;
    bool arrived = false;
    Index end = no_index;  // Among the target's.
    double cost = infinity;
  };

  /// Adds to the legs, which must end at `start`.
  Plan plan_on_floor(Place start, const PathOptions& options, Budget& budget);
  /// `start` is invalid unless the body begins on its floor.
  Plan plan_for_crawler(Vec3 from, Place start, const PathOptions& options, Budget& budget);
  /// Crawls to the nearest floor and gives the place there, or an invalid one.
  Place descend(const Grip& from, Budget& budget);
  /// Adds the crawl that was found last to the legs. `end` is where it arrives, or null.
  void take_crawl(const Target::End* end);
  /// Puts the shortest path to the target's ends in `best_`, and gives its length.
  double take_shortest(Place start);
  /// Whether nothing can cost less than `best_`, which is the shortest path.
  bool unbeatable(double length);
  /// Puts the way that it finds in `tried_`.
  void search(Search::Order order, Budget& budget);
  void stop_early(Course& course);

  const Fixtures& fixtures_;
  std::span<const CustomAbility> abilities_;
  Terrain terrain_;
  Router router_{terrain_.walkable()};
  Doors doors_{terrain_, fixtures_};
  Crates crates_{terrain_, doors_};
  ReadingsCache cache_{terrain_};
  Costs costs_{terrain_, doors_, crates_, abilities_};
  Target target_{terrain_, fixtures_, doors_};
  Legs legs_{terrain_, doors_, crates_, abilities_};
  Tightener tightener_{terrain_, router_, costs_};
  Rounder rounder_{terrain_, costs_};
  std::unique_ptr<Search> search_;      // Made when it is first needed.
  std::unique_ptr<Crawling> crawling_;  // Null unless the body crawls.
  bool simple_ = true;
  bool teleports_ = false;
  std::vector<Bend> bends_;
  Way best_;
  Way tried_;
  Vec3 asked_;  // The goal's point, in the level's coordinates.
};

}  // namespace skulk::planning
