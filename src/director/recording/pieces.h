#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/digest.h"
#include "skulk/error.h"

// A recording is the mark "SKULKREC", its version in 4 bytes, and pieces. A piece is its size in 4 bytes, a check of
// that in 4 more, its contents, and in 8 bytes a checksum of those and of all contents before. An empty one is the end.
namespace skulk {

inline constexpr const char* damaged_recording = "the recording is damaged";

class PieceWriter {
 public:
  /// Adds a piece to `bytes`, after the mark and the version if it is the first. The contents are under 4 GB.
  void add(std::span<const std::byte> contents, std::vector<std::byte>& bytes);

 private:
  Digest checksum_;
  bool begun_ = false;
};

struct JoinedPieces {
  std::vector<std::byte> contents;  ///< Of all that are whole; there is at least one.
  bool ended = false;
};

/// The last piece may be cut short, or give way to zeros, as files do after a crash. Anything else is an error.
Result<JoinedPieces> join_pieces(std::span<const std::byte> bytes);

}  // namespace skulk
