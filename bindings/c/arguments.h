#pragma once

#include "pairing.h"

// All that the body of a C function needs to read its inputs and write its outputs.
namespace skulk::c {

/// A null def is all defaults.
template <typename Plain>
ValueOf<Plain> read_def(const Plain* def) {
  ValueOf<Plain> value{};
  if (def) read_over<Plain>(def, value);
  return value;
}

/// One of an input array of defs, with no allocation of its own.
template <typename Plain>
ValueOf<Plain> read_def_at(const Plain* defs, std::uint32_t size, std::size_t index, const char* name) {
  if (!defs) refuse_null(name);
  check_size(size, alignof(Plain), name);
  ValueOf<Plain> value{};
  read_over<Plain>(reinterpret_cast<const std::byte*>(defs) + index * size, value, size);
  return value;
}

/// An input array of numbers, values or texts. `values` keeps its capacity.
template <typename Plain, typename Value>
void read_list(const Plain* items, std::uint32_t count, std::vector<Value>& values, const char* name) {
  Pairing().list(items, count, values, name);
}

/// An output array. Its elements are `size` bytes apart.
template <typename Plain>
class Outputs {
 public:
  Outputs(Plain* items, std::uint32_t capacity, std::uint32_t size, const char* name, Keep* keep = nullptr)
      : items_(items), capacity_(capacity), size_(size), name_(name), keep_(keep) {
    if (capacity > 0 && !items) refuse_null(name);
    if (capacity > 0) check_size(size, alignof(Plain), name);
  }
  Outputs(Plain* items, std::uint32_t capacity, const char* name, Keep* keep = nullptr)
      : Outputs(items, capacity, sizeof(Plain), name, keep) {}

  void need_room(std::size_t count) const {
    if (count <= capacity_) return;
    refuse(SKULK_TOO_SMALL,
           std::string(name_) + " has room for " + std::to_string(capacity_) + " of " + std::to_string(count));
  }

  /// After `need_room`.
  template <typename Value>
  void set(std::size_t index, const Value& value) const {
    auto plain = plain_of<Plain>(value, keep_);
    if constexpr (Sized<Plain>) plain.size = size_;
    std::byte* place = reinterpret_cast<std::byte*>(items_) + index * size_;
    std::memcpy(place, static_cast<const void*>(&plain), std::min<std::size_t>(size_, sizeof plain));
    if (size_ > sizeof plain) std::memset(place + sizeof plain, 0, size_ - sizeof plain);
  }

  /// Sets the count and writes as many as fit.
  template <typename Values>
  void fill(const Values& values, std::uint32_t* count) const {
    if (!count) refuse(SKULK_INVALID_ARGUMENT, std::string(name_) + "_count is null");
    *count = static_cast<std::uint32_t>(values.size());
    for (std::size_t index = 0; index < values.size() && index < capacity_; ++index) set(index, values[index]);
    if (items_) need_room(values.size());
  }

 private:
  Plain* items_;
  std::uint32_t capacity_;
  std::uint32_t size_;
  const char* name_;
  Keep* keep_;
};

/// One output that is a record or a def.
template <typename Plain>
void write_record(const ValueOf<Plain>& value, Plain* record, std::uint32_t size, const char* name,
                  Keep* keep = nullptr) {
  Outputs(record, 1, size, name, keep).set(0, value);
}

/// The body of every skulk_NAME_init.
template <typename Plain>
skulk_status init_def(const char* function, Plain* def, std::uint32_t size) noexcept {
  return guarded(function, [&](Call&) { write_record(ValueOf<Plain>{}, def, size, "def"); });
}

/// Calls `work` with each index. The first refusal is passed on at the end, with its place in the array `name`.
template <typename Work>
void for_each_item(std::size_t count, const char* name, const Work& work) {
  std::optional<Refusal> first;
  for (std::size_t index = 0; index < count; ++index) {
    try {
      work(index);
    } catch (const Refusal& refusal) {
      if (!first) first.emplace(refusal.status, name + ("[" + std::to_string(index) + "]: ") + refusal.message);
    }
  }
  if (first) refuse(first->status, first->message);
}

/// Writes `answer(item)` for each of an input array of values.
template <typename Input, typename Plain, typename Answer>
void answer_each(const Input* items, std::uint32_t count, const char* name, const Outputs<Plain>& outputs,
                 const Answer& answer) {
  const std::span<const Input> given = read_span(items, count, name);
  outputs.need_room(count);
  for_each_item(count, name, [&](std::size_t index) { outputs.set(index, answer(from_c(given[index]))); });
}

/// Gives each agent its pose.
template <typename Crowd>
void set_each_pose(Crowd& crowd, std::span<const skulk_agent> agents, std::span<const skulk_pose> poses) {
  if (agents.size() != poses.size())
    refuse(SKULK_INVALID_ARGUMENT,
           "there are " + std::to_string(poses.size()) + " poses for " + std::to_string(agents.size()) + " agents");
  for_each_item(agents.size(), "agents",
                [&](std::size_t index) { take(crowd.set_pose(from_c(agents[index]), from_c(poses[index]))); });
}

/// An input that is a point.
inline Vec3 read_point(const skulk_vec3* point, const char* name) { return from_c(need(point, name)); }

}  // namespace skulk::c
