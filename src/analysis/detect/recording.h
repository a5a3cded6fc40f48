#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/detect/features.h"

namespace skulk {

inline constexpr double window_seconds = 20;

enum class PlayerKind { unknown, human, bot };

/// A stretch of one agent's play. Time for which it is idle or dead is passed over, so it may span more than it lasts.
struct PlayWindow {
  int round = 0;  ///< In which it starts.
  double time = 0;
  double seconds = 0;
  /// What the `role` column says, if it says the same throughout. Nothing else depends on that column.
  PlayerKind label = PlayerKind::unknown;
  Features features{};
};

struct RecordedAgent {
  std::string name;
  std::vector<PlayWindow> windows{};  ///< Whole ones.
  PlayWindow rest{};                  ///< What was left after them.
};

/// What the detector keeps of a trace.
struct Recording {
  std::string path;
  Up up = Up::z;           ///< Of y and z, the one along which the agents travel less.
  double row_seconds = 0;  ///< The mean time from an agent's row to its next.
  std::vector<RecordedAgent> agents{};
  std::vector<std::uint64_t> marks{};  ///< Sorted hashes of a sample of the poses, by which the match is recognised.
};

Result<Recording> read_recording(const std::string& path);

/// Whether the two hold the same play, though either be cut, thinned, shifted in time, renamed or relabelled.
bool share_play(const Recording& first, const Recording& second);

}  // namespace skulk
