#pragma once

#include <span>
#include <vector>

#include "navigation/planning/doors.h"
#include "navigation/router.h"

namespace skulk::planning {

/// What a body has changed on its way so far.
struct Progress {
  Keys keys = 0;
  Index push = no_index;  ///< The last.
};

/// How a course gets to its next place. A `walk` is a straight line, in whatever stance; a `link` may be a jump.
struct Move {
  Place to;
  Ability ability = Ability::walk;
  /// The walkable's node at which a link is entered; or the push, the marker or the custom ability.
  Index item = no_index;
};

/// A path as places of the body's mesh.
struct Course {
  Place start;
  std::vector<Move> moves;

  Place end() const { return moves.empty() ? start : moves.back().to; }
};

/// Overwrites `course` with a Router's path.
void follow_bends(Place start, std::span<const Bend> bends, Course& course);

/// Working memory for changing the runs of walks in a course.
class Walks {
 public:
  /// Replaces each run with what `rework(places, progress)` makes of its places. That must keep both ends.
  template <typename Costs, typename Rework>
  void change(const Costs& costs, Course& course, const Rework& rework) {
    moves_.clear();
    places_.assign(1, course.start);
    Progress progress;
    const auto finish = [&] {
      if (places_.size() > 2) rework(places_, progress);
      for (std::size_t index = 1; index < places_.size(); ++index) moves_.push_back({places_[index]});
    };
    for (const Move& move : course.moves) {
      if (move.ability == Ability::walk) {
        if (move.to.point != places_.back().point) places_.push_back(move.to);
        continue;
      }
      finish();
      moves_.push_back(move);
      progress = costs.after(move, progress);
      places_.assign(1, move.to);
    }
    finish();
    course.moves = moves_;
  }

 private:
  std::vector<Move> moves_;
  std::vector<Place> places_;
};

}  // namespace skulk::planning
