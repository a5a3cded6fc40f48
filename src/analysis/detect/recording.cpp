#include "analysis/detect/recording.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/digest.h"
#include "core/failure.h"

namespace skulk {
namespace {

constexpr std::uint64_t poses_per_mark = 16;
// Bots on one level repeat some walks exactly, so different matches share a few poses.
constexpr double same_play_share = 0.25;
constexpr std::size_t fewest_shared_marks = 5;

PlayerKind kind_of_role(std::string_view role) {
  if (role == "human") return PlayerKind::human;
  return role == "bot" ? PlayerKind::bot : PlayerKind::unknown;
}

/// Chosen by the pose itself, so that two copies of a match choose the same.
void mark_pose(const TraceSample& row, std::vector<std::uint64_t>& marks) {
  Digest digest;
  for (const double coordinate : {row.position.x, row.position.y, row.position.z})
    digest.add(std::round(coordinate * 100));
  digest.add(std::round(row.heading));
  if (digest.value % poses_per_mark == 0) marks.push_back(digest.value);
}

struct OpenWindow {
  PlayWindow window{};
  FeatureSums sums{};
  int strides = 0;

  bool whole() const { return strides == std::lround(window_seconds / stride_seconds); }
  void add(const TraceSample& row, const Stride& before, const Stride& stride) {
    const PlayerKind label = kind_of_role(row.role);
    if (strides++ == 0) window = {.round = row.round, .time = stride.time, .label = label};
    if (label != window.label) window.label = PlayerKind::unknown;
    sums.add(before, stride);
  }
  PlayWindow closed(Up up) const {
    PlayWindow made = window;
    made.seconds = strides * stride_seconds;
    made.features = sums.features(up);
    return made;
  }
};

struct FollowedAgent {
  std::string name{};
  Resampler resampler{};
  Vec3 position{};
  double time = 0;
  std::vector<OpenWindow> whole{};
  OpenWindow open{};
};

}  // namespace

Result<Recording> read_recording(const std::string& path) {
  Recording recording{path};
  std::vector<FollowedAgent> agents;
  double more_along_y = 0;  // Than along z.
  double rows = 0;
  const auto add_row = [&](const TraceSample& row) {
    if (row.agent >= agents.size()) agents.resize(row.agent + 1);
    FollowedAgent& agent = agents[row.agent];
    if (agent.name.empty()) agent.name = row.name;
    if (row.continues) {
      if (row.position != agent.position) mark_pose(row, recording.marks);
      recording.row_seconds += (row.time - agent.time - recording.row_seconds) / ++rows;
    }
    agent.position = row.position;
    agent.time = row.time;
    agent.resampler.add(row, [&](const Stride& before, const Stride& stride) {
      if (is_idle(before, stride)) return;
      more_along_y += std::abs(stride.velocity.y) - std::abs(stride.velocity.z);
      agent.open.add(row, before, stride);
      if (!agent.open.whole()) return;
      agent.whole.push_back(agent.open);
      agent.open = {};
    });
  };
  if (const auto read = read_trace(path, {.sample = add_row}); !read) return failure(read);
  recording.up = more_along_y < 0 ? Up::y : Up::z;
  for (const FollowedAgent& agent : agents) {
    RecordedAgent& kept = recording.agents.emplace_back(RecordedAgent{agent.name, {}, agent.open.closed(recording.up)});
    for (const OpenWindow& window : agent.whole) kept.windows.push_back(window.closed(recording.up));
  }
  std::vector<std::uint64_t>& marks = recording.marks;
  std::sort(marks.begin(), marks.end());
  marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
  return recording;
}

bool share_play(const Recording& first, const Recording& second) {
  std::vector<std::uint64_t> shared;
  std::set_intersection(first.marks.begin(), first.marks.end(), second.marks.begin(), second.marks.end(),
                        std::back_inserter(shared));
  if (!shared.empty() && first.marks == second.marks) return true;
  const auto fewer = static_cast<double>(std::min(first.marks.size(), second.marks.size()));
  return shared.size() >= fewest_shared_marks && static_cast<double>(shared.size()) >= same_play_share * fewer;
}

}  // namespace skulk
