#include "director/recording/pieces.h"

#include <algorithm>
#include <string>

#include "core/failure.h"

namespace skulk {
namespace {

constexpr std::uint64_t recording_mark = 0x4345524b4c554b53;  // "SKULKREC"
constexpr std::uint64_t recording_version = 1;
constexpr std::size_t preamble_size = 12;
constexpr std::size_t frame_size = 16;  // Of a piece, beside its contents.

void put_number(std::uint64_t number, std::size_t size, std::vector<std::byte>& bytes) {
  for (std::size_t byte = 0; byte < size; ++byte) bytes.push_back(static_cast<std::byte>(number >> (8 * byte)));
}

/// Of up to 8 bytes.
std::uint64_t number_in(std::span<const std::byte> bytes) {
  std::uint64_t number = 0;
  for (std::size_t byte = 0; byte < std::min<std::size_t>(bytes.size(), 8); ++byte)
    number |= std::to_integer<std::uint64_t>(bytes[byte]) << (8 * byte);
  return number;
}

/// With its check, so that a damaged size does not pass for a piece that was cut short.
std::uint64_t checked_size(std::uint64_t size) { return size | ~size << 32U; }

void add_contents(std::span<const std::byte> contents, Digest& checksum) {
  checksum.add_bits(contents.size());
  for (std::size_t at = 0; at < contents.size(); at += 8) checksum.add_bits(number_in(contents.subspan(at)));
}

Result<void> check_preamble(std::span<const std::byte> bytes) {
  if (number_in(bytes) != recording_mark) return failure("these bytes are not a recording");
  if (bytes.size() < preamble_size) return {};
  const std::uint64_t version = number_in(bytes.subspan(8, 4));
  if (version == recording_version) return {};
  return failure("the recording has version " + std::to_string(version) + ", but this Skulk reads version " +
                 std::to_string(recording_version));
}

}  // namespace

void PieceWriter::add(std::span<const std::byte> contents, std::vector<std::byte>& bytes) {
  if (!begun_) {
    put_number(recording_mark, 8, bytes);
    put_number(recording_version, 4, bytes);
    begun_ = true;
  }
  put_number(checked_size(contents.size()), 8, bytes);
  bytes.insert(bytes.end(), contents.begin(), contents.end());
  add_contents(contents, checksum_);
  put_number(checksum_.value, 8, bytes);
}

Result<JoinedPieces> join_pieces(std::span<const std::byte> bytes) {
  if (const auto checked = check_preamble(bytes); !checked) return failure(checked);
  std::size_t written = bytes.size();  // After this there are only zeros.
  while (bytes[written - 1] == std::byte{0}) --written;

  JoinedPieces joined;
  Digest checksum;
  std::size_t at = preamble_size;
  const auto damage = [&] {
    return failure(damaged_recording + (" after its first " + std::to_string(at) + " bytes"));
  };
  while (at + 8 <= bytes.size() && !joined.ended) {
    const std::uint64_t size = number_in(bytes.subspan(at, 4));
    if (number_in(bytes.subspan(at)) != checked_size(size)) {
      if (written < at + 8) break;
      return damage();
    }
    if (size + frame_size > bytes.size() - at) break;
    const auto contents = bytes.subspan(at + 8, static_cast<std::size_t>(size));
    const std::size_t end = at + frame_size + contents.size();
    add_contents(contents, checksum);
    if (number_in(bytes.subspan(end - 8)) != checksum.value) {
      if (written < end) break;
      return damage();
    }
    joined.contents.insert(joined.contents.end(), contents.begin(), contents.end());
    joined.ended = contents.empty();
    at = end;
  }
  if (joined.ended && at != bytes.size())
    return failure("the recording ends after " + std::to_string(at) + " bytes, but more follow");
  if (joined.contents.empty()) return failure("the recording is cut short before its snapshot is whole");
  return joined;
}

}  // namespace skulk
