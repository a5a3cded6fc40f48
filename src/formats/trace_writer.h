#pragma once

#include <span>
#include <string>
#include <utility>

#include "formats/trace_files.h"
#include "skulk/director.h"

namespace skulk {

/// An event in words. What does not apply is empty.
struct EventRow {
  EventKind kind = EventKind::set_out;
  Vec3 position;
  std::string agent;
  std::string other;
  std::string_view value{};   ///< The new state of a guard, a door or a light; or an action.
  std::string_view reason{};  ///< Or the trouble.
  std::string item{};         ///< The name of a door, a light or a marker, or the id of a line.
  std::string text{};         ///< Of a line.
};

inline constexpr std::string_view stealth_event_columns = "reason,text";
/// To files that were opened with those columns.
void add_event_rows(TraceFiles& files, std::span<const EventRow> events);

/// Writes the trace of a stealth round, and the file of events beside it. Neither appears until `commit`.
class TraceWriter {
 public:
  static Result<TraceWriter> open(const std::string& path);

  /// Guard k is named gk, and intruder k ik.
  void add(int round, double time, std::span<const Pose> guards, std::span<const Pose> intruders,
           std::span<const EventRow> events);
  /// Call once for a round that has a goal.
  void add_goal(int round, Vec3 goal);
  Result<void> commit() { return files_.commit(); }

 private:
  explicit TraceWriter(TraceFiles files) : files_(std::move(files)) {}

  TraceFiles files_;
};

}  // namespace skulk
