#pragma once

#include <atomic>
#include <cstddef>

namespace skulk {

/// Asks the processor to fetch `count` things that will soon be read. It changes no result.
template <typename Thing>
void prefetch(const Thing* first, std::size_t count = 1) {
  constexpr std::size_t line = 64;  // Bytes.
  const auto* bytes = reinterpret_cast<const char*>(first);
  const std::size_t size = count * sizeof(Thing);
  for (std::size_t offset = 0; offset + 1 < size; offset += line) __builtin_prefetch(bytes + offset);
  if (size > alignof(Thing)) __builtin_prefetch(bytes + size - 1);
  std::atomic_signal_fence(std::memory_order_seq_cst);  // Or else GCC drops a function that only fetches.
}

/// Guards in a loop, below which what they read stays in the cache from tick to tick, and fetching ahead is a waste.
inline constexpr std::size_t prefetching_team = 64;

}  // namespace skulk
