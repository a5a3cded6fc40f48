// How each kind of file is read for the page, and what may be saved over it.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "parcels/level_parcel.h"

namespace skulk::studio {

enum class FileKind { level, mind, barks, recording };
inline constexpr std::array<std::string_view, 4> file_kind_names{"level", "mind", "barks", "recording"};

struct FileContents {
  /// A level's is its `level_parcel`. Any other's first part is the file, and a mind's other parts are those it names.
  Parcel parcel;
  bool writable = true;                ///< Whether the page may save over it.
  std::vector<std::string> remarks{};  ///< The reader's choices and warnings, as the program prints them.
};

/// A mind or barks may have faults, which their editors show. `published` leaves out remarks, which may hold paths.
Result<FileContents> read_contents(FileKind kind, const std::string& path, const Reading& reading, bool published);

/// The text with Windows' line ends if the file has those, so that a save changes only the lines that were edited.
std::string with_line_ends_of(const std::string& path, std::string_view contents);

/// Refuses what would not open again, and what would have the server read a file that `path` does not name already.
Result<void> check_replacement(FileKind kind, const std::string& path, std::string_view contents);

}  // namespace skulk::studio
