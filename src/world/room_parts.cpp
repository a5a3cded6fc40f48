// The widest open space is taken first, with all the floor that a disc nearly as wide can roll to; then the widest of
// what is left, and so on. Scraps then join their neighbours, and what is too long to say where it is gets cut.
#include "world/room_parts.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "core/graph.h"
#include "core/groups.h"
#include "geometry/clearance.h"
#include "geometry/line.h"
#include "world/grid_cells.h"

namespace skulk {
namespace {

constexpr double most_room_cells = 80000;
constexpr double fewest_room_cells = 2000;
constexpr double usual_room_step = 0.5;  // Metres: fine enough to find a doorway.
constexpr double widest_clearance = 12;  // Metres. Any wider space is just open.
constexpr double neck_share = 0.68;      // A space ends where it narrows to this share of its width.
constexpr double smallest_room = 7;      // Square metres.
constexpr double open_side = 1.05;       // A border this many times a part's typical side is no doorway.

/// Joins each cell to those of the eight round it that are in a straight line.
Graph join_cells(const Mesh& floor, const RoomGrid& grid) {
  std::vector<std::pair<Index, Arc>> arcs;
  for (Index cell = 0; cell < grid.cells.size(); ++cell) {
    const Place from = grid.cells[cell];
    const Box ahead{from.point - Vec2{1.5, 0.5} * grid.step, from.point + Vec2{1.5, 1.5} * grid.step};
    grid.within(ahead, [&](Index other) {
      const Place to = grid.cells[other];
      if (other <= cell || to.point == from.point || !in_line(floor, from, to)) return;
      arcs.push_back({cell, {other, distance(from.point, to.point)}});
      arcs.push_back({other, {cell, distance(from.point, to.point)}});
    });
  }
  return {count_of(grid.cells), arcs};
}

class Divider {
 public:
  Divider(const Mesh& floor, const RoomGrid& grid, std::vector<Index> given, Index given_count)
      : floor_(floor),
        grid_(grid),
        graph_(join_cells(floor, grid)),
        search_(count_of(grid.cells)),
        given_count_(given_count),
        found_{std::move(given), given_count} {}

  RoomParts divide() {
    std::vector<Beam> pending;
    for (const Place cell : grid_.cells)
      found_.clearances.push_back(find_clearance(floor_, cell, widest_clearance, pending).distance);
    keep_from_borders();
    std::vector<Index> order(grid_.cells.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) { return clearance(a) > clearance(b); });
    for (const Index cell : order)
      if (found_.parts[cell] == no_index) take_space(cell);
    while (join_scraps()) {
    }
    cut_long_parts();
    keep_from_borders();
    found_.neighbours.resize(found_.count);
    for (const auto& [pair, metres] : find_borders()) ++found_.neighbours[pair.first];
    return std::move(found_);
  }

 private:
  double clearance(Index cell) const { return found_.clearances[cell]; }
  double area(std::size_t cells) const { return static_cast<double>(cells) * squared(grid_.step); }

  /// Counts the border between two parts as a wall.
  void keep_from_borders() {
    search_.clear();
    for (Index cell = 0; cell < graph_.size(); ++cell)
      for (const Arc& arc : graph_[cell])
        if (found_.parts[arc.to] != found_.parts[cell]) search_.offer(cell, grid_.step / 2);
    search_.finish(graph_);
    for (const Index cell : search_.reached())
      found_.clearances[cell] = std::min(clearance(cell), search_[cell].distance);
  }

  void take_space(Index seed) {
    const Index part = found_.count++;
    const double neck = neck_share * clearance(seed);
    std::vector<Index> core{seed};
    found_.parts[seed] = part;
    for (std::size_t next = 0; next < core.size(); ++next) {
      for (const Arc& arc : graph_[core[next]]) {
        if (found_.parts[arc.to] != no_index || clearance(arc.to) < neck) continue;
        found_.parts[arc.to] = part;
        core.push_back(arc.to);
      }
    }
    search_.clear();
    for (const Index cell : core) search_.offer(cell, -clearance(cell));
    for (Index cell = search_.take(); cell != no_index && search_[cell].distance <= 0; cell = search_.take()) {
      if (found_.parts[cell] != no_index && found_.parts[cell] != part) continue;
      found_.parts[cell] = part;
      search_.spread(graph_, cell);
    }
  }

  /// Metres from each part that was found to each other part.
  std::map<std::pair<Index, Index>, double> find_borders() const {
    std::map<std::pair<Index, Index>, double> borders;
    for (Index cell = 0; cell < graph_.size(); ++cell) {
      const Index part = found_.parts[cell];
      if (part < given_count_ || part == no_index) continue;
      for (const Arc& arc : graph_[cell])  // Three arcs cross each cell's width of border.
        if (found_.parts[arc.to] != part) borders[{part, found_.parts[arc.to]}] += grid_.step / 3;
    }
    return borders;
  }

