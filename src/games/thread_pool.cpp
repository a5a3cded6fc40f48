#include "games/thread_pool.h"

namespace skulk {

ThreadPool::ThreadPool(std::size_t threads) : threads_(threads) {
  for (std::size_t thread = 1; thread < threads; ++thread)
    helpers_.emplace_back([this, thread] {
      for (std::size_t done = 0;; ++done) {
        while (round_ == done) std::this_thread::yield();
        if (task_ == nullptr) return;
        do_share(thread);
        --working_;
      }
    });
}

ThreadPool::~ThreadPool() {
  task_ = nullptr;
  ++round_;
  for (std::thread& helper : helpers_) helper.join();
}

void ThreadPool::do_share(std::size_t thread) const {
  for (std::size_t number = thread; number < count_; number += threads_) (*task_)(number);
}

TaskHook ThreadPool::hook() {
  return [this](std::size_t count, const std::function<void(std::size_t)>& task) {
    count_ = count;
    task_ = &task;
    working_ = helpers_.size();
    ++round_;
    do_share(0);
    while (working_ != 0) std::this_thread::yield();
  };
}

}  // namespace skulk
