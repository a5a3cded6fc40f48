#pragma once

#include "skulk/recording.h"
#include "support/levels.h"

namespace skulk::testing {

using RecordedBytes = std::vector<std::byte>;

inline Replay replayed(std::span<const std::byte> recording, const ReplayDef& def) {
  Replay replay = must(Replay::create(recording, def));
  while (!replay.finished()) must(replay.step());
  return replay;
}

/// As a game appends to a file.
inline RecordingDef appending_to(RecordedBytes& file) {
  return {.write = [&file](std::span<const std::byte> piece) { file.insert(file.end(), piece.begin(), piece.end()); }};
}

inline std::string_view letters_in(const RecordedBytes& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace skulk::testing
