#include "geometry/delaunay.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/random.h"
#include "geometry/strip.h"

namespace skulk {
namespace {

/// Whether `d` is inside the circle through the anticlockwise a, b, c by more than rounding could explain. Leaving
/// near ties alone keeps every flip a true improvement, so flipping ends.
bool clearly_in_circle(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  a = a - d;
  b = b - d;
  c = c - d;
  const double first = squared(a) * cross(b, c);
  const double second = squared(b) * cross(c, a);
  const double third = squared(c) * cross(a, b);
  return first + second + third > 1e-14 * (std::abs(first) + std::abs(second) + std::abs(third));
}

std::uint64_t spread_bits(std::uint64_t bits) {
  bits = (bits | bits << 8U) & 0x00ff00ffU;
  bits = (bits | bits << 4U) & 0x0f0f0f0fU;
  bits = (bits | bits << 2U) & 0x33333333U;
  return (bits | bits << 1U) & 0x55555555U;
}

/// Random rounds of growing size, each along a Z curve: few flips as in a random order, and short walks.
std::vector<std::pair<std::uint64_t, Index>> insertion_order(const std::vector<Vec2>& points, const Box& box) {
  std::vector<std::pair<std::uint64_t, Index>> order;
  order.reserve(points.size());
  const double scale = 65535 / box.longer_side();
  for (Index vertex = 0; vertex < points.size(); ++vertex) {
    const Vec2 cell = (points[vertex] - box.low) * scale;
    const auto round = static_cast<std::uint64_t>(32 - std::countr_zero(scrambled(vertex + 1)) / 2);
    const std::uint64_t curve =
        spread_bits(static_cast<std::uint64_t>(cell.x)) | spread_bits(static_cast<std::uint64_t>(cell.y)) << 1U;
    order.emplace_back(round << 32U | curve, vertex);
  }
  std::sort(order.begin(), order.end());
  return order;
}

}  // namespace

Delaunay::Delaunay(std::vector<Vec2> points, double margin) {
  Box box;
  for (const Vec2 point : points) box.add(point);
  box = box.grown(margin);
  const auto order = insertion_order(points, box);
  const Index corner = count_of(points);
  mesh_.points = std::move(points);
  mesh_.points.insert(mesh_.points.end(), {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}});
  leaving_.resize(mesh_.points.size(), no_index);
  set_triangle(add_triangle(), {{{corner}, {corner + 1}, {corner + 2}}});
  set_triangle(add_triangle(), {{{corner, 2}, {corner + 2}, {corner + 3}}});
  Index near = 0;
  for (const auto& entry : order) {
    near = find_triangle(mesh_.points[entry.second], near);
    insert(entry.second, near);
  }
}

Delaunay::Delaunay(Triangles triangles)
    : mesh_(std::move(triangles)), fixed_(mesh_.edge_count(), false), leaving_(mesh_.points.size(), no_index) {
  for (Index edge = 0; edge < mesh_.edge_count(); ++edge) leaving_[mesh_.origins[edge]] = edge;
}

Index Delaunay::add_triangle() {
  for (int corner = 0; corner < 3; ++corner) {
    mesh_.origins.push_back(no_index);
    mesh_.twins.push_back(no_index);
    fixed_.push_back(false);
  }
  return mesh_.triangle_count() - 1;
}

void Delaunay::set_triangle(Index triangle, const std::array<Side, 3>& sides) {
  Index edge = 3 * triangle;
  for (const Side& side : sides) {
    mesh_.origins[edge] = side.origin;
    mesh_.twins[edge] = side.twin;
    fixed_[edge] = side.fixed;
    if (side.twin != no_index) mesh_.twins[side.twin] = edge;
    leaving_[side.origin] = edge++;
  }
}

