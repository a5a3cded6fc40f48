#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/index.h"
#include "skulk/error.h"
#include "skulk/vector.h"

// Traces are streamed: memory grows with the number of agents, not of rows. Views last only for the call.
namespace skulk {

inline constexpr int most_trace_agents = 100'000;
inline constexpr int most_trace_words = 10'000;         ///< Different roles and weapons.
inline constexpr std::size_t longest_trace_word = 256;  ///< Bytes of a name, a role or a weapon.
inline constexpr double largest_trace_number = 1e10;    ///< Either side of 0. It leaves room for seconds since 1970.

/// A row of a trace. What is optional is empty if the file has no such column, or the cell is blank.
struct TraceSample {
  int round = 0;  ///< Where files were joined, the rounds of each are numbered on from the last one's.
  double time = 0;
  /// Seconds for which it stands: until the agent's next row, or the agent's usual step if it is the last before a gap.
  double seconds = 0;
  bool continues = false;  ///< The agent's last row came just before, in this round. It may still have teleported.
  Index agent = 0;         ///< Numbered from 0 as names first appear.
  std::string_view name{};
  std::string_view role{};  ///< In lower case.
  Vec3 position{};
  double heading = 0;
  std::optional<double> pitch{};
  std::optional<double> health{};
  std::string_view weapon{};
  std::optional<bool> fired{};
};

/// A row of the file of events beside a trace.
struct TraceEvent {
  int round = 0;
  double time = 0;
  std::string_view event{};  ///< In lower case.
  std::string_view agent{};
  std::string_view other{};
  std::optional<double> value{};
  std::string_view item{};
  std::optional<Vec3> position{};
};

struct TraceVisitor {
  /// Each agent's rows come in order of time, and the `goal` is left out. Rounds come one after another, and each in
  /// order of time, unless a pipe or a file too large to sort lists them otherwise and no events are read.
  std::function<void(const TraceSample&)> sample{};
  /// If set, the events are read too, where there is a file of them. Each comes after the samples of earlier times.
  std::function<void(const TraceEvent&)> event{};
  /// Now and then, with the share of the file that has been read.
  std::function<void(double)> progress{};
};

/// The file of events beside a trace, in any letter case, if there is one.
Result<std::optional<std::string>> find_events(const std::string& trace_path);

/// The error starts with the path of the file at fault.
Result<void> read_trace(const std::string& path, const TraceVisitor& visitor);
/// The same, of files that are in memory, which errors call "trace" and "events".
Result<void> parse_trace(std::string_view trace, std::optional<std::string_view> events, const TraceVisitor& visitor);

}  // namespace skulk
