// Usage: skulk_bench DATA_FOLDER [SECTION...]
#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "harness.h"

int main(int count, char** words) try {
  using namespace skulk::bench;
  using Section = std::pair<std::string_view, void (*)(const Scenes&)>;
  // The city is first, so that the process's peak of memory is its own.
  const std::vector<Section> sections = {
      {"city", measure_city},
      {"paths", compare_paths},
      {"walks", compare_walks},
      {"searches", measure_searches},
      {"bakes", compare_bakes},
      {"sight", compare_sight},
      {"rays", compare_rays},
      {"reach", measure_reach},
      {"crawl", measure_crawling},
      {"vismesh", compare_vismesh},
      {"grid", compare_grid},
      {"ticks", compare_ticks},
      {"armies", measure_armies},
      {"threads", measure_threads},
      {"hunts", compare_hunts},
      {"sneaks", compare_sneaks},
      {"arena", compare_arena},
      {"sizes", measure_sizes},
      {"soak", run_soak},
      {"scoring", compare_scoring},
      {"pheromones", compare_pheromones},
  };
  std::string names;
  for (const Section& section : sections) names += fmt::format("{}{}", names.empty() ? "" : ", ", section.first);
  const std::vector<std::string_view> wanted(words + std::min(count, 2), words + count);
  for (const std::string_view name : wanted)
    if (std::none_of(sections.begin(), sections.end(), [&](const Section& section) { return section.first == name; }))
      throw std::runtime_error(fmt::format("\"{}\" is not one of {}", name, names));
  const Scenes scenes = load_scenes(count > 1 ? words[1] : "");
  fmt::print("One thread, {} instructions. Times are microseconds of processor time.\n", skulk::vector_path());
  for (const auto& [name, run] : sections)
    if (wanted.empty() || std::find(wanted.begin(), wanted.end(), name) != wanted.end()) run(scenes);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "skulk_bench: %s\n", error.what());
  return 2;
}
