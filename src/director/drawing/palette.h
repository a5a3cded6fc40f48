#pragma once

#include <algorithm>

#include "skulk/drawing.h"

// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness, and three greys.
namespace skulk::palette {

inline constexpr Colour orange{230, 159, 0};
inline constexpr Colour sky{86, 180, 233};
inline constexpr Colour green{0, 158, 115};
inline constexpr Colour yellow{240, 228, 66};
inline constexpr Colour blue{0, 114, 178};
inline constexpr Colour vermilion{213, 94, 0};
inline constexpr Colour purple{204, 121, 167};
inline constexpr Colour white{255, 255, 255};
inline constexpr Colour grey{160, 160, 160};
inline constexpr Colour black{0, 0, 0};

/// `opacity` is from 0 to 1.
inline Colour faded(Colour colour, double opacity) {
  colour.alpha = static_cast<std::uint8_t>(255 * std::clamp(opacity, 0.0, 1.0));
  return colour;
}

}  // namespace skulk::palette
