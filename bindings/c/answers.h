#pragma once

#include "pairing.h"

namespace skulk::c {

/// Adds what a callback writes to `values`. It is asked once more if it wants more room than it was given.
template <typename Plain, typename Value, typename Ask>
void gather_answers(std::vector<Value>& values, const Ask& ask) {
  constexpr std::uint32_t usual = 128;
  constexpr std::uint32_t most = 65'536;
  std::array<Plain, usual> few{};
  std::vector<Plain> many;
  std::span<Plain> room = few;
  std::size_t count = ask(room.data(), usual);
  if (count > usual) {
    many.resize(std::min<std::size_t>(count, most));
    room = many;
    count = std::min<std::size_t>(ask(room.data(), static_cast<std::uint32_t>(room.size())), room.size());
  }
  for (const Plain& answer : room.first(count)) values.push_back(from_c(answer));
}

}  // namespace skulk::c
