// skulk_dirty_levels [COUNT [FIRST_SEED]] bakes seeded dirty levels and compares each with a slow oracle.
#include <charconv>
#include <iostream>
#include <optional>
#include <string_view>

#include "comparison.h"
#include "dirty_level.h"

namespace skulk::dirty {
namespace {

std::optional<std::uint32_t> whole_number(std::string_view text) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Prints a count. If more than `share` of it were borderline, the leeway could be hiding a fault.
bool few_are_borderline(const char* what, Count count, double share) {
  const bool few = count.borderline <= 3 + share * count.asked;
  std::cout << count.asked << ' ' << what << ", " << count.borderline << " borderline" << (few ? "" : ": too many")
            << '\n';
  return few;
}

bool check_levels(std::uint64_t first_seed, std::uint64_t count) {
  Findings findings;
  for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
    const Level level = dirty_level(seed);
    compare(level, bake(level, bake_def_for(seed)), seed, findings);
  }
  for (const std::string& fault : findings.faults) std::cout << fault << '\n';
  // Nearly half of the levels have hairline cracks, and closing any one of them changes the area a little.
  const bool areas = few_are_borderline("areas", findings.areas, 0.12);
  const bool sight_lines = few_are_borderline("sight lines", findings.sight_lines, 0.01);
  const bool paths = few_are_borderline("paths of a point", findings.paths, 0.02);
  std::cout << findings.body_paths << " paths of a body\n"
            << "No area is out by more than " << findings.worst_area << " square metres\n"
            << findings.hidden << " sight lines are blocked; " << findings.bent << " paths of a point bend, and "
            << findings.cut_off << " are cut off\n"
            << findings.faults.size() << " faults in " << count << " levels\n";
  return findings.faults.empty() && areas && sight_lines && paths;
}

}  // namespace
}  // namespace skulk::dirty

int main(int count, char** arguments) {
  using namespace skulk::dirty;
  const auto levels = whole_number(count > 1 ? arguments[1] : "10000");
  const auto first_seed = whole_number(count > 2 ? arguments[2] : "1");
  if (count > 3 || !levels || *levels == 0 || !first_seed) {
    std::cerr << "Usage: skulk_dirty_levels [COUNT [FIRST_SEED]], with whole numbers and a count of 1 or more\n";
    return 2;
  }
  return check_levels(*first_seed, *levels) ? 0 : 1;
}
