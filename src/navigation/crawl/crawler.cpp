// A* over the lattice of the shell, and then shortcuts across it.
#include "navigation/crawl/crawler.h"

#include <span>
#include <utility>

#include "core/queue.h"
#include "navigation/crawl/shell_lattice.h"

namespace skulk {
namespace {

/// About how much longer a way along a lattice is than the straight one that it is smoothed to.
constexpr double zigzag = 1.1;

/// Whether a grip adds nothing to the straight move between its neighbours.
bool is_between(const Grip& before, const Grip& middle, const Grip& after) {
  const auto alike = [&](const Grip& other) {
    return other.surface == middle.surface && squared(other.normal - middle.normal) < 1e-12;
  };
  return alike(before) && alike(after) &&
         squared(nearest_on_segment(middle.centre, before.centre, after.centre) - middle.centre) < 1e-18;
}

}  // namespace

class Crawler::Search {
 public:
  Search(const WorldData& world, const Body& body) : world_(world), shell_(world, body) {}

  Shell& shell() { return shell_; }

  void find(const Grip& from, const Grip& to, const CrawlDef& def, Crawl& crawl) {
    def_ = &def;
    start_ = from;
    goal_ = to;
    for (const Visit& visit : visits_)
      if (visit.site != no_index) lattice_[visit.site].visit = no_index;
    lattice_.trim();
    visits_.assign({{.cost = 0}, {}});
    queue_.clear();
    queue_.push(0, start);

    Index last = start;
    crawl.end = explore(last);
    trace(last, crawl.points);
    smooth(crawl.points);
    crawl.cost = cost_of(from, std::span(crawl.points).subspan(1));
    if (crawl.end == CrawlEnd::arrived && crawl.cost > def.most_cost) crawl.end = CrawlEnd::out_of_reach;
    finish(crawl.points);
  }

 private:
  struct Visit {
    double cost = infinity;
    Index site = no_index;
    Index parent = no_index;
    bool done = false;
  };
  static constexpr Index start = 0;  // The first two visits, which have no sites.
  static constexpr Index goal = 1;

  Grip grip_of(Index visit) {
    if (visit > goal) return lattice_[visits_[visit].site].grip;
    return visit == start ? start_ : goal_;
  }

  double cost_of(Grip from, std::span<const Grip> way) const {
    double sum = 0;
    for (const Grip& to : way) {
      const double rate = (world_.surfaces[from.surface].cost + world_.surfaces[to.surface].cost) / 2;
      sum += def_->cost ? def_->cost(from, to) : distance(from.centre, to.centre) * rate;
      from = to;
    }
    return sum;
  }

  /// `last` becomes the goal, or else the visit nearest to it.
  CrawlEnd explore(Index& last) {
    double least = infinity;
    for (Index steps = 0; !queue_.empty();) {
      const Index visit = queue_.pop().index;
      if (std::exchange(visits_[visit].done, true)) continue;
      const Grip here = grip_of(visit);
      const double left = distance(here.centre, goal_.centre);
      if (left < least || visit == goal) last = visit;
      least = std::min(least, left);
      if (visit == goal) return CrawlEnd::arrived;
      if (steps++ == def_->most_steps) return CrawlEnd::out_of_steps;
      if (left <= 3 * shell_.spacing()) relax(visit, here, goal);
      if (visit != start) {
        go_round(visit, here, lattice_[visits_[visit].site].point, 1);
        continue;
      }
      const auto line = [&](double metres) { return static_cast<std::int32_t>(std::floor(metres / shell_.spacing())); };
      go_round(visit, here, {line(here.centre.x), line(here.centre.y), line(here.centre.z)}, 2);
    }
    return CrawlEnd::out_of_reach;
  }

