#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "navigation/following/mover.h"

namespace skulk {

/// Seconds ahead that a mover looks for others.
inline constexpr double foresight = 1.5;

/// Where a way comes nearest to a body.
struct Approach {
  double gap = infinity;  ///< Metres between centres, seen from above.
  Vec3 point{};
  Vec2 along{};  ///< The way's direction there.
};

/// One tick's movers, with what the stages of avoidance work out about each.
class Crowd {
 public:
  struct Member {
    Vec3 position{};
    Vec2 velocity{};              ///< As it last moved, until this tick's is chosen.
    Vec2 wanted{};                ///< Its own, or towards its refuge.
    std::span<const Vec3> way{};  ///< Likewise.
    Index leader = no_index;      ///< From whom it has its right of way.
    bool yielding = false;        ///< To its leader.
    bool ranked = false;
    Index first_neighbour = 0;
    Index neighbour_count = 0;
  };

  void reserve(std::size_t count);
  /// Starts a tick, and finds each mover's neighbours.
  void gather(std::span<Mover> movers, double seconds);

  Index size() const { return count_of(movers_); }
  Mover& mover(Index index) const { return movers_[index]; }
  Member& operator[](Index index) { return members_[index]; }
  const Member& operator[](Index index) const { return members_[index]; }
  /// The nearest few on its own floor, and all that it could touch in this tick; nearest first.
  std::span<const Index> neighbours(Index index) const {
    return std::span(neighbours_).subspan(members_[index].first_neighbour, members_[index].neighbour_count);
  }
  /// Metres between the centres of two that touch.
  double contact(Index a, Index b) const { return movers_[a].radius + movers_[b].radius; }
  Vec2 offset(Index from, Index to) const { return movers_[to].place.point - movers_[from].place.point; }
  /// The unit vector along which its way starts; zero if it has none.
  Vec2 course(Index index) const;
  /// How near the first `reach` metres of one's way come to another, were that one at `point`.
  Approach approach(Index walker, Index other, Vec3 point, double reach) const;

 private:
  using Cell = std::pair<std::int64_t, std::int64_t>;  // Row and column.
  Cell cell_of(Vec2 point) const;
  void find_neighbours(Index index, double range, double touching);

  std::span<Mover> movers_;
  std::vector<Member> members_;
  double cell_side_ = 1;
  std::vector<std::pair<Cell, Index>> grid_;  // Sorted.
  std::vector<std::pair<double, Index>> near_;
  std::vector<Index> neighbours_;
};

}  // namespace skulk
