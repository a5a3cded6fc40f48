#pragma once

#include <cstdint>
#include <vector>

#include "behaviour/utility/mind_plan.h"

namespace skulk {

/// One snapshot of what a mind can know. It asks the host for each thing only when that is first wanted.
class MindSensor {
 public:
  /// Both must outlive it.
  MindSensor(const Vocabulary& vocabulary, const MindPlan& plan);

  /// Forgets the last snapshot.
  void begin(const Subject& self) {
    self_ = self;
    ++snapshot_;
  }

  double own(Index concern);
  const std::vector<Subject>& targets(Index kind);
  /// A concern for a block of `targets(kind)`. Only the `wanted` ones are sure to be measured.
  const double* column(Index kind, Index column, Index block, std::uint64_t wanted);
  /// No snapshot so far has had more pairs of an action and a target.
  std::size_t most_options() const { return most_options_; }

 private:
  struct OwnInput {
    std::uint64_t snapshot = 0;
    double value = 0;
  };
  struct Gathered {
    std::uint64_t snapshot = 0;
    std::size_t blocks = 0;  // That there is room for.
    std::vector<Subject> targets;
    std::vector<std::uint64_t> measured;  // By block, then by column.
    std::vector<double> inputs;           // The same, then by target.
  };

  const Vocabulary& vocabulary_;
  const MindPlan& plan_;
  Subject self_;
  std::uint64_t snapshot_ = 0;
  std::size_t most_options_;
  std::vector<OwnInput> own_;
  std::vector<Gathered> kinds_;
};

/// Clears the lowest bit, and gives its place.
inline unsigned take_target(std::uint64_t& bits) {
  const auto place = static_cast<unsigned>(__builtin_ctzll(bits));
  bits &= bits - 1;
  return place;
}

}  // namespace skulk
