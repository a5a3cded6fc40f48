#include "geometry/strip.h"

#include <algorithm>
#include <map>

namespace skulk {
namespace {

/// An edge round what is left to fill, which lies on its left.
struct StripEdge {
  Index from = 0;
  Index to = 0;
  Index beyond = no_index;    ///< Its twin.
  Index old_slot = no_index;  ///< If it is on the strip's rim.
  bool marked = false;
};

class StripFiller {
 public:
  StripFiller(Triangles& mesh, std::vector<bool>& marks) : mesh_(mesh), marks_(marks) {}

  std::vector<Index> cut(Index edge, Index to) {
    const Vec2 start = mesh_.start(previous_edge(edge));
    std::vector<StripEdge> right{rim(previous_edge(edge))};
    std::vector<StripEdge> left{rim(next_edge(edge))};
    triangles_ = {triangle_of(edge)};
    for (double apex = 1; apex != 0;) {
      const Index twin = mesh_.twins[edge];
      triangles_.push_back(triangle_of(twin));
      apex = side(start, mesh_.points[to], mesh_.start(previous_edge(twin)));
      if (apex >= 0) left.push_back(rim(previous_edge(twin)));
      if (apex <= 0) right.push_back(rim(next_edge(twin)));
      edge = apex > 0 ? next_edge(twin) : previous_edge(twin);
    }
    std::reverse(left.begin(), left.end());
    const Index right_base = fill(right);
    join(right_base, fill(left));
    for (const auto* chain : {&left, &right}) {
      for (const StripEdge& old : *chain) {
        const auto moved = new_slots_.find(old.beyond);  // An edge that juts into the strip has it on both sides.
        join(new_slots_.at(old.old_slot), moved == new_slots_.end() ? old.beyond : moved->second);
      }
    }
    return std::move(triangles_);
  }

 private:
  StripEdge rim(Index edge) const {
    return {mesh_.origins[edge], mesh_.origins[next_edge(edge)], mesh_.twins[edge], edge, marks_[edge]};
  }

  void join(Index edge, Index twin) {
    mesh_.twins[edge] = twin;
    if (twin != no_index) mesh_.twins[twin] = edge;
  }

  void place(const StripEdge& edge, Index slot) {
    mesh_.origins[slot] = edge.from;
    marks_[slot] = edge.marked;
    if (edge.old_slot == no_index) {
      join(slot, edge.beyond);
    } else {
      new_slots_[edge.old_slot] = slot;
    }
  }

  /// Every vertex of the chain sees the line between its ends, so each convex corner can be cut off as it comes.
  /// Returns the edge along that line.
  Index fill(const std::vector<StripEdge>& chain) {
    std::vector<StripEdge> open;
    for (StripEdge edge : chain) {
      while (!open.empty() &&
             side(mesh_.points[open.back().from], mesh_.points[edge.from], mesh_.points[edge.to]) > 0) {
        const Index slot = 3 * triangles_[filled_++];
        place(open.back(), slot);
        place(edge, slot + 1);
        place({edge.to, open.back().from}, slot + 2);
        edge = {open.back().from, edge.to, slot + 2};
        open.pop_back();
      }
      open.push_back(edge);
    }
    return open.back().beyond;
  }

  Triangles& mesh_;
  std::vector<bool>& marks_;
  std::vector<Index> triangles_;
  std::size_t filled_ = 0;
  std::map<Index, Index> new_slots_;
};

}  // namespace

std::vector<Index> cut_through_strip(Triangles& mesh, std::vector<bool>& marks, Index first_crossed, Index to) {
  return StripFiller(mesh, marks).cut(first_crossed, to);
}

}  // namespace skulk
