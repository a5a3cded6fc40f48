#pragma once

#include <array>
#include <vector>

namespace skulk::bench {

/// OpenCV's `filter2D` on a square image, on one thread.
void filter_with_opencv(std::vector<float>& from, std::vector<float>& to, int side, std::array<float, 9> weights);

}  // namespace skulk::bench
