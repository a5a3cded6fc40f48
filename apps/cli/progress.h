#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

namespace skulk::cli {

/// A percentage on the error stream, if that is a terminal and the work lasts long enough to need one.
class Progress {
 public:
  Progress(const char* doing, double steps) : doing_(doing), steps_(steps) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (shown_) std::fputs("\r\033[K", stderr);
  }

  void advance() { reach(done_ + 1); }

  void reach(double done) {
    done_ = done;
    if (!terminal_ || Clock::now() - last_ < std::chrono::milliseconds(250)) return;
    last_ = Clock::now();
    shown_ = true;
    fmt::print(stderr, "\r{}: {:.0f}%", doing_, 100 * done_ / steps_);
  }

 private:
  using Clock = std::chrono::steady_clock;

  const char* doing_;
  double steps_;
  double done_ = 0;
  bool terminal_ = isatty(STDERR_FILENO) != 0;
  bool shown_ = false;
  Clock::time_point last_ = Clock::now();
};

}  // namespace skulk::cli
