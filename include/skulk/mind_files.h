#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "skulk/error.h"
#include "skulk/mind.h"

namespace skulk {

/// Combines a packet with those that it names. "skulk:NAME" is one that is built in, here as in a packet. Any other
/// `path` is UTF-8, and the file at fault starts every error.
Result<MindDef> load_mind(const std::string& path);
/// The same from memory. It opens no file, so it can name only packets that are built in.
Result<MindDef> parse_mind(std::string_view contents);
/// Their names, each with "skulk:".
std::vector<std::string> built_in_packets();

/// Notices when a designer saves a packet, or any that it names.
class MindWatcher {
 public:
  explicit MindWatcher(std::string path);

  /// The new mind or what is wrong with it, once for each change and at the first call. Otherwise nothing.
  /// It reads the files and does not trust their dates, so call it a few times a second and not at every tick.
  std::optional<Result<MindDef>> poll();

 private:
  std::string path_;
  std::vector<std::pair<std::string, std::string>> files_;  // The path and bytes of each that was last read.
  std::string error_;
  bool whole_ = false;  // Whether every file that was named could be read.
};

}  // namespace skulk