Index Delaunay::find_triangle(Vec2 point, Index start) const {
  Random random;  // A walk that always tried the same edge first could circle.
  for (Index triangle = start;;) {
    Index edge = 3 * triangle + random.below(3);
    int tried = 0;
    for (; tried < 3 && side(mesh_.start(edge), mesh_.end(edge), point) >= 0; ++tried) edge = next_edge(edge);
    if (tried == 3) return triangle;
    triangle = triangle_of(mesh_.twins[edge]);
  }
}

void Delaunay::insert(Index vertex, Index triangle) {
  const Side a = side_at(3 * triangle);
  const Side b = side_at(3 * triangle + 1);
  const Side c = side_at(3 * triangle + 2);
  const Index second = add_triangle();
  const Index third = add_triangle();
  set_triangle(triangle, {{a, {b.origin}, {vertex}}});
  set_triangle(second, {{b, {c.origin}, {vertex, 3 * triangle + 1}}});
  set_triangle(third, {{c, {a.origin, 3 * triangle + 2}, {vertex, 3 * second + 1}}});
  for (const Index part : {triangle, second, third}) {
    // A point on an edge leaves a triangle with no area, which a flip of that edge removes.
    if (mesh_.area(part) == 0) {
      flip(3 * part);
    } else {
      suspect_.push_back(3 * part);
    }
  }
  restore_delaunay();
}

void Delaunay::flip(Index edge) {
  const Index twin = mesh_.twins[edge];
  const Side b = side_at(next_edge(edge));
  const Side c = side_at(previous_edge(edge));
  const Side a = side_at(next_edge(twin));
  const Side d = side_at(previous_edge(twin));
  const Index first = triangle_of(edge);
  const Index second = triangle_of(twin);
  set_triangle(first, {{a, {d.origin}, c}});
  set_triangle(second, {{d, b, {c.origin, 3 * first + 1}}});
  for (const Index outer : {3 * first, 3 * first + 2, 3 * second, 3 * second + 1}) suspect_.push_back(outer);
}

void Delaunay::restore_delaunay() {
  while (!suspect_.empty()) {
    const Index edge = suspect_.back();
    suspect_.pop_back();
    if (mesh_.is_wall(edge) || fixed_[edge]) continue;
    if (clearly_in_circle(mesh_.start(edge), mesh_.end(edge), mesh_.start(previous_edge(edge)),
                          mesh_.start(previous_edge(mesh_.twins[edge]))))
      flip(edge);
  }
}

void Delaunay::even_out() {
  for (Index edge = 0; edge < mesh_.edge_count(); ++edge) suspect_.push_back(edge);
  restore_delaunay();
}

template <typename Test>
Index Delaunay::find_leaving(Index vertex, const Test& test) const {
  const Index first = leaving_[vertex];
  Index edge = first;
  do {
    if (test(edge)) return edge;
    edge = mesh_.turn_left(edge);
  } while (edge != first && edge != no_index);
  if (edge == first) return no_index;
  for (edge = first; !mesh_.is_wall(edge);) {
    edge = next_edge(mesh_.twins[edge]);
    if (test(edge)) return edge;
  }
  return no_index;
}

Index Delaunay::edge_between(Index from, Index to) const {
  // Turns round both ends at once, since one of them may be the hub of a vast fan.
  Index back = leaving_[to];
  Index found = no_index;
  find_leaving(from, [&](Index edge) {
    if (back != no_index) {
      if (mesh_.origins[previous_edge(back)] == from) found = previous_edge(back);
      back = mesh_.turn_left(back);
    }
    if (mesh_.origins[next_edge(edge)] == to) found = edge;
    return found != no_index;
  });
  return found;
}

