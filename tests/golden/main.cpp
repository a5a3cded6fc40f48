// A program whose output must be the same on every platform. tests/golden/compare runs it on each.
#include <cinttypes>
#include <string>
#include <vector>

#include "file_checks.h"
#include "long_runs.h"
#include "must.h"
#include "short_runs.h"
#include "without_avx2.h"

using namespace skulk::golden;

int main(int count, char** arguments) try {
  std::vector<std::string> words(arguments + 1, arguments + count);
  if (!words.empty() && words[0] == "--without-avx2") {
    hide_avx2();
    words.erase(words.begin());
  }
  const auto is = [&](const char* command, std::size_t more) {
    return words.size() == more + 1 && words[0] == command;
  };
  if (words.empty()) {
    std::printf("%016" PRIx64 "\n", hash_short_runs());
  } else if (is("vectors", 0)) {
    std::puts(std::string(skulk::vector_path()).c_str());
  } else if (is("bake", 2)) {
    bake_worlds(words[1], words[2]);
  } else if (is("play", 2)) {
    play_long_runs(words[1], words[2]);
  } else if (is("resume", 2)) {
    resume_long_runs(words[1], words[2]);
  } else if (is("files", 2)) {
    check_files(words[1], words[2]);
  } else if (is("refusals", 1)) {
    check_refusals(words[1]);
  } else {
    give_up(
        "skulk_golden [--without-avx2] [vectors | bake LEVELS WORLDS | play WORLDS GAMES | resume WORLDS GAMES | "
        "files LEVELS SCRATCH | refusals LEVELS], where each capital word is a folder");
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
