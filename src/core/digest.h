#pragma once

#include <cstdint>
#include <cstring>

#include "core/random.h"

namespace skulk {

inline std::uint64_t bits_of(double number) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &number, sizeof bits);
  return bits;
}

/// A 64-bit hash that notices accidents and is the same on every platform. It is no defence against forgery.
struct Digest {
  std::uint64_t value = 0x536b756c6b;

  void add_bits(std::uint64_t bits) { value = scrambled(value ^ bits) + 0x9e3779b97f4a7c15U; }
  void add(double number) { add_bits(bits_of(number + 0.0)); }  // Adding 0 makes -0 into 0.
};

}  // namespace skulk
