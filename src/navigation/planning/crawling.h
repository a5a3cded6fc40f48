#pragma once

#include <optional>

#include "navigation/crawl/crawler.h"
#include "navigation/planning/legs.h"
#include "navigation/planning/search.h"

namespace skulk::planning {

/// Ways over walls and ceilings, costed by the metric in use.
class Crawling {
 public:
  Crawling(const Terrain& terrain, Costs& costs);

  /// Where the body holds on for a point of the level.
  std::optional<Grip> hold(Vec3 point);
  /// Whether a point of the level is better taken as a grip than as `place`, where the body would stand for it.
  bool off_floor(Vec3 point, Place place);

  /// Tries the first few points for a crawl that arrives for less than `most_cost`. Failing that, it keeps the crawl
  /// that comes nearest to the first.
  bool find(const Grip& from, std::span<const Target::End> points, double most_cost, Budget& budget);
  /// Whether it is ever on a wall or a ceiling.
  bool climbs() const;
  double cost() const { return best_.cost; }
  /// Which of the points it reached.
  Index reached() const { return reached_; }
  Vec3 end() const { return best_.points.back().point; }
  /// Adds it to legs that end where it starts.
  void lay_out(Legs& legs) const;

 private:
  double speed(const Grip& from, const Grip& to) const;

  const Terrain& terrain_;
  Costs& costs_;
  Crawler crawler_;
  Crawl best_;
  Crawl tried_;
  Index reached_ = no_index;
};

}  // namespace skulk::planning
