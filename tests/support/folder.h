#pragma once

#include <cstdlib>
#include <filesystem>

#include "formats/files.h"
#include "support/levels.h"

namespace skulk::testing {

/// A scratch folder that is removed with this object.
class Folder {
 public:
  Folder() : path_((std::filesystem::temp_directory_path() / "skulk-test-XXXXXX").string()) {
    if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
  }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::string operator/(const std::string& name) const { return path_ + "/" + name; }
  /// Returns its path.
  std::string write(const std::string& name, std::string_view contents) const {
    must(write_file(*this / name, contents));
    return *this / name;
  }
  std::string read(const std::string& name) const { return must(read_file(*this / name)); }
  std::ptrdiff_t file_count() const { return std::distance(std::filesystem::directory_iterator(path_), {}); }

 private:
  std::string path_;
};

}  // namespace skulk::testing
