#pragma once

#include <memory>
#include <vector>

#include "core/index.h"
#include "skulk/agent.h"
#include "skulk/work.h"

namespace skulk {

struct Beat;

/// Runs a part of a tick on several of the host's threads. Each lane has a Beat of its own, for its working memory and
/// its events. No result may depend on how many lanes there are, or on which of them does what.
class Lanes {
 public:
  /// Some guards or blocks, by number.
  struct Share {
    Index first;
    Index end;
  };

  explicit Lanes(Beat& first);
  Lanes(const Lanes&) = delete;
  Lanes& operator=(const Lanes&) = delete;
  ~Lanes();

  /// With no hook there is one lane. The Beats of earlier lanes are kept, since others refer to them.
  void use(TaskHook hook, Index count);
  const TaskHook& hook() const { return hook_; }
  /// So that a tick with that many events does not allocate.
  void reserve(std::size_t events);

  Index size() const { return count_; }
  Beat& operator[](Index lane) const { return lane == 0 ? first_ : *others_[lane - 1]; }
  /// A lane's part of `count` things.
  Share share(Index lane, std::size_t count) const {
    const auto border = [&](std::uint64_t before) { return static_cast<Index>(before * count / count_); };
    return {border(lane), border(lane + 1)};
  }

  /// Calls `job(lane)` for each lane. All that it reports of one guard must come from one lane. The events then follow
  /// those of the first Beat, by rising slot.
  template <typename Job>
  void run(const Job& job) {
    const std::size_t before = reported();
    if (count_ == 1) {
      job(0);
    } else {
      hook_(count_, [&job](std::size_t lane) { job(static_cast<Index>(lane)); });
    }
    gather_events(before);
  }

 private:
  std::size_t reported() const;
  void gather_events(std::size_t before);

  Beat& first_;
  TaskHook hook_;
  Index count_ = 1;
  std::vector<std::unique_ptr<Beat>> others_;
  std::vector<Event> unsorted_;
  std::vector<std::pair<Index, Index>> order_;  // Slots, and places in that.
};

}  // namespace skulk
