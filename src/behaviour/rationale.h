#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/index.h"
#include "skulk/vector.h"

// Why a planner chose as it did. An agent has a Rationale only while somebody asks; without one, a plan costs a test of
// a pointer more. No result depends on it, and it is not saved. Positions are the world's own, and names are literals.
namespace skulk {

struct ScoreTerm {
  std::string_view name;
  std::optional<double> value{};  ///< What it adds to the score; none for a fact that only bears on the others.
  std::optional<double> input{};  ///< What that was worked out from, in `unit`.
  std::string_view unit{};
};

/// A place or a way that was weighed.
struct Contender {
  Vec3 position;
  double score = 0;  ///< The sum of its terms' values. More is better.
  std::vector<ScoreTerm> terms{};
  std::vector<Vec3> way{};    ///< To it, if that is what was scored.
  std::string_view barred{};  ///< Why it was passed over, whatever its score.
  bool chosen = false;
};

/// One choice. It has no contenders if the planner followed a rule.
struct Shortlist {
  static constexpr std::size_t most_contenders = 5;

  std::string_view subject;       ///< What was chosen, such as "cell" or "route".
  std::size_t weighed = 0;        ///< How many there were to choose from.
  std::vector<Contender> best{};  ///< In the planner's order.

  /// Takes the chosen one, and the best of the others that are `apart` metres from all that are better: the next cell
  /// of a grid would tell nothing. `describe(number, contender)` adds the terms.
  void fill(std::span<const Contender> all, Index chosen, double apart,
            const std::function<void(Index, Contender&)>& describe);
};

/// The choices of an agent's last plan.
struct Rationale {
  double time = 0;
  bool hunting = false;  ///< Its field was belief, and not staleness.
  std::vector<Shortlist> choices{};

  /// Drops the choices of an earlier time, and any of the same subject. It is valid until the next.
  Shortlist& add(double now, std::string_view subject, bool in_hunt = false);
};

}  // namespace skulk
