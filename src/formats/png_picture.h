#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "skulk/error.h"

namespace skulk {

struct GreyPicture {
  int columns = 0;
  int rows = 0;
  std::vector<std::uint8_t> greys;  ///< Row after row, from 0 for black to 255 for white.
};

/// What is transparent gets the grey `behind`. A picture of more than `most_tiles` pixels is refused unread.
Result<GreyPicture> decode_png(std::string_view bytes, std::uint8_t behind);

}  // namespace skulk
