#include "world/snapshot_bytes.h"

#include <string>

#include "core/failure.h"

namespace skulk {

Archive begin_snapshot(SnapshotFormat format, const WorldData& world) {
  return begin_snapshot(format, world.fingerprint);
}

Archive begin_snapshot(SnapshotFormat format, std::uint64_t fingerprint) {
  Archive archive;
  archive.fields(format.mark, format.version, fingerprint);
  return archive;
}

Result<Archive> open_snapshot(SnapshotFormat format, const WorldData& world, std::span<const std::byte> bytes) {
  return open_snapshot(format, world.fingerprint, "the snapshot is of another level, or of one baked for other bodies",
                       bytes);
}

Result<Archive> open_snapshot(SnapshotFormat format, std::uint64_t fingerprint, const char* mismatch,
                              std::span<const std::byte> bytes) {
  SnapshotFormat found;
  Archive(bytes).field(found.mark);
  if (found.mark != format.mark) return failure(std::string("these bytes are not a snapshot of a ") + format.owner);
  Archive archive = Archive::unseal(bytes);
  std::uint64_t found_fingerprint = 0;
  archive.fields(found.mark, found.version, found_fingerprint);
  if (!archive.ok()) return failure(damaged_snapshot);
  if (found.version != format.version)
    return failure("the snapshot has version " + std::to_string(found.version) + ", but this Skulk reads version " +
                   std::to_string(format.version));
  if (found_fingerprint != fingerprint) return failure(mismatch);
  return archive;
}

void transfer_body(Archive& archive, Body& body) {
  archive.fields(body.radius, body.speed, body.turn_rate, body.head_turn, body.view_angle, body.view_range, body.height,
                 body.crouch_share, body.eye_share, body.step_height, body.slope, body.jump_gap, body.jump_height,
                 body.jump_drop, body.can.crouch, body.can.jump, body.can.crawl, body.can.push);
  archive.list(body.can.named, [&](std::string& name) { archive.field(name); });
}

}  // namespace skulk