  /// Each part that is small, or lies wide open to another, joins the one that it has most border with.
  bool join_scraps() {
    std::vector<std::size_t> sizes(found_.count);
    for (const Index part : found_.parts) ++sizes[part];
    std::vector<std::pair<double, Index>> longest(found_.count, {0, no_index});
    for (const auto& [pair, metres] : find_borders())
      if (metres > longest[pair.first].first) longest[pair.first] = {metres, pair.second};

    std::vector<Index> order(found_.count - given_count_);
    std::iota(order.begin(), order.end(), given_count_);
    std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) { return sizes[a] < sizes[b]; });
    Groups groups(found_.count);
    std::vector<bool> grown(found_.count);  // Its measures are out of date until the next round.
    bool joined = false;
    for (const Index part : order) {
      const auto [border, other] = longest[part];
      if (other == no_index || grown[part] || groups.of(other) == groups.of(part)) continue;
      const bool open = other >= given_count_ && border > open_side * std::sqrt(area(sizes[part]));
      if (!open && !is_scrap(sizes[part])) continue;
      groups.join(part, other);
      grown[other] = joined = true;
    }
    for (Index& part : found_.parts) part = groups.of(part);
    return joined;
  }

  bool is_scrap(std::size_t cells) const {
    constexpr std::size_t fewest_cells = 6;
    return cells < fewest_cells || area(cells) < std::min(smallest_room, floor_.total_area() / 20);
  }

  /// Searches a part from some of its cells. Returns the farthest.
  Index search_part(std::initializer_list<Index> sources) {
    const Index part = found_.parts[*sources.begin()];
    search_.clear();
    for (const Index source : sources) search_.offer(source, 0, source);
    Index farthest = no_index;
    for (Index cell = search_.take(); cell != no_index; cell = search_.take()) {
      farthest = cell;
      const auto [distance, source] = search_[cell];  // Its parent is the source that it came from.
      for (const Arc& arc : graph_[cell])
        if (found_.parts[arc.to] == part) search_.offer(arc.to, distance + arc.length, source);
    }
    return farthest;
  }

  /// It also drops ledges, and numbers the parts without gaps.
  void cut_long_parts() {
    const double longest = std::clamp(0.5 * floor_.buckets.box().longer_side(), 16.0, 40.0);  // Metres.
    std::vector<Index> waiting;                                                               // A cell of each part.
    std::vector<bool> listed(found_.count);
    for (Index cell = 0; cell < graph_.size(); ++cell) {
      if (found_.parts[cell] >= given_count_ && !listed[found_.parts[cell]]) waiting.push_back(cell);
      listed[found_.parts[cell]] = true;
    }
    std::vector<Index> numbers(found_.count, no_index);
    std::iota(numbers.begin(), numbers.begin() + given_count_, 0);
    Index count = given_count_;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const Index one_end = search_part({waiting[next]});
      const Index other_end = search_part({one_end});
      double radius = 0;
      for (const Index cell : search_.reached()) radius = std::max(radius, clearance(cell));
      if (is_scrap(search_.reached().size())) continue;
      if (search_[other_end].distance <= std::max({longest, 6 * radius, 16 * grid_.step})) {
        numbers[found_.parts[one_end]] = count++;
        continue;
      }
      search_part({one_end, other_end});
      for (const Index cell : search_.reached())
        if (search_[cell].parent == other_end) found_.parts[cell] = count_of(numbers);
      numbers.push_back(no_index);
      waiting.insert(waiting.end(), {one_end, other_end});
    }
    for (Index& part : found_.parts) part = numbers[part];
    found_.count = count;
  }

  const Mesh& floor_;
  const RoomGrid& grid_;
  Graph graph_;
  GraphSearch search_;
  Index given_count_;
  RoomParts found_;
};

}  // namespace

RoomGrid::RoomGrid(const Mesh& floor) {
  const double area = floor.total_area();
  const double fine = std::min(usual_room_step, std::sqrt(area / fewest_room_cells));
  // The last two bound the work on a floor that is all but a line.
  step = std::max(
      {fine, std::sqrt(area / most_room_cells), floor.buckets.box().longer_side() / 1e4, 4 * floor.lattice.step});
  cells = grid_places(floor, floor.buckets.box().low, step);
  cells.shrink_to_fit();
  for (Index cell = 0; cell < cells.size(); ++cell) {
    if (cell == 0 || cells[cell].point.y != cells[cell - 1].point.y) rows_.push_back({cell});
    rows_.back().end = cell + 1;
  }
}

std::size_t RoomGrid::first_row(double y) const {
  const auto below = [&](const Row& row) { return cells[row.begin].point.y < y; };
  return static_cast<std::size_t>(std::partition_point(rows_.begin(), rows_.end(), below) - rows_.begin());
}

Index RoomGrid::first_cell(std::size_t row, double x) const {
  const auto found = std::partition_point(cells.begin() + rows_[row].begin, cells.begin() + rows_[row].end,
                                          [&](const Place& cell) { return cell.point.x < x; });
  return static_cast<Index>(found - cells.begin());
}

RoomParts divide_floor(const Mesh& floor, const RoomGrid& grid, std::vector<Index> given, Index given_count) {
  return Divider(floor, grid, std::move(given), given_count).divide();
}

}  // namespace skulk
