#pragma once

#include "c/walk/values.h"

namespace skulk::testing::walk {

/// Room that a call may write to.
struct Output {
  static constexpr std::uint8_t filling = 0xFD;  ///< As a double it is absurd, and as a pointer it leads nowhere.
  static constexpr std::size_t margin = 8;       ///< Bytes after it, which must keep the filling.

  const Slot* slot = nullptr;
  std::uint8_t* start = nullptr;
  std::size_t capacity = 1;
  std::size_t stride = 0;
};

/// The arguments of one call, with all the structs and arrays that they lead to, by the rules in skulk/c/base.h.
// NOLINTBEGIN(misc-no-recursion): structs lead to structs.
class Arguments : public Values {
 public:
  Arguments(Stock& stock, const Type& function, Word focus, const Mischief& mischief)
      : Values(stock, function, focus, mischief), words(function.slots.size()) {
    make_slots(function, reinterpret_cast<std::uint8_t*>(words.data()), 0, {}, false);
  }

  std::vector<Word> words;
  std::vector<Output> outputs;
  std::optional<std::uint32_t> batch;  ///< The count of the first array among the parameters.

 private:
  /// Another slot of the same struct or function. Null for an offset of 0.
  static std::uint8_t* beside(const Site& site, std::size_t offset) {
    return offset == 0 ? nullptr : site.place - site.slot.offset + offset;
  }

  void make_slots(const Type& owner, std::uint8_t* start, int depth, std::optional<std::size_t> element,
                  bool defaults) {
    for (const Slot& slot : owner.slots) {
      if (slot.bookkeeping) continue;
      const Site site{owner, slot, start + slot.offset, depth, element, defaults};
      if (slot.pointers == 0 || (slot.pointers == 1 && slot.type->form == Form::letter)) {
        make_item(site);
      } else if (slot.type->form == Form::nothing) {
        store<void*>(site.place, &stock_);
      } else if (!slot.input) {
        make_output(site);
      } else if (slot.count != 0) {
        make_array(site);
      } else if (!wrong(site, "null", !slot.type->is_def()) && (depth == 0 || !stock_.one_in(3))) {
        store(site.place, make_items(site, 1, slot.type->size, false));
      }
    }
  }

  void make_item(const Site& site) {
    const Type& type = *site.slot.type;
    if (type.form != Form::structure) return make_value(site);
    if (type.name == "skulk_vec2" || type.name == "skulk_vec3") return make_point(site);
    if (type.is_def()) {
      const std::array<Word, 2> def{reinterpret_cast<std::uintptr_t>(site.place), type.size};
      c_api::ok(stock_.calls.at(type.name + "_init")(def.data()));
    }
    make_slots(type, site.place, site.depth + 1, site.element, site.has_default || type.is_def());
    if (type.name == "skulk_pose") stock_.last_pose = load<skulk_pose>(site.place);
    if (type.name == "skulk_bounds" && fault.empty()) {
      const auto low = load<skulk_vec3>(site.place);
      store(site.place, skulk_bounds{low, {low.x + 1, low.y + 1, 2}});
    }
    if (type.name == "skulk_concern" && site.element == 0U)  // It is about the agent.
      store<std::uint32_t>(site.place + type.slot("describes_count")->offset, 0);
    if (type.is_def() && wrong(site, "a short or wild size"))
      store(site.place, stock_.any({0U, 3U, 0xFFFFFFF8U, 8 * stock_.random.below(type.size / 8 + 1)}));
  }

  void make_point(const Site& site) {
    const skulk_vec3 floor = stock_.point();
    std::array<double, 3> point{floor.x, floor.y, site.slot.name == "eye" ? 1.6 : 0};
    if (site.slot.name == "velocity") point = {floor.x / 4 - 1, floor.y / 4 - 1, 0};
    if (site.slot.name == "extent") point = {1, 1, 1};
    if (wrong(site, "a point with a wild number")) {
      const std::uint32_t axis = stock_.random.below(site.slot.type->size / sizeof(double));
      point.at(axis) = stock_.wild_number();
    }
    std::memcpy(site.place, point.data(), site.slot.type->size);
  }

