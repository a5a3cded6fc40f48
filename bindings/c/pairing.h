#pragma once

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "call.h"
#include "keep.h"
#include "skulk/agent.h"
#include "skulk/mind.h"
#include "skulk/world.h"

namespace skulk::c {

class Pairing;

/// The C++ type of a def or a record.
template <typename Plain>
struct Twin;

/// In the namespace skulk::c: SKULK_TWIN(skulk_body, Body); and then define its `pair_fields`. That one list of fields
/// reads a def, writes a record, and gives a def the defaults of its C++ type.
#define SKULK_TWIN(Plain, Type)                 \
  template <>                                   \
  struct Twin<Plain> {                          \
    using Value = Type;                         \
    static constexpr const char* name = #Plain; \
  };                                            \
  void pair_fields(Pairing& pair, Plain& plain, Twin<Plain>::Value& value)  // NOLINT(bugprone-macro-parentheses)

template <typename Plain>
using ValueOf = typename Twin<Plain>::Value;
template <typename Plain>
concept Twinned = requires {
  typename Twin<Plain>::Value;
};
template <typename Plain>
concept Sized = requires(Plain plain) {
  plain.size = 0U;
};

/// The range of an enumeration, whose numbers are the same in C.
template <typename Enum>
struct Choices;

/// SKULK_ENUM(skulk_stance, Stance::crouching, SKULK_STANCE_CROUCHING); names the last of each.
#define SKULK_ENUM(Plain, last_value, last_plain)                  \
  template <>                                                      \
  struct Choices<decltype(last_value)> {                           \
    static_assert(static_cast<Plain>(last_value) == (last_plain)); \
    static constexpr const char* name = #Plain;                    \
    static constexpr Plain last = last_plain;                      \
  }

[[noreturn]] void refuse_choice(std::int32_t number, const char* name, std::int32_t last);
/// Refuses a size that no release's struct could have.
void check_size(std::uint32_t size, std::size_t alignment, const char* name);
/// Lays a caller's def of at most `room` bytes over `known`, which holds the defaults.
void overlay_def(const void* def, std::uint32_t room, std::span<std::byte> known, std::size_t alignment,
                 const char* name);

template <typename Enum>
Enum read_enum(std::int32_t number) {
  if (number < 0 || number > Choices<Enum>::last) refuse_choice(number, Choices<Enum>::name, Choices<Enum>::last);
  return static_cast<Enum>(number);
}

inline std::string_view read_text(const char* text) { return text ? text : ""; }
inline Vec2 from_c(const skulk_vec2& v) { return {v.x, v.y}; }
inline Vec3 from_c(const skulk_vec3& v) { return {v.x, v.y, v.z}; }
inline Pose from_c(const skulk_pose& pose) { return {from_c(pose.position), pose.heading}; }
inline Bounds from_c(const skulk_bounds& box) { return {from_c(box.low), from_c(box.high)}; }
inline Segment from_c(const skulk_segment& line) { return {from_c(line.from), from_c(line.to)}; }
inline AgentId from_c(skulk_agent id) {
  return {static_cast<std::uint32_t>(id), static_cast<std::uint32_t>(id >> 32U)};
}
inline Subject from_c(const skulk_subject& subject) { return {subject.id, from_c(subject.position), subject.index}; }
inline View from_c(const skulk_view& view) { return {from_c(view.eye), view.heading, view.angle, view.range}; }
inline Stop from_c(const skulk_stop& stop) {
  return {from_c(stop.position), stop.wait, stop.has_heading != 0 ? std::optional(stop.heading) : std::nullopt};
}
inline skulk_vec2 to_c(Vec2 v) { return {v.x, v.y}; }
inline skulk_vec3 to_c(Vec3 v) { return {v.x, v.y, v.z}; }
inline skulk_pose to_c(const Pose& pose) { return {to_c(pose.position), pose.heading}; }
inline skulk_bounds to_c(const Bounds& box) { return {to_c(box.low), to_c(box.high)}; }
inline skulk_segment to_c(const Segment& line) { return {to_c(line.from), to_c(line.to)}; }
inline skulk_agent to_c(AgentId id) { return skulk_agent{id.generation} << 32U | id.slot; }
inline skulk_bool to_c(bool flag) { return flag ? 1 : 0; }
inline skulk_subject to_c(const Subject& subject) {
  return {subject.id, to_c(subject.position), static_cast<std::uint32_t>(subject.index), 0};
}
inline skulk_view to_c(const View& view) { return {to_c(view.eye), view.heading, view.angle, view.range}; }
inline skulk_stop to_c(const Stop& stop) {
  return {to_c(stop.position), stop.wait, to_c(stop.heading.has_value()), 0, stop.heading.value_or(0)};
}

/// An input array of values.
template <typename Plain>
std::span<const Plain> read_span(const Plain* items, std::uint32_t count, const char* name) {
  if (count > 0 && !items) refuse_null(name);
  return {items, count};
}

template <typename Plain, typename Value>
Plain plain_of(const Value& value, Keep* keep = nullptr);
template <typename Plain>
void read_over(const void* def, ValueOf<Plain>& value, std::uint32_t room = UINT32_MAX);

/// Copies fields from C to C++ when reading, and the other way when writing. A pointer is written only if there is a
/// Keep to hold what it points to.
class Pairing {
 public:
  Pairing() = default;
  explicit Pairing(Keep* keep) : reading_(false), keep_(keep) {}

