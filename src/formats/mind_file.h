#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "behaviour/utility/mind_faults.h"
#include "skulk/mind.h"

namespace skulk {

inline constexpr std::string_view built_in_prefix = "skulk:";

struct PacketPlace {
  std::string file;  ///< Empty for a packet from memory.
  int line = 1;
};

struct PacketFault {
  PacketPlace place;
  std::string message;
  bool fatal = true;  ///< Or else the mind can be used as it is.
};

/// A packet combined with those that it names, and where each part came from.
struct MindFile {
  MindDef def;
  PacketPlace whole;
  PacketPlace host;
  std::vector<PacketPlace> axes;
  std::vector<PacketPlace> actions;
  std::vector<PacketPlace> ranks;  ///< Where each action's was last set.
  std::vector<PacketPlace> traits;
  std::vector<PacketFault> faults;
  std::vector<std::pair<std::string, std::string>> files;  ///< The path and bytes of each that was read.
  bool all_found = true;

  void add(const MindFault& fault, bool fatal);
  bool usable() const;
};

/// Files that are held in memory, each by its name, for where there is no disk.
struct PacketShelf {
  using File = std::pair<std::string, std::string>;  ///< Its name and its bytes.

  std::vector<File> files;

  /// The file of that name, or else the first whose name ends as that does after any slash, in any letter case.
  Result<const File*> find(std::string_view name) const;
};

/// The bytes of a file, or of a packet that is built in.
Result<std::string> packet_bytes(const std::string& path);
/// Lists the faults of writing and combining, but not those of `find_mind_faults`. With no path, it opens no file.
MindFile combine_packets(const std::optional<std::string>& path, std::string_view contents);
/// The same, with the files that it names taken from a shelf.
MindFile combine_packets(const std::string& name, std::string_view contents, const PacketShelf& shelf);

}  // namespace skulk
