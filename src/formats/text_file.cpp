#include "formats/text_file.h"

#include <algorithm>
#include <array>

#include "core/failure.h"
#include "formats/files.h"
#include "formats/text.h"

namespace skulk {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view start;
  std::string_view kind;
  std::string_view advice;
};

constexpr std::string_view advice_for_archives = "unpack it first";
constexpr std::string_view advice_for_images = "a floor plan must be saved as PNG";
constexpr std::string_view advice_for_models = "export it as glTF, GLB or OBJ";
constexpr std::string_view advice_for_sheets = "save it as CSV";
constexpr std::string_view advice_for_text = "save it as plain text in UTF-8";
constexpr std::string_view advice_for_levels = "a text file is needed here";

constexpr auto signatures = std::to_array<Signature>({
    {"\xFF\xFE\0\0"sv, "UTF-32 text", advice_for_text},
    {"\0\0\xFE\xFF"sv, "UTF-32 text", advice_for_text},
    {"{\\rtf", "rich text (RTF)", advice_for_text},
    {"PK\x03\x04", "a zip archive", advice_for_archives},
    {"\x1F\x8B", "a gzip archive", advice_for_archives},
    {"\x28\xB5\x2F\xFD", "a zstd archive", advice_for_archives},
    {"7z\xBC\xAF", "a 7z archive", advice_for_archives},
    {"Rar!\x1A", "a RAR archive", advice_for_archives},
    {"\xD0\xCF\x11\xE0", "an Office file such as .xls", advice_for_sheets},
    {"\xFF\xD8\xFF", "a JPEG image", advice_for_images},
    {"GIF87a", "a GIF image", advice_for_images},
    {"GIF89a", "a GIF image", advice_for_images},
    {"II*\0"sv, "a TIFF image", advice_for_images},
    {"MM\0*"sv, "a TIFF image", advice_for_images},
    {"%PDF-", "a PDF document", advice_for_images},
    {"Kaydara FBX", "an FBX model", advice_for_models},
    {"; FBX ", "an FBX model", advice_for_models},
    {"BLENDER-", "a Blender file", advice_for_models},
    {"\x89PNG", "a PNG image", advice_for_levels},
    {"glTF\x02", "a GLB model", advice_for_levels},
    {"SKULKWLD", "a baked world", advice_for_levels},
});

/// A zip archive names its members in its first entry and in the list at its end.
bool is_spreadsheet(std::string_view bytes) {
  constexpr std::size_t searched = 1U << 16U;  // Bytes.
  const std::string_view end = bytes.substr(bytes.size() - std::min(bytes.size(), searched));
  return bytes.starts_with("PK\x03\x04") &&
         (end.find("xl/workbook") != std::string_view::npos ||
          bytes.substr(0, 200).find("opendocument.spreadsheet") != std::string_view::npos);
}

/// With no byte-order mark, its first letter is one byte and three zeros.
bool is_bare_utf32(std::string_view bytes) {
  if (bytes.size() < 8 || std::count(bytes.begin(), bytes.begin() + 8, '\0') != 6) return false;
  return (bytes[0] != '\0' && bytes[4] != '\0') || (bytes[3] != '\0' && bytes[7] != '\0');
}

tl::unexpected<Error> not_text(std::string_view kind, std::string_view advice) {
  return failure("this is " + std::string(kind) + "; " + std::string(advice));
}

}  // namespace

Result<void> check_file_size(std::string_view bytes) {
  if (bytes.size() <= largest_file) return {};
  return failure("it is larger than the limit of " + std::to_string(largest_file >> 20U) + " MiB");
}

Result<void> check_fetched(std::string_view bytes) {
  if (!bytes.starts_with("version https://git-lfs.")) return {};
  return not_text("a Git LFS pointer, not the file itself", "fetch it with `git lfs pull`");
}

Result<std::string_view> text_of_file(std::string_view bytes, std::string& storage) {
  if (const auto checked = check_file_size(bytes); !checked) return failure(checked);
  if (const auto fetched = check_fetched(bytes); !fetched) return failure(fetched);
  if (is_spreadsheet(bytes)) return not_text("a spreadsheet (.xlsx or .ods)", advice_for_sheets);
  if (is_bare_utf32(bytes)) return not_text("UTF-32 text", advice_for_text);
  for (const auto& [start, kind, advice] : signatures)
    if (bytes.starts_with(start)) return not_text(kind, advice);
  const std::string_view text = decode_text(bytes, storage);
  const std::string start = lower_case(trimmed(text).substr(0, 14));
  if (start.empty()) return failure("the file is empty");
  if (start == "<!doctype html") return not_text("a web page", "download the raw file that it shows");
  if (start.starts_with("```")) return not_text("text within a Markdown fence", "remove the lines of backticks");
  return text;
}

}  // namespace skulk
