#include "tasks.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "progress.h"

namespace skulk::cli {
namespace {

std::size_t chosen_threads = 0;

}  // namespace

void use_threads(std::size_t count) { chosen_threads = count; }

void run_tasks(const char* doing, std::size_t count, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](Progress* progress) {
    for (std::size_t index = next++; index < count; index = next++) {
      task(index);
      if (progress != nullptr) progress->reach(static_cast<double>(index));
    }
  };
  // If no thread can be started, a helper runs when it is waited for, and finds nothing left.
  std::vector<std::future<void>> helpers;
  const std::size_t threads = chosen_threads > 0 ? chosen_threads : std::thread::hardware_concurrency();
  while (helpers.size() + 1 < std::min(count, threads)) helpers.push_back(std::async(work, nullptr));
  Progress progress(doing, static_cast<double>(count));
  work(&progress);
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace skulk::cli
