#pragma once

#include <string>

#include "analysis/arena/contest.h"
#include "formats/trace_files.h"

namespace skulk {

/// A trace of matches, and the file of events beside it. Neither appears until `commit`.
class ArenaTrace {
 public:
  static Result<ArenaTrace> open(const std::string& path);

  void add(const Contest& contest, int round, int tick, const Match& match);
  Result<void> commit() { return files_.commit(); }

 private:
  explicit ArenaTrace(TraceFiles files) : files_(std::move(files)) {}

  TraceFiles files_;
};

}  // namespace skulk
