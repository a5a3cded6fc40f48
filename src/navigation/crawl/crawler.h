#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "navigation/crawl/grip.h"
#include "world/world_data.h"

namespace skulk {

struct CrawlDef {
  /// The cost of a short straight move; infinite if it is forbidden. If empty, its length times its surface's cost.
  std::function<double(const Grip& from, const Grip& to)> cost{};
  double least_rate = 1;        ///< No metre costs less. The higher it is, the less is searched.
  double most_cost = infinity;  ///< Ways that cost more are of no use, as when the cost of walking is known.
  Index most_steps = 400'000;   ///< Places that the search may go on from.
};

enum class CrawlEnd {
  arrived,
  out_of_reach,  ///< There is no way within `most_cost`.
  out_of_steps,
};

struct Crawl {
  CrawlEnd end = CrawlEnd::out_of_reach;
  double cost = 0;
  /// From the start to the goal, or else to the nearest place to it that was reached. It crosses floors as well.
  std::vector<Grip> points;
};

/// Finds ways over the floors, walls and ceilings of a 3D level. It holds working memory, and what it has learnt of
/// the level, which changes no result. The world must outlive it.
class Crawler {
 public:
  Crawler(const WorldData& world, const Body& body);
  Crawler(Crawler&& other) noexcept;
  Crawler& operator=(Crawler&& other) noexcept;
  ~Crawler();

  /// The nearest place within about `reach` metres where the body can hold on. A flat level has none.
  std::optional<Grip> grip(Vec3 point, double reach);
  /// Overwrites `crawl`, which keeps its capacity.
  void find(const Grip& from, const Grip& to, const CrawlDef& def, Crawl& crawl);

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace skulk
