#include "peers/opencv.h"

#include <opencv2/imgproc.hpp>

namespace skulk::bench {

void filter_with_opencv(std::vector<float>& from, std::vector<float>& to, int side, std::array<float, 9> weights) {
  if (cv::getNumThreads() != 1) cv::setNumThreads(0);
  cv::Mat filtered(side, side, CV_32F, to.data());
  cv::filter2D(cv::Mat(side, side, CV_32F, from.data()), filtered, -1, cv::Mat(3, 3, CV_32F, weights.data()), {-1, -1},
               0, cv::BORDER_REPLICATE);
}

}  // namespace skulk::bench
