#include <cmath>
#include <map>

#include "core/vectors.h"
#include "formats/trace_reader.h"
#include "targets.h"

namespace skulk::fuzz {

bool trace(std::string_view input) {
  const std::size_t parting = input.find('\f');
  std::map<std::pair<int, Index>, double> times;  // By round and agent.
  const auto sample = [&](const TraceSample& row) {
    expect(std::isfinite(row.seconds) && row.seconds >= 0, "a row lasts for a finite time");
    expect(std::isfinite(length(row.position)) && !row.name.empty(), "a row has a place and a name");
    const auto [last, first] = times.try_emplace({row.round, row.agent}, row.time);
    expect(row.time >= last->second && !(first && row.continues), "an agent's rows are in order");
    last->second = row.time;
  };
  const auto event = [](const TraceEvent& row) { expect(std::isfinite(row.value.value_or(0)), "a value is finite"); };
  const auto events = parting == std::string_view::npos ? std::nullopt : std::optional(input.substr(parting + 1));
  return accepted(parse_trace(input.substr(0, parting), events, {sample, event}));
}

}  // namespace skulk::fuzz
