#include "sizes/child.h"

#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace skulk::bench {
namespace {

[[noreturn]] void work_and_exit(const std::function<std::string()>& work, int output) {
  const rlimit time{longest_child, longest_child};
  setrlimit(RLIMIT_CPU, &time);
  std::string said;
  int status = 0;
  try {
    said = work();
  } catch (const std::exception& error) {
    said = error.what();
    status = 1;
  }
  _exit(write(output, said.data(), said.size()) < 0 ? 1 : status);
}

ChildCost whole_cost(const std::function<std::string()>& work) {
  std::array<int, 2> ends{};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw std::runtime_error("cannot start a child process");
  if (child == 0) work_and_exit(work, ends[1]);
  close(ends[1]);
  ChildCost cost;
  std::array<char, 256> block{};
  for (ssize_t count = 0; (count = read(ends[0], block.data(), block.size())) > 0;)
    cost.said.append(block.data(), static_cast<std::size_t>(count));
  close(ends[0]);
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  for (const timeval time : {usage.ru_utime, usage.ru_stime})
    cost.seconds += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  cost.megabytes = static_cast<double>(usage.ru_maxrss) / 1024;
  cost.finished = status == 0;
  const bool stopped = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL && cost.seconds > longest_child - 1;
  if (!cost.finished && !stopped) throw std::runtime_error("a child process failed: " + cost.said);
  return cost;
}

}  // namespace

ChildCost in_child(const std::function<std::string()>& work) {
  malloc_trim(0);  // Or the child would reuse free pages of this process unseen.
  const double start = whole_cost([] { return ""; }).megabytes;
  ChildCost cost = whole_cost(work);
  cost.megabytes -= std::min(start, cost.megabytes);
  return cost;
}

}  // namespace skulk::bench
