#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/files.h"
#include "skulk/agent.h"

namespace skulk {

/// A pose as a trace stores it: to a tenth of a millimetre and a hundredth of a degree.
Pose as_traced(const Pose& pose);

/// NAME.events.csv for NAME.csv.
std::string events_path(const std::string& trace_path);

/// Each call adds cells, and `end` writes the row.
class TraceRow {
 public:
  /// With no file, the row goes nowhere.
  TraceRow(std::string& text, OutputFile* file) : text_(text), file_(file) {}

  TraceRow& number(double value, int decimals);
  TraceRow& point(Vec3 position);
  TraceRow& words(std::string_view words);
  void end();

 private:
  std::string& text_;
  OutputFile* file_;
};

/// A trace and the file of events beside it, with the columns that all kinds of round share. Neither appears until
/// `commit`. One row is under way at a time.
class TraceFiles {
 public:
  /// With the names, parted by commas, of any columns after a pose's heading, and of those after an event's position.
  static Result<TraceFiles> open(const std::string& path, std::string_view pose_columns,
                                 std::string_view event_columns);

  /// Of the rows that follow.
  void set_time(int round, double seconds);
  TraceRow pose_row(std::string_view agent, std::string_view role, const Pose& pose);
  /// Its value, item and position are still to come.
  TraceRow event_row(std::string_view event, std::string_view agent, std::string_view other);
  Result<void> commit();

 private:
  TraceFiles(OutputFile poses, std::optional<OutputFile> events);

  OutputFile poses_;
  std::optional<OutputFile> events_;  // A pipe has no file beside it.
  std::string start_;
  std::string row_;
};

}  // namespace skulk
