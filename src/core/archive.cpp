#include "core/archive.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "core/digest.h"

namespace skulk {
namespace {

template <typename Bits, typename Number>
void transfer_number(Archive& archive, Number& value) {
  Bits bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  archive.field(bits);
  std::memcpy(&value, &bits, sizeof bits);
  archive.require(std::isfinite(value) || archive.takes_any_value());
  if (!archive.ok()) value = 0;
}

constexpr std::size_t checksum_size = 8;

std::uint64_t checksum_of(std::span<const std::byte> bytes) {
  Digest digest;
  for (const std::byte byte : bytes) digest.add_bits(std::to_integer<std::uint64_t>(byte));
  return digest.value;
}

}  // namespace

std::vector<std::byte> Archive::sealed() {
  std::uint64_t sum = checksum_of(written_);
  field(sum);
  return std::move(written_);
}

Archive Archive::unseal(std::span<const std::byte> bytes) {
  const auto contents = bytes.first(bytes.size() - std::min(bytes.size(), checksum_size));
  std::uint64_t sum = 0;
  Archive(bytes.subspan(contents.size())).field(sum);
  Archive archive(contents);
  archive.require(sum == checksum_of(contents));
  return archive;
}

void Archive::transfer(std::uint64_t& value, std::size_t size) {
  if (!reading_) {
    for (std::size_t byte = 0; byte < size; ++byte) written_.push_back(static_cast<std::byte>(value >> (8 * byte)));
    return;
  }
  value = 0;
  require(unread_.size() >= size);
  if (!ok_) return;
  for (std::size_t byte = 0; byte < size; ++byte) value |= std::to_integer<std::uint64_t>(unread_[byte]) << (8 * byte);
  unread_ = unread_.subspan(size);
}

void Archive::field(std::uint32_t& value) {
  std::uint64_t wide = value;
  transfer(wide, 4);
  value = static_cast<std::uint32_t>(wide);
}

void Archive::field(std::int32_t& value) {
  auto bits = static_cast<std::uint32_t>(value);
  field(bits);
  value = static_cast<std::int32_t>(bits);
}

void Archive::field(std::uint16_t& value) {
  std::uint64_t wide = value;
  transfer(wide, 2);
  value = static_cast<std::uint16_t>(wide);
}

void Archive::field(std::string& value) {
  Index count = count_of(value);
  field(count);
  require(count <= unread_.size());
  if (reading_) value.assign(ok_ ? count : 0, ' ');
  for (char& letter : value) {
    std::uint64_t wide = static_cast<unsigned char>(letter);
    transfer(wide, 1);
    letter = static_cast<char>(wide);
  }
}

void Archive::field(bool& value) {
  std::uint64_t wide = value ? 1 : 0;
  transfer(wide, 1);
  require(wide <= 1);
  value = wide == 1;
}

void Archive::field(double& value) { transfer_number<std::uint64_t>(*this, value); }
void Archive::field(float& value) { transfer_number<std::uint32_t>(*this, value); }

void Archive::compact(std::uint32_t& value) {
  std::uint32_t whole = 0;
  std::uint64_t byte = 0x80;
  for (unsigned shift = 0; shift < 32 && byte >= 0x80; shift += 7) {
    byte = ((value >> shift) & 0x7fU) | (value >> shift >= 0x80 ? 0x80U : 0U);
    transfer(byte, 1);
    whole |= static_cast<std::uint32_t>(byte & 0x7fU) << shift;
  }
  value = whole;
}

void Archive::index(Index& value, Index count) {
  field(value);
  require(value < count);
  if (!ok_) value = 0;
}

void Archive::optional_index(Index& value, Index count) {
  field(value);
  require(value < count || value == no_index);
  if (!ok_) value = no_index;
}

}  // namespace skulk
