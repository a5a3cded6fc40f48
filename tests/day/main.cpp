// Plays a day of a game in which everything comes and goes, several times over, and fails if its memory grows.
#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>

#include "support/allocations.h"
#include "support/busy_game.h"

namespace skulk::testing {
namespace {

struct DayRun {
  const char* name;
  BusyDef def;
};

/// Buffers keep their greatest size, so a rare busy moment may still add a little late in the day. With some 30,000
/// happenings between the first quarter and the last, a byte kept for each would be more than that.
bool stays_flat(const DayRun& run) {
  constexpr long leeway = 8000;  // Bytes.
  BusyGame game(run.def);
  const long before = heap_bytes();
  Director director = game.start();
  std::array<long, 4> quarters{};
  for (long& bytes : quarters) bytes = game.play_and_measure(director, 6 * 3600) - before;
  std::printf("%-22s", run.name);
  for (const long bytes : quarters) std::printf(" %8ld", bytes);
  const bool flat = quarters.back() <= quarters.front() + leeway;
  std::puts(flat ? "" : "   GROWS");
  std::fflush(stdout);
  return flat;
}

}  // namespace
}  // namespace skulk::testing

int main() try {
  using skulk::PatrolMethod;
  using skulk::SearchMethod;
  using skulk::testing::DayRun;
  std::puts("Bytes on the heap after each six hours of game time:");
  const std::array runs{
      DayRun{"lookahead", {.tick = 0.2, .pace = 1, .busy_share = 0.5}},
      DayRun{"grid, with rebakes", {2, PatrolMethod::grid, SearchMethod::grid, 0.25, 1, 0.5, 300}},
      DayRun{"hybrid and roadmap", {3, PatrolMethod::hybrid, SearchMethod::roadmap, 0.25, 1, 0.5}},
  };
  return std::count_if(runs.begin(), runs.end(), skulk::testing::stays_flat) == std::ssize(runs) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