/// The first vertex on the straight way, with the edges crossed before it; `no_index` if one of them is fixed.
Index Delaunay::first_on_way(Index from, Index to, std::vector<std::array<Index, 2>>& crossed) const {
  const Vec2 start = mesh_.points[from];
  const Vec2 goal = mesh_.points[to];
  Index edge = next_edge(find_leaving(from, [&](Index leaving) {
    return side(start, goal, mesh_.end(leaving)) <= 0 && side(start, goal, mesh_.start(previous_edge(leaving))) > 0;
  }));
  if (side(start, goal, mesh_.start(edge)) == 0) return mesh_.origins[edge];
  while (!fixed_[edge]) {
    crossed.push_back({mesh_.origins[edge], mesh_.origins[next_edge(edge)]});
    const Index twin = mesh_.twins[edge];
    const double apex = side(start, goal, mesh_.start(previous_edge(twin)));
    if (apex == 0) return mesh_.origins[previous_edge(twin)];
    edge = apex > 0 ? next_edge(twin) : previous_edge(twin);
  }
  return no_index;
}

/// Sloan's method: flip each crossed edge when its two triangles make a convex shape, until none is crossed.
void Delaunay::clear_way(Index from, Index to, std::vector<std::array<Index, 2>>& crossed) {
  constexpr std::size_t most_to_flip = 128;  // The flips grow as the square of the edges.
  if (crossed.size() > most_to_flip) {
    for (const Index triangle : cut_through_strip(mesh_, fixed_, edge_between(crossed[0][0], crossed[0][1]), to))
      for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge)
        suspect_.push_back(leaving_[mesh_.origins[edge]] = edge);
    crossed.clear();
  }
  const Vec2 start = mesh_.points[from];
  const Vec2 goal = mesh_.points[to];
  std::vector<std::array<Index, 2>> remaining;
  while (!crossed.empty()) {
    for (const auto& ends : crossed) {
      const Index edge = edge_between(ends[0], ends[1]);
      const Index left = mesh_.origins[previous_edge(edge)];
      const Index right = mesh_.origins[previous_edge(mesh_.twins[edge])];
      const Vec2 c = mesh_.points[left];
      const Vec2 d = mesh_.points[right];
      if (side(d, c, mesh_.start(edge)) <= 0 || side(d, c, mesh_.end(edge)) >= 0) {
        remaining.push_back(ends);
        continue;
      }
      suspect_.push_back(3 * triangle_of(edge) + 1);  // Where the flip leaves the new edge.
      flip(edge);
      if (side(start, goal, c) * side(start, goal, d) < 0) remaining.push_back({left, right});
    }
    crossed.swap(remaining);
    remaining.clear();
  }
}

bool Delaunay::fix(Index from, Index to, std::vector<std::array<Index, 2>>& edges) {
  std::vector<std::array<Index, 2>> crossed;
  while (from != to) {
    const Index reached = edge_between(from, to) != no_index ? to : first_on_way(from, to, crossed);
    if (reached == no_index) return false;
    clear_way(from, reached, crossed);
    const Index edge = edge_between(from, reached);
    fixed_[edge] = true;
    fixed_[mesh_.twins[edge]] = true;
    restore_delaunay();
    edges.push_back({from, reached});
    from = reached;
  }
  return true;
}

bool Delaunay::split_wall(Index from, Vec2 point) {
  const Index edge = find_leaving(from, [&](Index leaving) { return mesh_.is_wall(leaving); });
  const Side b = side_at(next_edge(edge));
  const Side c = side_at(previous_edge(edge));
  const Vec2 apex = mesh_.points[c.origin];
  if (side(mesh_.start(edge), point, apex) <= 0 || side(point, mesh_.end(edge), apex) <= 0) return false;
  const Index vertex = count_of(mesh_.points);
  mesh_.points.push_back(point);
  leaving_.push_back(no_index);
  const Index first = triangle_of(edge);
  const Index second = add_triangle();
  set_triangle(first, {{{from}, {vertex}, c}});
  set_triangle(second, {{{vertex}, b, {c.origin, 3 * first + 1}}});
  suspect_.insert(suspect_.end(), {3 * first + 2, 3 * second + 1});
  restore_delaunay();
  return true;
}

}  // namespace skulk
