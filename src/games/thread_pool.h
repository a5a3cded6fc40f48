#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include "skulk/work.h"

namespace skulk {

/// Stands in for a game's job system. The caller is one of its threads. The others stay awake, as a game's do within a
/// frame, so keep a pool only while it is in use.
class ThreadPool {
 public:
  explicit ThreadPool(std::size_t threads);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  /// A task with the same number always goes to the same thread, whose cache still holds its data.
  TaskHook hook();

 private:
  void do_share(std::size_t thread) const;

  std::size_t threads_;
  std::size_t count_ = 0;
  const std::function<void(std::size_t)>* task_ = nullptr;  // Null tells the threads to end.
  std::atomic<std::size_t> round_ = 0;
  std::atomic<std::size_t> working_ = 0;
  std::vector<std::thread> helpers_;
};

}  // namespace skulk