  bool reading() const { return reading_; }

  /// A number, flag, enumeration, value, id or text; or a pointer to a def.
  template <typename Plain, typename Value>
  void operator()(Plain& plain, Value& value) {
    if constexpr (Twinned<Plain>) {
      if (reading_) read_over<Plain>(&plain, value);
      if (!reading_) plain = plain_of<Plain>(value, keep_);
    } else if constexpr (std::is_same_v<Plain, const char*>) {
      if (reading_) value = read_text(plain);
      if (!reading_) plain = keep_ ? keep_->text(value) : nullptr;
    } else if constexpr (std::is_pointer_v<Plain>) {
      nested(plain, value);
    } else if constexpr (std::is_enum_v<Value>) {
      if (reading_) value = read_enum<Value>(plain);
      if (!reading_) plain = static_cast<Plain>(value);
    } else if constexpr (std::is_arithmetic_v<Value>) {
      if (reading_) value = static_cast<Value>(plain);
      if (!reading_) plain = static_cast<Plain>(value);
    } else {
      if (reading_) value = from_c(plain);
      if (!reading_) plain = to_c(value);
    }
  }

  template <typename Plain, typename Value>
  void optional(skulk_bool& has, Plain& plain, std::optional<Value>& value) {
    if (reading_) value = has != 0 ? std::optional(Value{}) : std::nullopt;
    if (!reading_) has = to_c(value.has_value());
    if (value) (*this)(plain, *value);
  }

  /// An array of numbers, values or texts.
  template <typename Plain, typename Value>
  void list(const Plain*& items, std::uint32_t& count, std::vector<Value>& values, const char* name) {
    if (!reading_) return write_items(items, count, values);
    const std::span<const Plain> given = read_span(items, count, name);
    values.resize(given.size());
    for (std::size_t index = 0; index < given.size(); ++index) {
      Plain item = given[index];
      (*this)(item, values[index]);
    }
  }

  /// An array of defs.
  template <typename Plain>
  void list(const Plain*& items, std::uint32_t& count, std::uint32_t& size, std::vector<ValueOf<Plain>>& values,
            const char* name) {
    if (!reading_) {
      if (keep_ && !values.empty()) size = sizeof(Plain);  // Never as a default: it must be the caller's own.
      return write_items(items, count, values);
    }
    if (!read_span(items, count, name).empty()) check_size(size, alignof(Plain), name);
    values.assign(count, {});
    for (std::size_t index = 0; index < count; ++index)
      read_over<Plain>(reinterpret_cast<const std::byte*>(items) + index * size, values[index], size);
  }

 private:
  template <typename Plain>
  void nested(const Plain*& plain, ValueOf<Plain>& value) {
    if (reading_ && plain) read_over<Plain>(plain, value);
    if (keep_) plain = &(*keep_->array<Plain>(1) = plain_of<Plain>(value, keep_));
  }

  template <typename Plain>
  void nested(const Plain*& plain, std::optional<ValueOf<Plain>>& value) {
    if (reading_ && plain) value = ValueOf<Plain>{};
    if (value) nested(plain, *value);
  }

  template <typename Plain, typename Value>
  void write_items(const Plain*& items, std::uint32_t& count, std::vector<Value>& values) {
    if (!keep_ || values.empty()) return;
    auto* kept = keep_->array<Plain>(values.size());
    for (std::size_t index = 0; index < values.size(); ++index) (*this)(kept[index], values[index]);
    items = kept;
    count = static_cast<std::uint32_t>(values.size());
  }

  bool reading_ = true;
  Keep* keep_ = nullptr;
};

/// The C form of anything that a Pairing takes.
template <typename Plain, typename Value>
Plain plain_of(const Value& value, Keep* keep) {
  Plain plain;
  std::memset(static_cast<void*>(&plain), 0, sizeof plain);  // With the padding of a 32-bit platform.
  Pairing pair(keep);
  if constexpr (Sized<Plain>) plain.size = sizeof plain;
  // Writing only reads the value.
  if constexpr (Twinned<Plain>) pair_fields(pair, plain, const_cast<Value&>(value));
  if constexpr (!Twinned<Plain>) pair(plain, const_cast<Value&>(value));
  return plain;
}

/// Reads a def over `value`, which holds the defaults.
template <typename Plain>
void read_over(const void* def, ValueOf<Plain>& value, std::uint32_t room) {
  auto plain = plain_of<Plain>(value);
  if constexpr (Sized<Plain>)
    overlay_def(def, room, std::as_writable_bytes(std::span(&plain, 1)), alignof(Plain), Twin<Plain>::name);
  Pairing pair;
  pair_fields(pair, plain, value);
}

}  // namespace skulk::c
