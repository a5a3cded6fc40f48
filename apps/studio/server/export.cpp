#include <filesystem>

#include "core/failure.h"
#include "formats/files.h"
#include "server/site.h"

namespace skulk::studio {
namespace {

bool holds_an_export(const std::string& folder) {
  const std::string index = folder + "/" + index_path;
  return is_plain_file(index) && read_file(index).value_or("").starts_with(R"({"skulk_studio": )");
}

/// A file that is as it would be written is of an export that was cut short.
Result<void> check_nothing_is_lost(const http::StaticFiles& files, const std::filesystem::path& folder) {
  for (const auto& [name, bytes] : files) {
    const std::string path = (folder / name).string();
    std::error_code error;
    if (std::filesystem::exists(path, error) && (!is_plain_file(path) || read_file(path) != bytes))
      return failure(path + ": --export would overwrite this file, which is not of an earlier export");
  }
  return {};
}

Result<void> write_with_folders(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  if (error) return failure(path.parent_path().string() + ": cannot make the folder: " + error.message());
  return write_file(path.string(), bytes);
}

}  // namespace

Result<void> export_site(const Site& site, const std::string& folder) {
  const auto files = site.as_static_files();
  if (!files) return failure(files);
  const std::filesystem::path root = folder;
  const bool renews = holds_an_export(folder);
  if (auto checked = renews ? Result<void>() : check_nothing_is_lost(*files, root); !checked) return checked;

  // The two files that lead to all the others come last, so that a site that is being served never lacks one.
  const std::array<std::string, 2> last{index_path, "index.html"};
  for (const auto& [name, bytes] : *files) {
    if (name == last[0] || name == last[1]) continue;
    if (auto written = write_with_folders(root / name, bytes); !written) return written;
  }
  for (const std::string& name : last)
    if (auto written = write_with_folders(root / name, files->at(name)); !written) return written;

  // The files that an earlier export was given must not stay published.
  std::error_code error;
  for (std::size_t number = site.files.size(); renews; ++number)
    if (!std::filesystem::remove(root / "files" / (std::to_string(number) + ".bin"), error)) break;
  return {};
}

}  // namespace skulk::studio