  std::uint8_t* make_items(const Site& site, std::size_t count, std::size_t stride, bool in_array) {
    std::uint8_t* items = room(count * stride);
    for (std::size_t index = 0; index < count; ++index)
      make_item({site.owner, site.slot, items + index * stride, site.depth, in_array ? index : site.element});
    return items;
  }

  void make_array(const Site& site) {
    const Type& type = *site.slot.type;
    std::uint8_t* count_place = beside(site, site.slot.count);
    if (wrong(site, "null with a count", true)) return store(count_place, stock_.any({1U, 0xFFFFFFFFU}));
    if (wrong(site, "null and empty")) return;
    if (type.form == Form::byte && site.slot.name != "tiles") return make_bytes(site);
    const auto* counts = custom_in(stock_.customs.counts, site.owner, site.slot);
    auto count = static_cast<std::uint32_t>(counts != nullptr ? stock_.any(*counts) : stock_.any({0, 1, 1, 2, 3}));
    if (site.depth == 0) count = *(batch = batch.value_or(count));
    std::uint8_t* size_place = beside(site, site.slot.stride);
    std::size_t stride = type.form == Form::letter ? sizeof(char*) : type.size;
    if (size_place != nullptr && stock_.one_in(8)) stride += 16;  // As from a later release.
    store(site.place, make_items(site, count, stride, true));
    store(count_place, count > 0 && wrong(site, "one too few") ? count - 1 : count);
    if (size_place == nullptr) return;
    store(size_place, static_cast<std::uint32_t>(stride));
    if (count > 0 && wrong(site, "a wild size of element", true)) store(size_place, stock_.any({0U, 7U, 0xFFFFFFF8U}));
  }

  void make_bytes(const Site& site) {
    const auto documents = stock_.customs.documents.find(noun());
    Bytes bytes = stock_.last_saved[noun()];
    if (stock_.snapshots.contains(first_handle_) && !stock_.one_in(4)) bytes = stock_.snapshots[first_handle_];
    if (documents != stock_.customs.documents.end()) {
      const std::string document = stock_.any(documents->second);
      bytes.assign(document.begin(), document.end());
    }
    const bool sealed = site.slot.name == "snapshot";
    if (!bytes.empty() && wrong(site, "cut short", sealed)) bytes.resize(stock_.random.below(c_api::count_of(bytes)));
    if (!bytes.empty() && wrong(site, "a flipped bit", sealed)) {
      const std::uint32_t bit = stock_.random.below(8 * c_api::count_of(bytes));
      bytes[bit / 8] ^= 1U << bit % 8;
    }
    if (wrong(site, "the bytes of something else")) bytes = stock_.last_saved[stock_.any({"world", "director", "bot"})];
    std::uint8_t* kept = room(bytes.size());
    std::copy(bytes.begin(), bytes.end(), kept);
    store(site.place, kept);
    store(beside(site, site.slot.count), c_api::count_of(bytes));
  }

  void make_output(const Site& site) {
    Output output{&site.slot, nullptr, 1, site.slot.pointers > 1 ? sizeof(void*) : site.slot.type->size};
    if (std::uint8_t* capacity = beside(site, site.slot.capacity)) {
      output.capacity = wrong(site, "little room") ? stock_.random.below(2) : stock_.any({4, 4, 250});
      store(capacity, static_cast<std::uint32_t>(output.capacity));
    }
    if (std::uint8_t* size = beside(site, site.slot.stride)) {
      if (wrong(site, "of an earlier or a later release"))
        output.stride = 8 + 8 * stock_.random.below(output.stride / 8 + 2);
      store(size, static_cast<std::uint32_t>(output.stride));
      if (wrong(site, "a wild size", true)) store(size, stock_.any({0U, 7U, 0xFFFFFFF8U}));
    }
    if (wrong(site, "a null output", true)) return;
    output.start = room(output.capacity * output.stride + Output::margin, Output::filling);
    store(site.place, output.start);
    outputs.push_back(output);
  }
};
// NOLINTEND(misc-no-recursion)

}  // namespace skulk::testing::walk
