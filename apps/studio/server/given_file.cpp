#include "server/given_file.h"

#include <unistd.h>

#include <filesystem>
#include <utility>

#include "core/failure.h"
#include "formats/file_scope.h"
#include "formats/files.h"
#include "formats/text.h"
#include "server/versions.h"

namespace skulk::studio {
namespace {

std::string revision_of(const std::map<std::string, std::string>& versions) {
  std::string all;
  for (const auto& [path, version] : versions) all += version;
  return fingerprint(all);
}

Result<void> check_new_file(FileKind kind, const std::string& path, const Reading& reading) {
  if (!lower_case(path).ends_with(".json"))
    return failure(path + ": a new file is JSON, so its name must end in .json");
  if (kind == FileKind::level && reading.load.scale != 1) return failure(path + ": a new level takes no --scale");
  return check_writable(path);
}

/// A rename would replace a file that is read-only, as version control may keep it, and would reset its permissions.
Result<void> replace_file(const std::string& path, std::string_view contents) {
  std::error_code error;
  const auto before = std::filesystem::status(path, error);
  if (!std::filesystem::exists(before)) return write_file(path, contents);
  if (!std::filesystem::is_regular_file(before)) return failure(path + ": this is no longer a plain file");
  constexpr auto anyone_writes =
      std::filesystem::perms::owner_write | std::filesystem::perms::group_write | std::filesystem::perms::others_write;
  if ((before.permissions() & anyone_writes) == std::filesystem::perms::none || access(path.c_str(), W_OK) != 0)
    return failure(path + ": the file is read-only");
  return write_file(path, contents).map([&] { std::filesystem::permissions(path, before.permissions(), error); });
}

}  // namespace

GivenFile::GivenFile(FileKind kind, std::string path, Reading reading)
    : kind_(kind),
      path_(std::move(path)),
      reading_(std::move(reading)),
      id_(fingerprint(std::filesystem::absolute(path_).lexically_normal().string())),
      watched_{path_} {}

Result<std::unique_ptr<GivenFile>> GivenFile::open(FileKind kind, const std::string& path, const Reading& reading,
                                                   bool may_be_new) {
  if (path.empty())
    return failure("the name of the " + std::string(file_kind_names[static_cast<std::size_t>(kind)]) + " is empty");
  std::error_code error;
  const auto status = std::filesystem::status(path, error);
  if (status.type() == std::filesystem::file_type::not_found) {
    const bool can_start = kind != FileKind::recording;
    if (!may_be_new || !can_start)
      return failure(path + ": there is no such file" + (can_start ? "; add --new to start one there" : ""));
    if (const auto checked = check_new_file(kind, path, reading); !checked) return failure(checked);
    return std::make_unique<GivenFile>(kind, path, reading);
  }
  if (std::filesystem::is_other(status)) return failure(path + ": a pipe or a device cannot be watched; name a file");
  auto file = std::make_unique<GivenFile>(kind, path, reading);
  if (std::filesystem::is_regular_file(status)) {
    file->refresh();
  } else {
    file->error_ = read_file(path).error();
  }
  if (file->error_) return failure(file->error_->message);
  return file;
}

std::map<std::string, std::string> GivenFile::versions() const {
  const std::scoped_lock lock(watching_);
  std::map<std::string, std::string> found;
  for (const std::string& path : watched_) found.emplace(path, file_version(path));
  return found;
}

std::string GivenFile::revision() const { return revision_of(versions()); }

void GivenFile::refresh() {
  // Versions are taken before the reading, so that a change during it is found the next time.
  const std::map<std::string, std::string> before = versions();
  if (revision_of(before) == read_revision_) return;
  const std::string& version = before.at(path_);
  std::set<std::string> sought{path_};
  Result<FileContents> contents = FileContents{{JsonText::object().set("missing", JsonText::flag(true))}, writable_};
  if (version != missing_version) {
    const FileScope scope;
    contents = read_contents(kind_, path_, reading_, false);
    sought.insert(scope.sought().begin(), scope.sought().end());
  }
  std::map<std::string, std::string> read;
  for (const std::string& path : sought)
    read.emplace(path, before.contains(path) ? before.at(path) : file_version(path));

  error_ = contents ? std::nullopt : std::optional(contents.error());
  if (contents) writable_ = contents->writable;
  if (contents && packed_.empty()) remarks_ = contents->remarks;
  Parcel parcel = parcel_or_error(std::move(contents).map([](FileContents made) { return std::move(made.parcel); }));
  parcel.about.set("version", JsonText::string(version))
      .set("revision", JsonText::string(revision_of(read)))
      .set("writable", JsonText::flag(writable_));
  packed_ = packed(parcel);
  read_revision_ = revision_of(read);
  const std::scoped_lock lock(watching_);
  watched_ = std::move(sought);
}

std::string GivenFile::contents() {
  const std::scoped_lock lock(using_);
  refresh();
  return packed_;
}

Result<Parcel> GivenFile::save(std::string_view contents, const std::string& version) {
  const std::scoped_lock lock(using_);
  refresh();
  if (!writable_) return failure(path_ + ": the studio does not write that format, so the file is left as it is");
  if (const auto checked = check_replacement(kind_, path_, contents); !checked) return failure(checked);
  const std::string found = file_version(path_);
  const bool saves = found == version || found == missing_version;
  if (saves) {
    if (const auto written = replace_file(path_, with_line_ends_of(path_, contents)); !written) return failure(written);
    refresh();
  }
  return Parcel{JsonText::object()
                    .set("saved", JsonText::flag(saves))
                    .set("version", JsonText::string(saves ? file_version(path_) : found))
                    .set("revision", JsonText::string(read_revision_))};
}

}  // namespace skulk::studio
