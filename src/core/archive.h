#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/index.h"
#include "skulk/vector.h"

namespace skulk {

/// Writes fields as little-endian bytes, or reads them back. One function lists an object's fields for both ways, so
/// the two cannot drift apart. After a bad read, `ok` is false and later reads give zeros.
class Archive {
 public:
  /// To write.
  Archive() = default;
  /// To read.
  explicit Archive(std::span<const std::byte> bytes) : reading_(true), unread_(bytes) {}
  /// To read what `sealed` gave. The read is bad from the start unless the checksum holds.
  static Archive unseal(std::span<const std::byte> bytes);

  void field(std::uint64_t& value) { transfer(value, 8); }
  void field(std::uint32_t& value);
  void field(std::int32_t& value);
  void field(std::uint16_t& value);
  void field(bool& value);
  void field(std::string& value);
  /// A number that is not finite is a bad read.
  void field(double& value);
  void field(float& value);
  void field(Vec2& value) { fields(value.x, value.y); }
  void field(Vec3& value) { fields(value.x, value.y, value.z); }
  template <typename Value>
  void field(std::optional<Value>& value) {
    optional(value, [this](Value& present) { field(present); });
  }
  template <typename... Values>
  void fields(Values&... values) {
    (field(values), ...);
  }

  /// In one byte for every seven bits that it has.
  void compact(std::uint32_t& value);
  /// A position in an array of `count` items.
  void index(Index& value, Index count);
  /// The same, or `no_index`.
  void optional_index(Index& value, Index count);

  template <typename Enum>
  void choice(Enum& value, Enum last) {
    auto number = static_cast<Index>(value);
    any_value_ ? field(number) : index(number, static_cast<Index>(last) + 1);
    value = static_cast<Enum>(number);
  }

  /// Whether there is one, then `each(value)` if so.
  template <typename Value, typename Each>
  void optional(std::optional<Value>& value, const Each& each) {
    bool present = value.has_value();
    field(present);
    if (present) each(value ? *value : value.emplace());
    if (!present) value.reset();
  }

  /// The length, then `each(item)`, which must transfer at least one byte.
  template <typename Item, typename Each>
  void list(std::vector<Item>& items, const Each& each) {
    Index count = count_of(items);
    field(count);
    if (reading_) items.clear();
    for (Index item = 0; item < count && ok_; ++item) each(reading_ ? items.emplace_back() : items[item]);
  }

  template <typename Item>
  void list(std::vector<Item>& items) {
    list(items, [this](Item& item) { field(item); });
  }

  /// Makes the read bad unless `holds`.
  void require(bool holds) { ok_ = ok_ && (holds || !reading_); }

  /// From now on it reads numbers that are not finite, and choices that are out of range, as they were written.
  void take_any_value() { any_value_ = true; }
  bool takes_any_value() const { return any_value_; }

  bool reading() const { return reading_; }
  bool ok() const { return ok_; }
  bool at_end() const { return unread_.empty(); }
  std::vector<std::byte>& written() { return written_; }
  /// Takes what was written, with a checksum after it.
  std::vector<std::byte> sealed();

 private:
  void transfer(std::uint64_t& value, std::size_t size);

  bool reading_ = false;
  bool ok_ = true;
  bool any_value_ = false;
  std::span<const std::byte> unread_;
  std::vector<std::byte> written_;
};

}  // namespace skulk
