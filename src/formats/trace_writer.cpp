#include "formats/trace_writer.h"

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/failure.h"
#include "formats/event_words.h"
#include "formats/text.h"

namespace skulk {
namespace {

double rounded(double value, double scale) { return std::round(value * scale) / scale + 0.0; }

void append(std::string& row, double value, int decimals) {
  std::array<char, 48> digits{};
  row.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, decimals).ptr);
}

void append(std::string& row, Vec3 point) {
  for (const double coordinate : {point.x, point.y, point.z}) append(row += ',', coordinate, 4);
}

/// A spreadsheet would run a cell that starts like a formula, so such a one gets an apostrophe first.
void append_words(std::string& row, std::string_view words) {
  const bool formula = trimmed(words).find_first_of("=+-@") == 0;
  const bool quoted = words.find_first_of(",;\"\t\r\n") != std::string_view::npos;
  row.append(quoted ? ",\"" : ",").append(formula ? "'" : "");
  for (const char letter : words) row.append(letter == '"' ? 2 : 1, letter);
  if (quoted) row += '"';
}

void append_poses(std::string& rows, const std::string& start, std::string_view role, std::span<const Pose> poses) {
  for (std::size_t number = 0; number < poses.size(); ++number) {
    const Pose pose = as_traced(poses[number]);
    rows.append(start).append(",").append(role.substr(0, 1)).append(std::to_string(number)).append(",").append(role);
    append(rows, pose.position);
    append(rows += ',', pose.heading, 2);
    rows += '\n';
  }
}

}  // namespace

Pose as_traced(const Pose& pose) {
  const Vec3 at = pose.position;
  return {{rounded(at.x, 1e4), rounded(at.y, 1e4), rounded(at.z, 1e4)}, rounded(pose.heading, 100)};
}

std::string events_path(const std::string& trace_path) {
  const std::size_t ending = lower_case(trace_path).ends_with(".csv") ? 4 : 0;
  return trace_path.substr(0, trace_path.size() - ending) + ".events.csv";
}

TraceWriter::TraceWriter(OutputFile poses, std::optional<OutputFile> events)
    : poses_(std::move(poses)), events_(std::move(events)) {}

Result<TraceWriter> TraceWriter::open(const std::string& path) {
  auto poses = OutputFile::open(path);
  if (!poses) return failure(poses);
  poses->write("round,time,agent,role,x,y,z,heading\n");
  if (poses->is_stream()) return TraceWriter(std::move(*poses), std::nullopt);
  auto events = OutputFile::open(events_path(path));
  if (!events) return failure(events);
  events->write("round,time,event,agent,other,value,item,x,y,z,reason,text\n");
  return TraceWriter(std::move(*poses), std::move(*events));
}

void TraceWriter::add(int round, double time, std::span<const Pose> guards, std::span<const Pose> intruders,
                      std::span<const EventRow> events) {
  std::string start = std::to_string(round) + ',';
  append(start, time, 2);
  rows_.clear();
  append_poses(rows_, start, "guard", guards);
  append_poses(rows_, start, "intruder", intruders);
  poses_.write(rows_);
  rows_.clear();
  for (const EventRow& event : events) {
    rows_.append(start).append(",").append(word_for(event.kind, event_words));
    rows_.append(",").append(event.agent).append(",").append(event.other).append(",").append(event.value);
    append_words(rows_, event.item);
    append(rows_, as_traced({event.position}).position);
    rows_.append(",").append(event.reason);
    append_words(rows_, event.text);
    rows_ += '\n';
  }
  if (events_) events_->write(rows_);
}

void TraceWriter::add_goal(int round, Vec3 goal) {
  rows_ = std::to_string(round) + ",0.00,goal,goal";
  append(rows_, as_traced({goal}).position);
  poses_.write(rows_ += ",0.00\n");
}

Result<void> TraceWriter::commit() {
  return poses_.commit().and_then([&] { return events_ ? events_->commit() : Result<void>(); });
}

}  // namespace skulk
