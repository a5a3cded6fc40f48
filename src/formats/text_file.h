#pragma once

#include <string>
#include <string_view>

#include "skulk/error.h"

namespace skulk {

Result<void> check_file_size(std::string_view bytes);
/// Refuses the stand-in that Git LFS leaves for a file that it has not fetched.
Result<void> check_fetched(std::string_view bytes);

/// The text of a file, as a view of `bytes` or of `storage`; see `decode_text`. It refuses a file that is empty or too
/// large, and names what it is if it is one of those that people mistake for text, such as a spreadsheet or an archive.
Result<std::string_view> text_of_file(std::string_view bytes, std::string& storage);

}  // namespace skulk
