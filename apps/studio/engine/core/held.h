#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "core/failure.h"
#include "formats/json_node.h"

namespace skulk::studio {

/// What the page refers to by number. Numbers start at 1, and none is used twice.
template <typename Item>
class Held {
 public:
  /// `noun` is the word for an item, in errors.
  explicit Held(std::string_view noun) noexcept : noun_(noun) {}

  std::uint32_t add(Item item) {
    items_.emplace(++last_, std::move(item));
    return last_;
  }

  /// The item stays where it is until it is dropped.
  Result<Item*> find(const JsonNode& number) {
    const auto found = items_.find(key(number));
    if (found != items_.end()) return &found->second;
    return failure("there is no " + std::string(noun_) + " " + std::to_string(key(number)));
  }

  void drop(const JsonNode& number) { items_.erase(key(number)); }

 private:
  static std::uint32_t key(const JsonNode& number) {
    return static_cast<std::uint32_t>(number.whole_number(UINT32_MAX));
  }

  std::string_view noun_;
  std::map<std::uint32_t, Item> items_;
  std::uint32_t last_ = 0;
};

}  // namespace skulk::studio
