#include "formats/files.h"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>
#include <vector>

#include "core/failure.h"
#include "formats/file_scope.h"
#include "formats/text.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#endif

namespace skulk {
namespace {

namespace fs = std::filesystem;

fs::path native(const std::string& path) { return {std::u8string(path.begin(), path.end())}; }

std::string utf8(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

enum class Opening { read, write, create };  // The last fails if the file is there.

std::FILE* open_file(const fs::path& path, Opening opening) {
#ifdef _WIN32
  // Only the wide functions take every name, and older C libraries of Windows lack the mode "x".
  if (opening != Opening::create) return _wfopen(path.c_str(), opening == Opening::read ? L"rb" : L"wb");
  const int descriptor = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
#else
  return std::fopen(path.c_str(), opening == Opening::read ? "rb" : opening == Opening::write ? "wb" : "wbx");
#endif
}

tl::unexpected<Error> file_failure(const std::string& path, const char* verb, int code) {
  return failure(path + ": cannot " + verb + " the file: " + std::generic_category().message(code));
}

fs::path resolved(const std::string& path) {
  std::error_code error;
  const fs::path whole = fs::weakly_canonical(fs::absolute(native(path), error), error);
  return error ? native(path) : whole;
}

/// The entry of `folder` that is called `name`, or else the one that is but for letter case, or else where it would be.
Result<fs::path> entry_in_any_case(const fs::path& folder, const fs::path& name) {
  std::error_code error;
  if (fs::exists(folder / name, error)) return folder / name;
  const std::string wanted = lower_case(utf8(name));
  std::vector<std::string> found;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
       entry.increment(error))
    if (std::string other = utf8(entry->path().filename()); lower_case(other) == wanted)
      found.push_back(std::move(other));
  std::sort(found.begin(), found.end());
  if (found.size() > 1)
    return failure(in_quotes(utf8(name)) + " could be " + in_quotes(found[0]) + " or " + in_quotes(found[1]) +
                   ", which differ only in letter case; rename one");
  return folder / (found.empty() ? name : native(found.front()));
}

bool is_folder(const std::string& path) {
  std::error_code error;
  return fs::is_directory(native(path), error);
}

Result<std::string> shelved_name(const PacketShelf& shelf, const std::string& name) {
  return shelf.find(name).map([](const PacketShelf::File* file) { return file->first; });
}

}  // namespace

InputFile::InputFile(std::string path, std::FILE* file) : path_(std::move(path)), file_(file, std::fclose) {
  std::error_code error;
  if (const auto size = fs::file_size(native(path_), error); !error) size_ = size;
}

Result<InputFile> InputFile::open(const std::string& path) {
  if (FileScope::shelf()) return failure(path + ": only files in memory may be read here");
  FileScope::note(path);
  if (is_folder(path)) return failure(path + ": this is a folder; name a file in it");
  std::FILE* file = open_file(native(path), Opening::read);
  if (file == nullptr) return file_failure(path, "read", errno);
  return InputFile(path, file);
}

Result<std::size_t> InputFile::read(std::string& bytes, std::size_t count) {
  const std::size_t before = bytes.size();
  bytes.resize(before + count);
  bytes.resize(before + std::fread(&bytes[before], 1, count, file_.get()));
  if (std::ferror(file_.get()) != 0) return file_failure(path_, "read", errno);
  return bytes.size() - before;
}

Result<std::string> read_file(const std::string& path) {
  constexpr std::size_t block = std::size_t{1} << 16U;  // Bytes.
  if (const PacketShelf* shelf = FileScope::shelf())
    return shelf->find(path).map([](const PacketShelf::File* file) { return file->second; });
  auto file = InputFile::open(path);
  if (!file) return failure(file);
  const std::uintmax_t size = file->size().value_or(0);
  std::string contents;
  while (true) {
    const auto count = file->read(contents, block);
    if (!count) return failure(count);
    const std::size_t limit = is_world(contents) ? largest_world : largest_file;
    if (contents.size() > limit || size > limit)
      return failure(path + ": the file is larger than the limit of " + std::to_string(limit >> 20U) + " MiB");
    if (*count < block) return contents;
    if (contents.capacity() < size + block) contents.reserve(static_cast<std::size_t>(size) + block);
  }
}

bool is_plain_file(const std::string& path) {
  if (const PacketShelf* shelf = FileScope::shelf()) return shelf->find(path).has_value();
  FileScope::note(path);
  std::error_code error;
  return fs::is_regular_file(native(path), error);
}

std::string with_extension(const std::string& path, const std::string& extension) {
  return utf8(native(path).replace_extension(native(extension)));
}

Result<std::string> companion_file(const std::string& path, const std::string& extension) {
  const fs::path wanted = native(with_extension(path, extension));
  if (FileScope::shelf()) return utf8(wanted);
  return entry_in_any_case(wanted.parent_path(), wanted.filename()).map(utf8);
}

Result<std::string> named_file(const std::optional<std::string>& holder, std::string name) {
  constexpr std::size_t longest_path = 4096;  // Bytes.
  if (!holder) return failure("it names the file " + in_quotes(name) + ", so it must be read with load_level");
  if (name.find('\0') != std::string::npos || name.size() > longest_path)
    return failure("it names " + in_quotes(name) + ", which cannot be the name of a file");
  std::replace(name.begin(), name.end(), '\\', '/');
  if (const PacketShelf* shelf = FileScope::shelf()) return shelved_name(*shelf, name);
  const bool absolute = name.starts_with('/') || name.find(":/") == 1;
  if (absolute && !is_plain_file(name))
    return failure("there is no file at " + std::string(clipped(name, 1000)) +
                   "; a path from the folder of the file that holds it would work on any machine");
  Result<fs::path> found = native(*holder).parent_path();
  for (const fs::path& part : native(name))
    if (found) found = entry_in_any_case(*found, part);
  if (!found) return failure(found);
  std::string path = utf8(*found);
  if (!is_plain_file(path))
    return failure("it names " + in_quotes(name) + ", but " + std::string(clipped(path, 1000)) + " is not a file" +
                   (is_folder(path) ? "; it is a folder" : ""));
  return path;
}

bool same_file(const std::string& first, const std::string& second) { return resolved(first) == resolved(second); }

void OutputFile::Discard::operator()(std::FILE* file) const {
  std::fclose(file);
  std::error_code ignored;
  if (!draft.empty()) fs::remove(draft, ignored);
}

OutputFile::OutputFile(std::string path, fs::path target, std::unique_ptr<std::FILE, Discard> file)
    : path_(std::move(path)), target_(std::move(target)), file_(std::move(file)) {}

Result<OutputFile> OutputFile::open(const std::string& path) {
  std::error_code error;
  if (const auto status = fs::status(native(path), error); fs::exists(status) && !fs::is_regular_file(status)) {
    // A pipe or a device must not be replaced by a rename.
    std::FILE* file = open_file(native(path), Opening::write);
    if (file == nullptr) return file_failure(path, "write", errno);
    return OutputFile(path, {}, {file, Discard{}});
  }
  const fs::path target = resolved(path);  // Through a symbolic link, which then stays one.
  constexpr int most_drafts = 1000;
  for (int attempt = 0; attempt < most_drafts; ++attempt) {
    fs::path draft = target;
    draft += ".draft" + std::to_string(attempt);
    if (std::FILE* file = open_file(draft, Opening::create)) return OutputFile(path, target, {file, Discard{draft}});
    if (errno != EEXIST) break;
  }
  return file_failure(path, "write", errno);
}

void OutputFile::write(std::string_view text) {
  if (error_ == 0 && std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) error_ = errno;
}

Result<void> OutputFile::commit() {
  const fs::path draft = file_.get_deleter().draft;
  if (std::fclose(file_.release()) != 0 && error_ == 0) error_ = errno;
  std::error_code error;
  if (error_ == 0 && !draft.empty()) {
    fs::rename(draft, target_, error);
    error_ = error.value();
  }
  if (error_ == 0) return {};
  if (!draft.empty()) fs::remove(draft, error);
  return file_failure(path_, "write", error_);
}

Result<void> check_writable(const std::string& path) {
  std::error_code error;
  // Opening a pipe would end it for its reader, and the folder of a device takes no drafts.
  if (fs::is_other(native(path), error)) return {};
  return OutputFile::open(path).map([](const OutputFile& /*draft*/) {});
}

Result<void> write_file(const std::string& path, std::string_view text) {
  return OutputFile::open(path).and_then([&](OutputFile file) {
    file.write(text);
    return file.commit();
  });
}

}  // namespace skulk
