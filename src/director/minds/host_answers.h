#pragma once

#include <cstdint>
#include <vector>

#include "core/archive.h"
#include "skulk/mind.h"

namespace skulk {

/// Stands between one guard's mind and the game's own functions. A recording keeps what they answer in a step, and a
/// replay gives that in their place.
class HostAnswers {
 public:
  enum class Mode { asking, keeping, giving };

  /// Forgets what it has.
  void reset(Mode mode);
  bool empty() const { return measures_.empty() && gatherings_.empty(); }

  /// `number` is the concern's among the game's own. With no function and no answer, it is not a number.
  double measure(Index number, const Concern& concern, const Subject& self, const Subject& target);
  void gather(Index number, const TargetKind& kind, const Subject& self, std::vector<Subject>& targets);

  /// Once it has been read, it is giving.
  void transfer(Archive& archive);

 private:
  struct Measure {
    Index number = 0;
    std::uint64_t target = 0;  // A hash of its id and its index.
    double value = 0;
  };
  struct Gathering {
    Index number = 0;
    std::vector<Subject> targets;
  };

  Mode mode_ = Mode::asking;
  std::vector<Measure> measures_;
  std::vector<Gathering> gatherings_;
  std::size_t next_measure_ = 0;
  std::size_t next_gathering_ = 0;
};

}  // namespace skulk
