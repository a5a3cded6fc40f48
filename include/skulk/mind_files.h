#pragma once

#include <optional>
#include <string>
#include <string_view>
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
  std::optional<Result<MindDef>> poll();

 private:
  std::string path_;
};

}  // namespace skulk
