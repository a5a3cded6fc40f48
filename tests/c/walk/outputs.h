#pragma once

#include <cmath>

#include "c/walk/arguments.h"

// Checks what a call wrote.
namespace skulk::testing::walk {

inline void demand(bool holds, const char* complaint, const std::string& about) {
  if (!holds) throw std::runtime_error(about + " " + complaint);
}

/// Some calls give back what the host gave them, unchecked, and some are documented to give infinity.
inline bool is_allowed(double number, const std::string& function) {
  constexpr Word unwritten = ~Word{0} / 0xFF * Output::filling;
  if (std::isfinite(number)) return number != load<double>(&unwritten);
  if (function.starts_with("skulk_level_") || function == "skulk_packet_get") return true;
  return number > 0 && (function == "skulk_distance_field_at" || function == "skulk_pathfinder_value_at" ||
                        function == "skulk_pathfinder_measure");
}

// NOLINTBEGIN(misc-no-recursion): structs lead to structs.
inline void check_fields(const std::string& function, const Type& type, const std::uint8_t* start, std::size_t size);

/// Of which `size` bytes were written.
inline void check_item(const std::string& function, const Slot& slot, const std::uint8_t* place, std::size_t size) {
  const Type& type = *slot.type;
  if (type.form == Form::structure) return check_fields(function, type, place, size);
  if (type.form == Form::letter) {
    const char* text = load<const char*>(place);
    demand(text != nullptr ? std::strlen(text) < 100'000 : function.ends_with("_init"), "is no text", slot.name);
  } else if (type.form == Form::real) {
    demand(is_allowed(load<double>(place), function), "is not finite, or was not written", slot.name);
  } else if (type.form == Form::flag) {
    demand(load<std::uint32_t>(place) <= 1, "is neither 0 nor 1", slot.name);
  } else if (type.form == Form::choice) {
    demand(load<std::uint32_t>(place) <= static_cast<std::uint32_t>(type.last_choice), "is out of range", slot.name);
  }
}

inline void check_fields(const std::string& function, const Type& type, const std::uint8_t* start, std::size_t size) {
  for (const Slot& slot : type.slots) {
    if (slot.offset >= size) return;
    if (slot.pointers == 0 || (slot.type->form == Form::letter && slot.count == 0)) {
      check_item(function, slot, start + slot.offset, size - slot.offset);
    } else if (const auto* items = load<const std::uint8_t*>(start + slot.offset);
               items != nullptr && (slot.count == 0 || slot.count < size)) {
      const std::size_t stride = slot.type->form == Form::letter ? sizeof(char*) : slot.type->size;
      for (std::size_t index = slot.count == 0 ? 1 : load<std::uint32_t>(start + slot.count); index-- > 0;)
        check_item(function, slot, items + index * stride, stride);
    }
  }
}
// NOLINTEND(misc-no-recursion)

/// How many items a call that succeeded has written to one of its outputs.
inline std::size_t written_to(const Output& output, const Type& function, const Arguments& arguments) {
  const auto number_at = [&](std::size_t offset) {
    return load<std::uint32_t>(load<const void*>(&arguments.words[offset / sizeof(Word)]));
  };
  if (output.slot->capacity == 0) {
    const Slot* has = function.slot("has_" + output.slot->name);
    return has == nullptr ? 1 : number_at(has->offset);
  }
  if (output.slot->count != 0) {
    const std::uint32_t written = number_at(output.slot->count);
    demand(written <= output.capacity, "had too little room, and yet the call succeeded", output.slot->name);
    return written;
  }
  const auto first = std::find_if(function.slots.begin(), function.slots.end(),
                                  [](const Slot& slot) { return slot.name.ends_with("_count"); });
  return load<std::uint32_t>(&arguments.words[first->offset / sizeof(Word)]);
}

inline void check_outputs(const Type& function, const Arguments& arguments, skulk_status status) {
  for (const Output& output : arguments.outputs) {
    const std::uint8_t* end = output.start + output.capacity * output.stride;
    demand(std::count(end, end + Output::margin, Output::filling) == Output::margin, "was overrun", output.slot->name);
    if (status != SKULK_OK) continue;
    const std::size_t written = written_to(output, function, arguments);
    for (std::size_t index = 0; index < written; index += 1 + written / 16)  // Of a long array, a sample.
      check_item(function.name, *output.slot, output.start + index * output.stride, output.stride);
  }
}

}  // namespace skulk::testing::walk
