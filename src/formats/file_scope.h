#pragma once

#include <set>
#include <string>

#include "formats/mind_file.h"

namespace skulk {

/// While one lives, it notes each file that its thread's readers look for through files.h. With a shelf, they find
/// only the files on that shelf, and never touch the disk.
class FileScope {
 public:
  explicit FileScope(const PacketShelf* shelf = nullptr);
  FileScope(const FileScope&) = delete;
  FileScope& operator=(const FileScope&) = delete;
  ~FileScope();

  /// The paths of those that were read, and of those that would have been if they were there.
  const std::set<std::string>& sought() const { return sought_; }

  /// For files.cpp. Neither does anything outside a scope.
  static const PacketShelf* shelf();
  static void note(const std::string& path);

 private:
  const PacketShelf* shelf_;
  FileScope* outer_;
  std::set<std::string> sought_;
};

}  // namespace skulk
