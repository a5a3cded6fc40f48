#include "pairing.h"

namespace skulk::c {

void refuse_choice(std::int32_t number, const char* name, std::int32_t last) {
  refuse(SKULK_INVALID_ARGUMENT,
         std::to_string(number) + " is not a " + name + ", which runs from 0 to " + std::to_string(last));
}

void check_size(std::uint32_t size, std::size_t alignment, const char* name) {
  constexpr std::uint32_t largest = 4096;
  if (size > 0 && size <= largest && size % alignment == 0) return;
  refuse(SKULK_INVALID_ARGUMENT, std::string("the size of ") + name + " is " + std::to_string(size) +
                                     ": give the struct's sizeof, and start a def with its init function");
}

void overlay_def(const void* def, std::uint32_t room, std::span<std::byte> known, std::size_t alignment,
                 const char* name) {
  std::uint32_t size = 0;
  std::memcpy(&size, def, sizeof size);
  check_size(size, alignment, name);
  if (size > room)
    refuse(SKULK_INVALID_ARGUMENT, std::string("a ") + name + " of " + std::to_string(size) +
                                       " bytes is in an array of elements of " + std::to_string(room));
  const std::span given(static_cast<const std::byte*>(def), size);
  const std::size_t common = std::min(given.size(), known.size());
  for (const std::byte later : given.subspan(common))
    if (later != std::byte{0})
      refuse(SKULK_UNSUPPORTED, std::string("the ") + name + " sets fields of a later release than this library");
  std::memcpy(known.data(), def, common);
}

}  // namespace skulk::c
