// What a file past a limit costs, and how the cost of one within the limits grows.
#include "sizes/sizes.h"

#include <cstdlib>
#include <filesystem>
#include <memory>

namespace skulk::bench {

void measure_sizes(const Scenes& scenes) {
  std::string folder = (std::filesystem::temp_directory_path() / "skulk-sizes-XXXXXX").string();
  const auto remove = [](const char* path) {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  };
  const std::unique_ptr<const char, decltype(remove)> made(mkdtemp(folder.data()), remove);
  if (!made) throw std::runtime_error("cannot make " + folder);
  measure_refusals(folder);
  measure_growth(scenes, folder);
}

}  // namespace skulk::bench