  void go_round(Index visit, const Grip& here, LatticePoint middle, int reach) {
    for (int z = -reach; z <= reach; ++z) {
      for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
          const Index site = lattice_.site_at(shell_, {middle[0] + x, middle[1] + y, middle[2] + z});
          if (site == no_index) continue;
          if (lattice_[site].visit == no_index) {
            lattice_[site].visit = count_of(visits_);
            visits_.push_back({.site = site});
          }
          relax(visit, here, lattice_[site].visit);
        }
      }
    }
  }

  void relax(Index visit, const Grip& here, Index next) {
    if (visits_[next].done) return;
    const Grip there = grip_of(next);
    const double ahead = def_->least_rate * distance(there.centre, goal_.centre);
    const auto helps = [&](double cost) {
      return cost < visits_[next].cost - 1e-9 && cost + ahead <= squared(zigzag) * def_->most_cost;
    };
    if (!helps(visits_[visit].cost + def_->least_rate * distance(here.centre, there.centre))) return;
    way_.clear();
    if (!shell_.join(here, there, way_)) return;
    const double cost = visits_[visit].cost + cost_of(here, way_);
    if (!helps(cost)) return;
    visits_[next].cost = cost;
    visits_[next].parent = visit;
    queue_.push(cost + zigzag * ahead, next);
  }

  void trace(Index last, std::vector<Grip>& points) {
    spare_.clear();
    for (Index visit = last; visit != start; visit = visits_[visit].parent) spare_.push_back(grip_of(visit));
    points.assign(1, start_);
    for (; !spare_.empty(); spare_.pop_back()) shell_.join(Grip(points.back()), spare_.back(), points);
  }

  /// Replaces stretches by direct ways where those cost less: ever longer ones, and again until little is gained.
  void smooth(std::vector<Grip>& points) {
    constexpr int most_rounds = 4;
    for (int round = 0; round < most_rounds; ++round) {
      double gain = 0;
      for (std::size_t span = 2; span < 2 * points.size(); span += (span + 1) / 2)
        for (const std::size_t first_span : {(span + 1) / 2, span}) gain += shorten(points, first_span, span);
      if (gain < 0.05 * shell_.spacing() * def_->least_rate) return;
    }
  }

  double shorten(std::vector<Grip>& points, std::size_t first_span, std::size_t span) {
    double gain = 0;
    spare_.assign(1, points.front());
    for (std::size_t first = 0; first + 1 < points.size();) {
      const std::size_t count = std::min(first == 0 ? first_span : span, points.size() - 1 - first);
      std::span<const Grip> stretch = std::span(points).subspan(first + 1, count);
      way_.clear();
      if (count > 1 && shell_.join(points[first], stretch.back(), way_)) {
        const double saved = cost_of(points[first], stretch) - cost_of(points[first], way_);
        if (saved > 1e-9 || (saved > -1e-9 && way_.size() < count)) {
          gain += saved;
          stretch = way_;
        }
      }
      spare_.insert(spare_.end(), stretch.begin(), stretch.end());
      first += count;
    }
    points.assign(spare_.begin(), spare_.end());
    return gain;
  }

  /// Changes grip in hollow corners, and drops the points along straight runs.
  void finish(std::vector<Grip>& points) {
    spare_.assign(1, points.front());
    const auto add = [&](const std::optional<Grip>& next) {
      if (!next || (next->centre == spare_.back().centre && squared(next->normal - spare_.back().normal) < 1e-12))
        return;
      if (spare_.size() > 1 && is_between(spare_[spare_.size() - 2], spare_.back(), *next)) spare_.pop_back();
      spare_.push_back(*next);
    };
    for (std::size_t point = 1; point < points.size(); ++point) {
      add(shell_.regrip(points[point - 1], points[point]));
      add(shell_.regrip(points[point], points[point - 1]));
      add(points[point]);
    }
    points.assign(spare_.begin(), spare_.end());
  }

  const WorldData& world_;
  Shell shell_;
  ShellLattice lattice_;
  const CrawlDef* def_ = nullptr;
  Grip start_;
  Grip goal_;
  std::vector<Visit> visits_;  // In the order in which this search met them, which ends ties.
  Queue queue_;
  std::vector<Grip> way_;
  std::vector<Grip> spare_;
};

Crawler::Crawler(const WorldData& world, const Body& body) : search_(std::make_unique<Search>(world, body)) {}
Crawler::Crawler(Crawler&& other) noexcept = default;
Crawler& Crawler::operator=(Crawler&& other) noexcept = default;
Crawler::~Crawler() = default;

std::optional<Grip> Crawler::grip(Vec3 point, double reach) { return search_->shell().nearest(point, reach); }

void Crawler::find(const Grip& from, const Grip& to, const CrawlDef& def, Crawl& crawl) {
  search_->find(from, to, def, crawl);
}

}  // namespace skulk
