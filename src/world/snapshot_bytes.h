#pragma once

#include "core/archive.h"
#include "skulk/error.h"
#include "world/world_data.h"

// A snapshot is: a mark, the format's version, the world's fingerprint, the contents, and a checksum.
namespace skulk {

inline constexpr const char* damaged_snapshot = "the snapshot is damaged or cut short";

struct SnapshotFormat {
  std::uint64_t mark = 0;
  Index version = 0;
  const char* owner = "";  ///< The class that saves it.
};

/// An archive to write the contents to. `Archive::sealed` then gives the bytes.
Archive begin_snapshot(SnapshotFormat format, const WorldData& world);
/// An archive to read the contents from, if the bytes are whole and of this format and this world.
Result<Archive> open_snapshot(SnapshotFormat format, const WorldData& world, std::span<const std::byte> bytes);
/// The same for what has no world. `mismatch` is the error if the fingerprints differ.
Archive begin_snapshot(SnapshotFormat format, std::uint64_t fingerprint);
Result<Archive> open_snapshot(SnapshotFormat format, std::uint64_t fingerprint, const char* mismatch,
                              std::span<const std::byte> bytes);

void transfer_body(Archive& archive, Body& body);

}  // namespace skulk
