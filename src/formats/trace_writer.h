#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/files.h"
#include "skulk/director.h"

namespace skulk {

/// A pose as a trace stores it: to a tenth of a millimetre and a hundredth of a degree.
Pose as_traced(const Pose& pose);

/// NAME.events.csv for NAME.csv.
std::string events_path(const std::string& trace_path);

/// Writes a trace and the file of events beside it. Neither appears until `commit`.
class TraceWriter {
 public:
  static Result<TraceWriter> open(const std::string& path);

  /// Guard k is named gk, and is the agent in slot k.
  void add(int round, double time, std::span<const Pose> guards, std::span<const Event> events);
  Result<void> commit();

 private:
  TraceWriter(OutputFile poses, std::optional<OutputFile> events);

  OutputFile poses_;
  std::optional<OutputFile> events_;  // A pipe has no file beside it.
  std::string rows_;
};

}  // namespace skulk
