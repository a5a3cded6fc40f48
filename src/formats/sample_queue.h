#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/trace_reader.h"

namespace skulk {

/// Holds a round's rows back until enough later ones are known to tell how long each stands for. A trace has no rows
/// for the dead, so a step far longer than the agent's steps before and after it is a gap, and not a slower rate,
/// unless the agent only stood through one long tick.
class SampleQueue {
 public:
  /// The time of the agent's last row in this round.
  std::optional<double> last_time(Index agent) const;
  void push(const TraceSample& sample);
  bool empty() const { return first_ == end_; }
  /// Whether the oldest row has waited long enough.
  bool full() const;
  /// The oldest row, with its `seconds` and `continues`. It lasts until the next `push`.
  const TraceSample& pop();
  /// Call when it is empty.
  void end_round() { round_start_ = end_; }

 private:
  struct Waiting {
    TraceSample sample;
    std::uint64_t tick = 0;  // Rows that follow each other with the same time share it.
    std::uint64_t next = 0;  // The number of the agent's next row, or 0.
  };
  struct Pace {
    std::uint64_t last_row = 0;
    double last_time = 0;
    double last_step = 0;   // Seconds, leaving out gaps. It is 0 until there is one.
    double usual_step = 0;  // A running mean of them.
    bool continues = false;
  };

  Waiting& at(std::uint64_t row) { return rows_[row & (rows_.size() - 1)]; }
  double later_step(std::uint64_t row);
  static bool stood_between(const Waiting& row, const Waiting& next);

  std::vector<Waiting> rows_ = std::vector<Waiting>(64);  // A ring, whose size is a power of two.
  std::vector<Pace> paces_;
  std::uint64_t first_ = 1;  // Rows are numbered from 1.
  std::uint64_t end_ = 1;
  std::uint64_t round_start_ = 1;
  std::uint64_t tick_ = 0;
  double tick_time_ = 0;
  double any_step_ = 0;  // For an agent with a single row.
};

}  // namespace skulk
